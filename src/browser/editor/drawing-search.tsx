import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/words/phrases.js';
import { findDrawings, heldDrawings } from './drawings.js';

const AT_A_TIME = 18;

interface Props {
  /** The name of the one that is in use. */
  readonly chosen?: string;
  pick(name: string): void;
}

export function DrawingSearch({ chosen, pick }: Props): JSX.Element {
  const [typed, setTyped] = useState('');
  const [most, setMost] = useState(AT_A_TIME);
  const [isBrowsing, setBrowsing] = useState(false);
  const isOpen = isBrowsing || typed.trim() !== '';
  const found = isOpen ? findDrawings(typed) : [];
  function search({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void {
    setTyped(currentTarget.value);
    setMost(AT_A_TIME);
  }
  return (
    <>
      <input
        type="search"
        aria-label="Search the drawings"
        placeholder="Search the drawings: fox, thief, storm…"
        value={typed}
        onInput={search}
        onFocus={() => setBrowsing(true)}
      />
      <p class={found.length > 0 || !isOpen ? 'unseen' : 'hint'} role="status">
        {isOpen &&
          (found.length > 0
            ? counted(found.length, 'drawing')
            : 'No drawing matches. Try a plainer word, or a picture of your own.')}
      </p>
      {found.length > 0 && (
        <div class="drawings">
          {found.slice(0, most).map((name) => (
            <button
              key={name}
              type="button"
              title={name}
              aria-label={name}
              aria-pressed={name === chosen}
              onClick={() => pick(name)}
            >
              <svg viewBox="0 0 512 512" aria-hidden="true">
                <path d={heldDrawings().paths[name]} />
              </svg>
            </button>
          ))}
          {found.length > most && (
            <button type="button" class="more" onClick={() => setMost(most + 3 * AT_A_TIME)}>
              More drawings
            </button>
          )}
        </div>
      )}
    </>
  );
}
