import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { FACES, type Face } from '../../../core/dice.js';
import { range } from '../../../core/lists.js';
import type { DicePad } from '../../../referee/panel.js';
import { prefer } from '../kept.js';
import { Pips } from '../marks.js';
import { type Draft, emptyDraft, isAwake, patternOf, withFace } from '../taps/draft.js';

interface Props {
  readonly pad: DicePad;
  readonly draft: Draft;
  /** A draft with every row set is the whole roll. */
  set(draft: Draft): void;
}

/** Made once, so that drawing the pad again passes over the pips. */
const PICTURES = FACES.map((face) => <Pips key={face} face={face} />);

/** A keyboard types every die in turn, unless a pattern has been begun. */
function typed({ draft, set }: Props, key: string): void {
  const face = FACES.find((candidate) => String(candidate) === key);
  if (face) set(withFace(draft.faces.length > 0 ? draft : { faces: [] }, draft.faces.length, face));
  else if (key === 'Backspace') set({ ...draft, faces: draft.faces.slice(0, -1) });
}

/** A row of faces for each die. A tap sets its row's die, so a second tap changes nothing. */
export function Pad(props: Props): JSX.Element {
  const { pad, draft, set } = props;
  const box = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof Element && event.target.closest('input, select');
      const isChord = event.ctrlKey || event.metaKey || event.altKey;
      if (!isTyping && !isChord && !event.repeat && box.current?.offsetParent) typed(props, event.key);
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  const { rows } = patternOf(pad, draft);
  const { faces } = draft;
  const key = (row: number, face: Face): JSX.Element => {
    const awake = isAwake(pad, draft, row, face);
    return (
      <button
        key={face}
        type="button"
        aria-label={String(face)}
        aria-pressed={faces[row] === face}
        aria-disabled={!awake}
        onClick={() => awake && set(withFace(draft, row, face))}
      >
        {PICTURES[face - 1]}
      </button>
    );
  };
  return (
    <fieldset ref={box} class="dice" aria-label="Dice">
      {draft.pattern !== undefined && (
        <div class="patterns">
          {pad.patterns?.map(({ label, rows: needed }, pattern) => (
            <button
              key={label}
              type="button"
              class={needed.length === 0 ? 'primary' : ''}
              aria-pressed={needed.length === 0 ? undefined : pattern === draft.pattern}
              onClick={() => set({ pattern, faces: faces.slice(0, Math.min(1, needed.length)) })}
            >
              {label}
            </button>
          ))}
        </div>
      )}
      {rows.map((name, row) => (
        <fieldset
          key={row}
          class={`faces ${row === faces.length ? 'next' : ''} ${pad.apart && row === rows.length - 1 ? 'apart' : ''}`}
          aria-label={name}
        >
          <span aria-hidden="true">{name}</span>
          <div>{FACES.map((face) => key(row, face))}</div>
        </fieldset>
      ))}
      {range(rows.length, (pad.depth ?? 0) - 1).map((row) => (
        <div key={row} class="faces blank" aria-hidden="true">
          <span>{rows[0]}</span>
          <div />
        </div>
      ))}
    </fieldset>
  );
}

/** Chooses between a pad's patterns and a row for each die. The device remembers which. */
export function EveryDie({ pad, draft, set }: Props): JSX.Element {
  const isOn = draft.pattern === undefined;
  function choose(): void {
    prefer('every-die', !isOn);
    set(emptyDraft(pad, !isOn));
  }
  return (
    <button type="button" class="switch" aria-pressed={isOn} onClick={choose}>
      Every die
    </button>
  );
}
