import type { JSX } from 'preact';
import { usePage } from '../../web/page/context.js';
import { telling } from '../games/use-games.js';
import { PickButton } from '../open-files.js';
import { lastDrop, openDesignFiles } from './open.js';

/** Takes a design with its deck and pictures, all at once or a file at a time. */
export function DesignPicker(): JSX.Element {
  const { client } = usePage();
  const drop = lastDrop.use();
  const open = (path: string): Promise<void> =>
    telling(client, async () => drop && client.tell((await openDesignFiles(drop.files, path)).remarks.join(' ')));
  return (
    <section class="own-design" aria-label="Your own design">
      <h3>Your own design</h3>
      <p class="hint">
        Choose a design file with its deck and pictures, or drop them, their folder or its zip here. A deck or a picture
        alone goes into the current design.
      </p>
      {drop && (
        <label>
          File to open, of the {drop.paths.length} that came
          <select value={drop.path} onChange={({ currentTarget }) => open(currentTarget.value)}>
            {drop.paths.map((path) => (
              <option key={path}>{path}</option>
            ))}
          </select>
        </label>
      )}
      <div class="side-by-side">
        <PickButton label="Files to open">Choose files</PickButton>
        <PickButton label="Folder to open" folder>
          Choose a folder
        </PickButton>
      </div>
    </section>
  );
}
