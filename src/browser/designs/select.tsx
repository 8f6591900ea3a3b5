import type { JSX } from 'preact';
import { EDITIONS, type Edition, offeredEditions } from '../../core/design/editions.js';
import { demand } from '../../core/problem.js';
import { capitalised } from '../../core/words/phrases.js';
import { findGame, GAMES } from '../../games/index.js';
import { EDITION_DESIGNS, gameOf, type KeptDesign, nameOf } from './design.js';
import { designs, latestOf, switchTo, useDesigns } from './store.js';

const SOURCES = { own: 'yours', files: 'from files', link: 'from a link', app: 'from the app' } as const;

/** Its name, with what tells it from an edition or from any other of that name. */
export function labelOf(design: KeptDesign): string {
  const { id, from, now } = design;
  if (from === 'edition') return `${gameOf(design).title}, ${now.reading?.design.edition} edition`;
  const namesakes = designs().all.filter((other) => nameOf(other) === nameOf(design));
  if (namesakes.length === 1) return nameOf(design);
  const alike = namesakes.filter((other) => other.from === from);
  const when = new Date(design.changed ?? 0).toLocaleString([], { dateStyle: 'medium', timeStyle: 'medium' });
  return `${nameOf(design)} (${SOURCES[from]}${alike.some((other) => other.id !== id) && design.changed ? `, ${when}` : ''})`;
}

/** Those of a game, in an order that a switch doesn't change. An edition that we no longer recommend shows only in use. */
function offered(game: string, all: readonly KeptDesign[], chosen: string): KeptDesign[] {
  const ofGame = all.filter(({ now }) => now.game === game);
  const editionOf = ({ now }: KeptDesign): Edition => now.reading?.design.edition ?? 'original';
  const editions = EDITION_DESIGNS.filter(({ now }) => now.game === game);
  const names = offeredEditions(editions.map(editionOf), ...editions.filter(({ id }) => id === chosen).map(editionOf));
  const own = ofGame.filter(({ from }) => from !== 'edition').sort((a, b) => labelOf(a).localeCompare(labelOf(b)));
  return [...own, ...editions.filter((design) => names.includes(editionOf(design)))];
}

interface Props {
  /** The id of the design that is shown, or of `other`. */
  readonly chosen: string;
  /** Only this game's designs are offered. */
  readonly game?: string;
  /** Something else that the screen can show. Choosing it leaves the current design as it is. */
  readonly other?: { readonly id: string; readonly label: string };
  onChoose?(id: string): void;
}

/** Names the design in use, and switches to another in one step. */
export function DesignSelect({ chosen, game, other, onChoose }: Props): JSX.Element {
  const { all } = useDesigns();
  function choose({ currentTarget: { value } }: { readonly currentTarget: HTMLSelectElement }): void {
    if (value !== other?.id) void switchTo(value);
    onChoose?.(value);
  }
  return (
    <label class="design-select">
      <span>Design</span>
      <select value={chosen} onChange={choose}>
        {other && <option value={other.id}>{other.label}</option>}
        {GAMES.filter((entry) => entry.game.id === (game ?? entry.game.id)).map(({ game: { id, title } }) => (
          <optgroup key={id} label={title}>
            {offered(id, all, chosen).map((design) => (
              <option key={design.id} value={design.id}>
                {labelOf(design)}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
    </label>
  );
}

export function Mistake({ of: { now } }: { readonly of: KeptDesign }): JSX.Element | null {
  if (now.mistake === undefined) return null;
  return (
    <div class="advice mistake" role="alert">
      <p class="said">{now.mistake}</p>
      <p class="hint">
        It can’t be printed or played until that is mended. Change it under Design, or drop the mended file.
      </p>
    </div>
  );
}

/** For the form that starts a game. */
export function GameDesignChoice({ game }: { readonly game: string }): JSX.Element {
  useDesigns();
  const design = latestOf(demand(findGame(game)));
  const edition = design.from === 'edition' && design.now.reading?.design.edition;
  return (
    <>
      <DesignSelect chosen={design.id} game={game} />
      {edition && (
        <p class="hint" aria-live="polite">
          {capitalised(EDITIONS[edition])}.{' '}
          {edition !== 'original' && `Play with the kit that is stamped “${edition}”.`}
        </p>
      )}
      <Mistake of={design} />
    </>
  );
}

/** Changes whenever a new game of any kind would start from something else. */
export function useDesignsStamp(): string {
  useDesigns();
  return GAMES.map(({ game }) => latestOf(game).now.stamp).join();
}
