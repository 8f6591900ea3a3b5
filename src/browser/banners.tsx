import type { JSX } from 'preact';
import { listed } from '../core/words/phrases.js';
import { nameOf } from './designs/design.js';
import { storeAgain, useDesigns } from './designs/store.js';
import { Unsaved } from './games/tools.js';
import { useDroppedFiles } from './open-files.js';

function UnstoredDesigns(): JSX.Element | null {
  const { unstored, failure } = useDesigns();
  if (unstored.length === 0) return null;
  return (
    <aside class="unsaved offer" aria-label="Design not kept">
      <p role="alert">
        <b>Not kept.</b> {failure} What is new in {listed(unstored.map(nameOf))} lasts only until this page closes.
      </p>
      <button type="button" onClick={() => storeAgain()}>
        Try again
      </button>
    </aside>
  );
}

/** What stays in view on every screen, for as long as storage lacks something. */
export function Banners(): JSX.Element {
  useDroppedFiles();
  return (
    <>
      <Unsaved />
      <UnstoredDesigns />
    </>
  );
}
