import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Dice, formatDice } from '../../../core/dice.js';
import { counted } from '../../../core/words/phrases.js';
import type { Button, DicePad, Form, Screen } from '../../../referee/panel.js';
import type { LogEntry } from '../../protocol.js';
import { useAnswer, usePage } from '../context.js';
import { Controls, LineButton } from '../play/controls.js';
import { DiceKeys } from '../play/dice.js';
import { SpotList } from '../play/spots.js';
import { Told } from '../told.js';
import { Blanks } from './forms.js';
import { Preview } from './preview.js';

type Choose = (line: string) => void;

function OtherDice({ pad, choose }: { readonly pad: DicePad; readonly choose: Choose }): JSX.Element {
  const [dice, setDice] = useState<Dice>([]);
  const finish = (all: Dice): void => choose(`${pad.command} ${formatDice(all)}`);
  return (
    <>
      <DiceKeys
        pad={pad}
        dice={dice}
        add={(face) => (dice.length + 1 < pad.count ? setDice([...dice, face]) : finish([...dice, face]))}
        erase={() => setDice(dice.slice(0, -1))}
      />
      {pad.early && dice.length > 0 && (
        <button type="button" onClick={() => finish(dice)}>
          {pad.early} {formatDice(dice)}
        </button>
      )}
    </>
  );
}

/** The controls as they were when the line was entered, so that the right one can be tapped instead. */
function Instead({ screen, choose }: { readonly screen: Screen; readonly choose: Choose }): JSX.Element {
  const { client } = usePage();
  const press = ({ line, refusal }: Button): void => (refusal ? client.tell(refusal) : choose(line));
  const pad = screen.controls.find((control) => control.kind === 'dice');
  const { choice } = screen.scene ?? {};
  return (
    <>
      <h3>What happened instead?</h3>
      <p class="hint">{screen.prompt}</p>
      {pad && <OtherDice pad={pad} choose={choose} />}
      {screen.pause && <Controls controls={screen.pause.controls} press={press} />}
      <Controls controls={screen.controls} press={press} />
      {screen.aside && (
        <details>
          <summary>{screen.aside.prompt}</summary>
          <Controls controls={screen.aside.controls} press={press} />
        </details>
      )}
      {choice && <SpotList choice={choice} picked="" pick={choose} />}
      <div class="actions">
        {screen.actions.map((button) => (
          <LineButton key={button.label} button={button} press={press} />
        ))}
      </div>
    </>
  );
}

export function Fix({ entry, number }: { readonly entry: LogEntry; readonly number: number }): JSX.Element {
  const { snapshot } = usePage().client;
  const [opened] = useState(snapshot?.moments);
  const [chosen, setChosen] = useState<{ readonly line: string; readonly verb: string }>();
  const now = useAnswer(snapshot?.moments.exact, 'line', number);
  const screen = now?.screen;
  // Lines played since the log was read would be taken back too, uncounted.
  const undos = snapshot?.moments.exact === opened?.exact ? entry.undos : undefined;
  if (snapshot?.moments.game !== opened?.game || (now !== undefined && now?.line !== entry.line))
    return <p class="advice">That line has changed since you tapped it. Go back to the log and look again.</p>;
  const choose: Choose = (line) => setChosen({ line: `fix ${number} ${line}`, verb: 'Fix the line' });
  const typed: Form = {
    kind: 'form',
    title: 'Write the line',
    parts: [{ label: 'The right line', example: entry.line }],
    submit: 'See what would change',
  };
  return (
    <>
      <p class="quoted">
        <Told entry={entry} />
      </p>
      {chosen ? (
        <Preview key={chosen.line} {...chosen} back={() => setChosen(undefined)} />
      ) : (
        <>
          {screen && entry.kind === 'move' && <Instead screen={screen} choose={choose} />}
          <div class="actions">
            <button type="button" onClick={() => setChosen({ line: `fix ${number} none`, verb: 'Remove the line' })}>
              Remove <small>only this line</small>
            </button>
            {undos && (
              <button type="button" onClick={() => setChosen({ line: `undo ${undos}`, verb: 'Take it all back' })}>
                Go back <small>undo {counted(undos, 'line')}</small>
              </button>
            )}
          </div>
          <details open={entry.kind !== 'move'}>
            <summary>Write the line instead</summary>
            <Blanks form={typed} filled={choose} />
          </details>
        </>
      )}
    </>
  );
}
