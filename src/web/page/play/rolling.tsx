import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { formatDice } from '../../../core/dice.js';
import type { DicePad } from '../../../referee/panel.js';
import { usePage } from '../context.js';
import { prefers } from '../kept.js';
import { type Draft, emptyDraft } from '../taps/draft.js';
import { EveryDie, Pad } from './dice.js';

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
    setDrawn((count) => count + 1);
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
