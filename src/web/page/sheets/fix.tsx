import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDice, type SeenDice } from '../../../core/dice.js';
import { counted } from '../../../core/words/phrases.js';
import type { Aside, Button, DicePad, Form, Screen } from '../../../referee/panel.js';
import type { LogEntry } from '../../protocol.js';
import { useAnswer, usePage } from '../context.js';
import { prefers } from '../kept.js';
import { Buttons, Cards, firstOpen, groupsOf, LineButton, Tabs } from '../play/controls.js';
import { EveryDie, Pad } from '../play/dice.js';
import { SpotList } from '../play/spots.js';
import { type Draft, emptyDraft, rollOf } from '../taps/draft.js';
import { Told } from '../told.js';
import { Blanks } from './forms.js';
import { Preview } from './preview.js';

type Choose = (line: string) => void;

function OtherDice({ pad, choose }: { readonly pad: DicePad; readonly choose: Choose }): JSX.Element {
  const [draft, setDraft] = useState(() => emptyDraft(pad, prefers('every-die')));
  const finish = (dice: SeenDice): void => choose(`${pad.command} ${formatDice(dice)}`);
  function set(next: Draft): void {
    const roll = rollOf(pad, next);
    if (roll) finish(roll);
    else setDraft(next);
  }
  return (
    <>
      <Pad pad={{ ...pad, depth: 0 }} draft={draft} set={set} />
      {pad.patterns && <EveryDie pad={pad} draft={draft} set={set} />}
      {pad.early && draft.faces.length > 0 && (
        <button type="button" onClick={() => finish(draft.faces)}>
          {pad.early} {formatDice(draft.faces)}
        </button>
      )}
    </>
  );
}

/** The controls as they were when the line was entered, so that the right one can be tapped instead. */
function Instead(props: { readonly screen: Screen; readonly was?: string; readonly choose: Choose }): JSX.Element {
  const { screen, was, choose } = props;
  const { client } = usePage();
  const [aside, setAside] = useState<Aside>();
  const [tab, setTab] = useState<string>();
  function press({ line, refusal, opens }: Button): void {
    if (refusal) client.tell(refusal);
    else if (opens) setAside(opens);
    else choose(line);
  }
  const { prompt, controls } = aside ?? screen;
  const pad = controls.find((control) => control.kind === 'dice');
  const groups = [...groupsOf(controls), ...((!aside && screen.pause?.groups) || [])];
  const open = groups.filter(({ title }) => title === (tab ?? firstOpen(groups)?.title));
  const choice = aside ? aside.choice : screen.scene?.choice;
  // A line that also finished the player's part still does with another cell, or the lines after it would fail.
  const wasClosing = choice?.spots.some(({ closing }) => closing && closing.line === was);
  const pick: Choose = (line) =>
    choose((wasClosing && choice?.spots.find((spot) => spot.line === line)?.closing?.line) || line);
  const { side, main, spare } = screen.actions;
  const others = [side, main, spare, screen.aside && { label: screen.aside.label, line: '', opens: screen.aside }];
  return (
    <>
      <h3>What happened instead?</h3>
      <p class="hint">{prompt}</p>
      {pad && <OtherDice pad={pad} choose={choose} />}
      {groups.length > 0 && <Tabs groups={groups} open={open} choose={({ title }) => setTab(title)} />}
      {groups.length > 0 && <Cards groups={open} press={press} />}
      <Buttons controls={controls} press={press} />
      {choice && <SpotList choice={choice} picked="" pick={pick} />}
      <div class="actions">
        {aside ? (
          <button type="button" onClick={() => setAside(undefined)}>
            Something else
          </button>
        ) : (
          others.map((button) => button && <LineButton key={button.line} button={button} press={press} />)
        )}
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
          {screen && entry.kind === 'move' && <Instead screen={screen} was={entry.line} choose={choose} />}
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
