import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDice } from '../../../core/dice.js';
import type { Button, DicePad } from '../../../referee/panel.js';
import type { Moments, TableSnapshot } from '../../protocol.js';
import { usePage } from '../context.js';
import { SeatMark } from '../marks.js';
import { ChoreButton } from '../sheets/corrections.js';
import { FeedbackButton } from '../sheets/feedback.js';
import { FormButton } from '../sheets/forms.js';
import { Controls, LineButton } from './controls.js';
import { DiceKeys } from './dice.js';

/** In characters. A longer one is set smaller. */
const LONG_PROMPT = 32;

interface Props {
  readonly table: TableSnapshot;
  readonly moments: Moments;
  /** The button that confirms the cell that is picked. */
  readonly picked: Button | undefined;
  readonly isPaused: boolean;
  setPaused(isPaused: boolean): void;
}

/** Most controls go when they are tapped, and taking away one that has the focus lays the page out twice more. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

function LiveDice({ pad }: { readonly pad: DicePad }): JSX.Element {
  const { client, tray } = usePage();
  const { entry } = client.outbox;
  const sent = tray.dice.length === 0 && entry?.moment === client.snapshot?.moments.step ? entry?.dice : undefined;
  return (
    <DiceKeys
      pad={pad}
      dice={sent ?? tray.dice}
      isSent={sent !== undefined}
      add={(face) => tray.add(face)}
      erase={() => tray.erase()}
    />
  );
}

function Plain(props: { readonly label: string; readonly kind?: string; press(): void }): JSX.Element {
  return (
    <button type="button" class={props.kind} onClick={props.press}>
      {props.label}
    </button>
  );
}

/** Who is to do what, and the controls for it. It stands on the foot of the page and grows upwards. */
export function Dock({ table, moments, picked, isPaused, setPaused }: Props): JSX.Element {
  const { client, tray } = usePage();
  const [asked, setAsked] = useState<{ readonly button: Button; readonly moment: string }>();
  const { screen, state } = table;
  const [asideAt, setAsideAt] = useState<string>();
  const aside = isPaused ? screen.pause : asideAt === moments.exact ? screen.aside : undefined;
  const controls = aside?.controls ?? screen.controls;
  const pad = controls.find((control) => control.kind === 'dice');
  const forms = controls.filter((control) => control.kind === 'form');
  const doubted = asked?.moment === moments.exact ? asked.button : undefined;
  const main = screen.actions.at(-1);

  const send = ({ line, label }: Button): void => void client.send({ submission: { line }, label: `“${label}”` });
  function press(button: Button): void {
    const unmoved = picked && button === main && `${picked.label} is picked, but not confirmed.`;
    const caution = button.caution ?? unmoved;
    if (button.refusal) client.tell(button.refusal);
    else if (tray.dice.length > 0)
      client.tell(`The dice (${formatDice(tray.dice)}) have not counted yet. Enter them or erase them first.`);
    else if (caution) setAsked({ button: { ...button, caution }, moment: moments.exact });
    else send(button);
  }

  function actions(): JSX.Element {
    if (doubted) {
      return (
        <>
          <Plain label={`${doubted.label} anyway`} press={() => send(doubted)} />
          <Plain label="No, go back" kind="primary" press={() => setAsked(undefined)} />
        </>
      );
    }
    if (aside)
      return (
        <Plain label={aside.leave} kind="primary" press={() => (isPaused ? setPaused(false) : setAsideAt(undefined))} />
      );
    if (state.winners.length > 0) {
      const rematch = (): void =>
        void client.send({ submission: { request: { type: 'rematch' } }, label: 'The rematch' });
      return (
        <>
          <FeedbackButton />
          <Plain label="Rematch" kind="primary" press={rematch} />
        </>
      );
    }
    const early = pad?.early && tray.dice.length > 0 ? `${pad.early} ${formatDice(tray.dice)}` : undefined;
    // The confirming button takes the place of the first, so that the main one stays where it is.
    const buttons = picked ? [picked, ...screen.actions.slice(screen.actions.length > 1 ? 1 : 0)] : screen.actions;
    const first = early ? undefined : (picked ?? screen.actions.find(({ isSuggested }) => isSuggested) ?? main);
    return (
      <>
        {screen.pause && <Plain label={screen.pause.reopen} kind="narrow" press={() => setPaused(true)} />}
        {screen.aside && <Plain label={screen.aside.reopen} kind="narrow" press={() => setAsideAt(moments.exact)} />}
        {pad?.early && (
          <button type="button" class="primary" disabled={!early} onClick={() => tray.send()}>
            {early ?? pad.early}
          </button>
        )}
        {buttons.map((button) => (
          <LineButton key={button.label} button={button} press={press} kind={button === first ? 'primary' : ''} />
        ))}
      </>
    );
  }

  const prompt = aside?.prompt ?? screen.prompt;
  const seats = state.players.flatMap(({ name }, seat) =>
    name === state.turn || state.winners.includes(name) ? [seat] : [],
  );
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a finger from moving the focus
    <div class={state.winners.length > 0 ? 'dock won' : 'dock'} onMouseDown={keepFocus}>
      <div class="prompt" aria-live="polite" aria-atomic="true">
        {!aside && seats.map((seat) => <SeatMark key={seat} seat={seat} />)}
        <div>
          <h2 class={prompt.length > LONG_PROMPT ? 'long' : ''}>{prompt}</h2>{' '}
          {!aside && screen.hint && <p class="hint">{screen.hint}</p>}
        </div>
      </div>
      <div class="controls">
        {forms.map((form) => (
          <FormButton key={form.title} form={form} />
        ))}
        {screen.chore && !aside && <ChoreButton chore={screen.chore} />}
        {/* Another victim's shield must not close the row that a finger is heading for. */}
        {!doubted && (
          <Controls
            key={isPaused ? screen.pause?.key : `${moments.exact} ${aside?.prompt}`}
            controls={controls}
            press={press}
          />
        )}
        {pad && <LiveDice pad={pad} />}
      </div>
      {doubted && (
        <p class="advice" role="alert">
          {doubted.caution}
        </p>
      )}
      <div class="actions">{actions()}</div>
    </div>
  );
}
