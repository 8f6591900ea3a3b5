import type { JSX } from 'preact';
import { capitalised } from '../../../core/words/phrases.js';

const MANNERS: Readonly<Record<string, string>> = {
  planner: 'thinks ahead',
  random: 'plays anything',
  hoarder: 'saves up',
  basher: 'attacks',
};

interface Props {
  readonly label: string;
  readonly kinds: readonly string[];
  readonly kind: string;
  choose(kind: string): void;
}

export function BotKind({ label, kinds, kind, choose }: Props): JSX.Element {
  return (
    <label class="beside">
      {label}
      <select value={kind} onChange={(event) => choose(event.currentTarget.value)}>
        {kinds.map((one) => (
          <option key={one} value={one}>
            {capitalised(one)}: {MANNERS[one] ?? 'plays to win'}
          </option>
        ))}
      </select>
    </label>
  );
}
