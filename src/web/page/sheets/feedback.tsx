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
import { range } from '../../../core/lists.js';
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

/** The answers are for the game that was on the table when the sheet was opened, though a rematch begins meanwhile. */
function FeedbackSheet({ game }: { readonly game: string | undefined }): JSX.Element {
  const { client, sheets } = usePage();
  const [answers = {}, setAnswers] = useKept<Feedback>('feedback', game);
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
          Thank you. Your answers will be in this game’s report.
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
  const { table, moments } = client.snapshot ?? {};
  if (!table?.saved) return null;
  return (
    <button type="button" onClick={() => sheets.open('How was it?', <FeedbackSheet game={moments?.game} />)}>
      How was it?
    </button>
  );
}
