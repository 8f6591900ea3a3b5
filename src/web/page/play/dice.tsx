import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Dice, FACES, type Face } from '../../../core/dice.js';
import { range } from '../../../core/lists.js';
import type { DicePad } from '../../../referee/panel.js';
import { Pips, Sign } from '../marks.js';

interface Props {
  readonly pad: DicePad;
  readonly dice: Dice;
  /** The dice shown are complete, and on their way. */
  readonly isSent?: boolean;
  add(face: Face): void;
  erase(): void;
}

export function DiceKeys({ pad, dice, isSent, add, erase }: Props): JSX.Element {
  const keys = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof Element && event.target.closest('input, select');
      if (isTyping || !keys.current?.offsetParent || event.ctrlKey || event.metaKey || event.altKey || event.repeat)
        return;
      const face = FACES.find((candidate) => String(candidate) === event.key);
      if (face) add(face);
      else if (event.key === 'Backspace') erase();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  const isApart = (index: number): boolean => pad.apart !== undefined && index === pad.count - 1;
  return (
    <fieldset ref={keys} class="dice" aria-label="Dice">
      <div class={isSent ? 'tray sent' : 'tray'}>
        <output class="unseen">
          {dice.length > 0 && `Dice so far: ${dice.join(', ')}.`} {isApart(dice.length) && `Now: ${pad.apart}.`}
        </output>
        {range(0, pad.count - 1).map((index) => {
          const face = dice[index];
          const state = face ? 'full' : index === dice.length ? 'next' : '';
          return (
            <span key={index} class={`slot ${isApart(index) ? 'apart' : ''} ${state}`} aria-hidden="true">
              {face ? <Pips face={face} /> : isApart(index) && pad.apart}
            </span>
          );
        })}
        <button type="button" class="bare" aria-label="Backspace" data-repeats onClick={erase}>
          <Sign name="erase" />
        </button>
      </div>
      <div class={isApart(dice.length) ? 'keys apart' : 'keys'}>
        {FACES.map((face) => (
          <button key={face} type="button" aria-label={String(face)} data-repeats onClick={() => add(face)}>
            <Pips face={face} />
          </button>
        ))}
      </div>
    </fieldset>
  );
}
