import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { SeenDice } from '../../core/dice.js';
import { at } from '../../core/lists.js';
import type { Result } from '../../core/result.js';
import type { QuickRoll, Verdict } from '../../referee/notation.js';
import type { DicePad } from '../../referee/panel.js';
import { prefers } from '../../web/page/kept.js';
import { Throw } from '../../web/page/marks.js';
import { EveryDie, Pad } from '../../web/page/play/dice.js';
import { type Draft, emptyDraft, rollOf } from '../../web/page/taps/draft.js';

interface Props {
  readonly roll: QuickRoll;
  readonly patterns: DicePad['patterns'];
  settle(typed: string): Result<Verdict, string> | undefined;
}

/** Answers after each whole throw. Once the last is in, the next throw starts afresh. */
export function RollCheck({ roll: { throws }, patterns, settle }: Props): JSX.Element {
  const [thrown, setThrown] = useState<readonly SeenDice[]>([]);
  const [begun, setBegun] = useState<Draft>();
  const earlier = thrown.length === throws.length ? [] : thrown;
  const { label, count, apart } = at(throws, earlier.length);
  const depth = patterns ? undefined : Math.max(...throws.map((each) => each.count));
  const pad: DicePad = { kind: 'dice', command: '', count, apart, patterns, depth };
  const draft = begun ?? emptyDraft(pad, prefers('every-die'));
  const typed = thrown.map((dice) => dice.map((face) => face ?? 'x').join('')).join(' ');
  const verdict = typed ? settle(typed) : undefined;
  function set(next: Draft): void {
    const roll = rollOf(pad, next);
    setBegun(roll ? undefined : next);
    if (roll) setThrown([...earlier, roll]);
  }
  function clear(): void {
    setThrown([]);
    setBegun(undefined);
  }
  return (
    <>
      <div class="beside-button">
        {patterns ? <EveryDie pad={pad} draft={draft} set={set} /> : <p>{label}</p>}
        <button type="button" disabled={!typed && !begun} onClick={clear}>
          Clear
        </button>
      </div>
      <Pad pad={pad} draft={draft} set={set} />
      <p>
        {thrown.map((dice, index) => (
          <Throw key={index} dice={dice} />
        ))}
      </p>
      <output class="verdict">{verdict && (verdict.ok ? verdict.value.say : verdict.error)}</output>
    </>
  );
}
