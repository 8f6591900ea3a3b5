import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type Dice, FACES, type Face } from '../../core/dice.js';
import { range } from '../../core/lists.js';
import type { DicePad } from '../../referee/panel.js';
import { Pips } from './marks.js';
import { useReferee } from './referee.js';

interface Props {
  readonly pad: DicePad;
  /** Changes whenever the game does. */
  readonly moment: string;
}

/** Taps made while a roll is on its way belong to the next roll, so none is lost. */
export function DiceKeys({ pad, moment }: Props): JSX.Element {
  const { send } = useReferee();
  const [taps, setTaps] = useState<Dice>([]);
  const [sending, setSending] = useState(0);
  const own = useRef(false);

  async function submit(count: number): Promise<void> {
    own.current = true;
    setSending(count);
    const { ok } = await send(`${pad.command} ${taps.slice(0, count).join(' ')}`);
    setTaps((all) => (ok && !pad.early ? all.slice(count) : []));
    setSending(0);
  }

  useLayoutEffect(() => {
    if (sending === 0 && taps.length >= pad.count) void submit(pad.count);
  }, [taps, sending]);

  // Half a roll means nothing once another device has moved the game on.
  useLayoutEffect(() => {
    if (!own.current) setTaps([]);
    own.current = false;
  }, [moment]);

  const add = (face: Face): void => setTaps((all) => [...all, face]);
  const erase = (): void => setTaps((all) => (all.length > sending ? all.slice(0, -1) : all));

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const typing =
        document.querySelector('.menu') || (event.target instanceof Element && event.target.closest('input, select'));
      if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      const face = FACES.find((candidate) => String(candidate) === event.key);
      if (face) add(face);
      else if (event.key === 'Backspace') erase();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });

  const isApart = (index: number): boolean => pad.apart !== undefined && index === pad.count - 1;
  return (
    <fieldset class="dice">
      <legend>{pad.title}</legend>
      <div class="tray">
        <output class="unseen">
          {taps.length > 0 ? `Dice so far: ${taps.join(', ')}.` : ''} {isApart(taps.length) && 'Now the movement die.'}
        </output>
        {range(0, pad.count - 1).map((index) => {
          const face = taps[index];
          return (
            <span
              key={index}
              class={`slot ${isApart(index) ? 'apart' : ''} ${face ? 'full' : index === taps.length ? 'next' : ''}`}
              aria-hidden="true"
            >
              {face ? <Pips face={face} /> : isApart(index) && pad.apart}
            </span>
          );
        })}
        <button type="button" class="erase" aria-label="Backspace" onClick={erase}>
          <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path
              d="M8 5h13v14H8l-6-7zM11 9l6 6M17 9l-6 6"
              fill="none"
              stroke="currentColor"
              stroke-width="1.8"
              stroke-linejoin="round"
            />
          </svg>
        </button>
      </div>
      <div class={`keys ${isApart(taps.length) ? 'apart' : ''}`}>
        {FACES.map((face) => (
          <button key={face} type="button" aria-label={String(face)} onClick={() => add(face)}>
            <Pips face={face} />
          </button>
        ))}
      </div>
      {pad.early && (
        <button
          type="button"
          class="wide"
          disabled={taps.length === 0 || sending > 0}
          onClick={() => void submit(taps.length)}
        >
          {pad.early}
        </button>
      )}
    </fieldset>
  );
}
