import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDice } from '../../../core/dice.js';
import type { Button, DicePad } from '../../../referee/panel.js';
import { usePage } from '../context.js';
import { prefers } from '../kept.js';
import { type Draft, emptyDraft } from '../taps/draft.js';
import { DIM_MS } from '../taps/timing.js';
import { EveryDie, Pad } from './dice.js';

/** Leaves the dice to the referee. Like a face, it belongs to its step, and is never where a face or a card is. */
export function RollButton({ luck, rolled }: { readonly luck: Button; rolled?(): void }): JSX.Element {
  const { client, tray } = usePage();
  const { label, detail, line } = luck;
  async function roll(): Promise<void> {
    const faces = tray.draft?.faces ?? [];
    if (!client.admits()) return;
    const { ok } = await client.send({
      submission: { line },
      label: `“${label}”`,
      moment: client.snapshot?.moments.step,
    });
    if (ok && faces.length > 0) client.tell(`The referee rolled, so ${formatDice(faces)} did not count.`);
    if (ok) rolled?.();
  }
  return (
    <button type="button" class={rolled ? 'roll' : 'roll primary'} data-sends={line} onClick={roll}>
      {label} {detail && <small>{detail}</small>}
    </button>
  );
}

/** In place of the pad, while the referee's dice lead. */
export function RefereeRolling(props: {
  readonly luck: Button;
  takeRealDice(): void;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { client } = usePage();
  return (
    <>
      <div class="dice">
        <RollButton luck={props.luck} />
      </div>
      <div class="actions lesser" onClickCapture={(event) => client.isRepeat && event.stopPropagation()}>
        {props.children}
        <button type="button" onClick={props.takeRealDice}>
          Use real dice
        </button>
      </div>
    </>
  );
}

/** The pad for the roll that is due, and the foot of the page under it, which also takes `children`. */
export function Rolling({
  pad,
  children,
}: {
  readonly pad: DicePad;
  readonly children: ComponentChildren;
}): JSX.Element {
  const { client, tray } = usePage();
  const [, setDrawn] = useState(0);
  const draft = tray.draft ?? emptyDraft(pad, prefers('every-die'));
  const { faces } = draft;
  // Only the pad is drawn again for a die.
  function set(next: Draft): void {
    tray.set(pad, next);
    const draw = (): void => setDrawn((count) => count + 1);
    // A roll's answer replaces the pad, and drawing that first would only hold it up.
    if (client.outbox.entry) setTimeout(draw, DIM_MS);
    else draw();
  }
  return (
    <>
      <Pad pad={pad} draft={draft} set={set} />
      {/* A second tap on the button that ended the last turn lands here. */}
      <div class="actions" onClickCapture={(event) => client.isRepeat && event.stopPropagation()}>
        {pad.patterns && <EveryDie pad={pad} draft={draft} set={set} />}
        {children}
        {pad.early && (
          <button type="button" class="primary" disabled={faces.length === 0} onClick={() => tray.send(pad, faces)}>
            {`${pad.early} ${formatDice(faces)}`.trim()}
          </button>
        )}
      </div>
    </>
  );
}
