import type { JSX } from 'preact';
import type { Declaration } from '../../../core/declarations.js';
import { capitalised } from '../../../core/words.js';

interface Props {
  readonly declaration: Declaration;
  readonly value: string;
  set(value: string): void;
}

/** A list follows the other rules, and is set only in a design file. */
export function RuleInput({ declaration, value, set }: Props): JSX.Element | null {
  if (declaration.kind === 'number') {
    const { summary, min, max } = declaration;
    return (
      <label>
        {summary}
        <input
          type="number"
          required
          min={min}
          max={max}
          value={value}
          onInput={(event) => set(event.currentTarget.value)}
        />
      </label>
    );
  }
  if (declaration.kind !== 'choice') return null;
  return (
    <label>
      {declaration.summary}
      <select value={value} onChange={(event) => set(event.currentTarget.value)}>
        {Object.entries(declaration.values).map(([word, meaning]) => (
          <option key={word} value={word}>
            {capitalised(word)}: {meaning}
          </option>
        ))}
      </select>
    </label>
  );
}
