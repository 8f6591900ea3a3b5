import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import {
  type Feedback,
  feedbackLine,
  OPEN_NAMES,
  OPEN_QUESTIONS,
  SCALE_NAMES,
  SCALES,
  type Scale,
  TOP_MARK,
} from '../../../core/feedback.js';
import { at, range } from '../../../core/lists.js';
import type { Snapshot } from '../../protocol.js';
import { usePage } from '../context.js';
import { useKept } from '../kept.js';

/** Three such answers fit one line, though every character needed an escape. */
const LONGEST_ANSWER = 300;

function Marks(props: { readonly scale: Scale; readonly chosen?: number; choose(mark?: number): void }): JSX.Element {
  const { scale, chosen, choose } = props;
  const { question, low, high } = SCALES[scale];
  return (
    <fieldset class="scale" aria-label={`${question} From 1, ${low}, to ${TOP_MARK}, ${high}.`}>
      <b>{question}</b>
      <div>
        {range(1, TOP_MARK).map((mark) => (
          <button
            key={mark}
            type="button"
            aria-pressed={mark === chosen}
            onClick={() => choose(mark === chosen ? undefined : mark)}
          >
            {mark}
          </button>
        ))}
      </div>
      <p class="hint">
        <span>{low}</span> <span>{high}</span>
      </p>
    </fieldset>
  );
}

const THIS_GAME = 'This game';

interface Subject {
  readonly moment: string;
  readonly label: string;
}

/** The games that answers could be about, the likelier first. Until a rematch is under way, that is the one before. */
function subjectsOf({ table, moments, previous }: Snapshot): Subject[] {
  if (!table?.saved) return [];
  const current = { moment: moments.game, label: THIS_GAME };
  if (!previous?.saved || table.state.winners.length > 0) return [current];
  const last = { moment: previous.moment, label: `The last game: ${previous.summary}` };
  if (table.moves === 0) return [last];
  return table.state.round > 1 ? [current, last] : [last, current];
}

/** The subjects are fixed when the sheet is opened, so a rematch that begins meanwhile changes nothing. */
function FeedbackSheet({ subjects }: { readonly subjects: readonly Subject[] }): JSX.Element {
  const { client, sheets } = usePage();
  const [subject, setSubject] = useState(at(subjects, 0));
  const game = subject.moment;
  const [answers = {}, setAnswers] = useKept<Feedback>('feedback', at(subjects, 0).moment);
  const [isSent, setSent] = useState(false);
  function answer(more: Feedback): void {
    client.tell('');
    setAnswers({ ...answers, ...more });
  }
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const line = feedbackLine(answers);
    if (line === feedbackLine({})) return client.tell('Answer at least one question, or go back.');
    if (!(await client.send({ submission: { line }, label: 'The feedback', moment: game })).ok) return;
    setAnswers(undefined);
    setSent(true);
  }
  if (isSent) {
    return (
      <>
        <p class="advice" role="status">
          Thank you. Your answers will be in the game’s report.
        </p>
        <button type="button" onClick={() => setSent(false)}>
          Pass to another player
        </button>
        <button type="button" class="primary" onClick={() => sheets.closeAll()}>
          Done
        </button>
      </>
    );
  }
  return (
    <form aria-label="Feedback" onSubmit={submit}>
      {subjects.length > 1 ? (
        <fieldset class="scale" aria-label="Which game?">
          <b>Which game?</b>
          <div>
            {subjects.map((one) => (
              <button key={one.moment} type="button" aria-pressed={one === subject} onClick={() => setSubject(one)}>
                {one.label}
              </button>
            ))}
          </div>
        </fieldset>
      ) : (
        subject.label !== THIS_GAME && <p class="advice">{subject.label}.</p>
      )}
      <p class="hint">Skip any you like. Your name is not kept.</p>
      {SCALE_NAMES.map((scale) => (
        <Marks key={scale} scale={scale} chosen={answers[scale]} choose={(mark) => answer({ [scale]: mark })} />
      ))}
      {OPEN_NAMES.map((name) => (
        <label key={name}>
          <b>{OPEN_QUESTIONS[name]}</b>
          <input
            autocomplete="off"
            maxLength={LONGEST_ANSWER}
            value={answers[name] ?? ''}
            onInput={({ currentTarget }) => answer({ [name]: currentTarget.value })}
          />
        </label>
      ))}
      <button type="submit" class="primary">
        Keep my answers
      </button>
    </form>
  );
}

/** A game that isn't saved has no report, so nothing is asked. */
export function FeedbackButton(): JSX.Element | null {
  const { client, sheets } = usePage();
  const subjects = client.snapshot ? subjectsOf(client.snapshot) : [];
  if (subjects.length === 0) return null;
  return (
    <button type="button" onClick={() => sheets.open('How was it?', <FeedbackSheet subjects={subjects} />)}>
      How was it?
    </button>
  );
}
