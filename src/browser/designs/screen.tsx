import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.js';
import { counted } from '../../core/words/phrases.js';
import { usePage } from '../../web/page/context.js';
import { useLoaded } from '../../web/page/loading.js';
import { gameName } from '../games/files.js';
import { telling } from '../games/use-games.js';
import { type KeptDesign, nameOf } from './design.js';
import { PACKED } from './held.js';
import { DesignPicker } from './picker.js';
import { labelOf } from './select.js';
import { deleteDesign, renameDesign, useDesigns } from './store.js';

const when = (time: string): string => new Date(time).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });

export function factsOf({ now, changed, versions, downloaded }: KeptDesign): string {
  const isBehind = downloaded?.stamp !== now.stamp;
  const facts = [
    changed && `changed ${when(changed)}`,
    versions.length > 0 && counted(versions.length, 'version'),
    downloaded ? `downloaded ${when(downloaded.time)}${isBehind ? ', and changed since' : ''}` : 'never downloaded',
    now.mistake !== undefined && 'has a mistake',
  ];
  return facts.filter(Boolean).join(' · ');
}

function DesignRow({ design }: { readonly design: KeptDesign }): JSX.Element {
  const { client } = usePage();
  const [isAsking, setAsking] = useState(false);
  const [typed, setTyped] = useState(design.name ?? '');
  const doing = (work: () => Promise<string>): Promise<void> => telling(client, async () => client.tell(await work()));
  function rename(event: SubmitEvent): void {
    event.preventDefault();
    void doing(async () => `It is now called ${nameOf(await renameDesign(design.id, gameName(typed)))}.`);
  }
  const remove = () => doing(() => deleteDesign(design.id).then(() => `${nameOf(design)} is deleted.`));
  return (
    <details class="kept-design">
      <summary>
        {labelOf(design)} <small>{factsOf(design)}</small>
      </summary>
      <form onSubmit={rename}>
        <label>
          Name in this app
          <input
            value={typed}
            placeholder={design.now.title}
            maxLength={LIMITS.nameCharacters}
            autocomplete="off"
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        <div class="side-by-side">
          <button type="submit">Rename</button>
          {design.id !== PACKED?.id && (
            <button type="button" aria-expanded={isAsking} onClick={() => setAsking(!isAsking)}>
              Delete…
            </button>
          )}
        </div>
        {isAsking && (
          <>
            <p class="advice">
              Its files and versions go for good. Its games stay, with their rules but not its pictures.
            </p>
            <button type="button" onClick={remove}>
              Delete for good
            </button>
          </>
        )}
      </form>
    </details>
  );
}

/** Renames, deletes and opens designs. */
export function DesignsScreen(): JSX.Element {
  const kept = useDesigns().all.filter(({ from }) => from !== 'edition');
  const isLasting = useLoaded(() => navigator.storage?.persisted?.().catch(() => false), kept.length);
  return (
    <>
      {kept.map((design) => (
        <DesignRow key={design.id} design={design} />
      ))}
      {kept.length === 0 && <p>Designs that you make or open are kept here, in this browser.</p>}
      {kept.length > 0 && !isLasting && (
        <p class="hint">This browser has not promised to keep designs for ever. Keep a copy of any that matters.</p>
      )}
      <DesignPicker />
    </>
  );
}
