import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Dice, Face } from '../../core/dice.js';
import { at } from '../../core/lists.js';
import type { Result } from '../../core/result.js';
import type { QuickRoll, Verdict } from '../../referee/notation.js';
import { DiceKeys } from '../../web/page/play/dice.js';

interface Props {
  readonly roll: QuickRoll;
  settle(typed: string): Result<Verdict, string> | undefined;
}

/** Answers after each whole throw. Once the last is in, the next tap starts afresh. */
export function RollCheck({ roll: { throws }, settle }: Props): JSX.Element {
  const [dice, setDice] = useState<Dice>([]);
  const whole: Dice[] = [];
  let rest = dice;
  for (const { count } of throws) {
    if (rest.length < count) break;
    whole.push(rest.slice(0, count));
    rest = rest.slice(count);
  }
  const isDone = whole.length === throws.length;
  const { label, count, apart } = at(throws, Math.min(whole.length, throws.length - 1));
  const verdict = whole.length > 0 ? settle(whole.map((thrown) => thrown.join('')).join(' ')) : undefined;
  const add = (face: Face): void => setDice((before) => (isDone && before === dice ? [face] : [...before, face]));
  return (
    <>
      <div class="beside-button">
        <p>{label}</p>
        <button type="button" disabled={dice.length === 0} onClick={() => setDice([])}>
          Clear
        </button>
      </div>
      <DiceKeys
        pad={{ kind: 'dice', command: '', count, apart }}
        dice={isDone ? at(whole, whole.length - 1) : rest}
        add={add}
        erase={() => setDice((before) => before.slice(0, -1))}
      />
      <output class="verdict">{verdict && (verdict.ok ? verdict.value.say : verdict.error)}</output>
    </>
  );
}
