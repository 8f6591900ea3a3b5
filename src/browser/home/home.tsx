import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { GAMES } from '../../games/index.js';
import { usePage } from '../../web/page/context.js';
import { useLoaded } from '../../web/page/loading.js';
import { undress } from '../../web/page/look.js';
import { SaveRow } from '../../web/page/sheets/games.js';
import type { SavedGame } from '../../web/protocol.js';
import { useOfferedDesign } from '../design.js';
import { OpenSaveButton } from '../games/open-saves.js';
import { useStoredRoom } from '../games/use-games.js';
import { InstallNote, NewVersion } from '../install/install-note.js';
import { About } from './about.js';
import { Cover } from './cover.js';
import { DesignNote } from './design-note.js';

function Saves({ title, saves }: { readonly title: string; readonly saves: readonly SavedGame[] }): JSX.Element | null {
  if (saves.length === 0) return null;
  return (
    <section class="saves">
      <h2>{title}</h2>
      {saves.map((save) => (
        <SaveRow key={save.id} save={save} changed={() => {}} />
      ))}
    </section>
  );
}

/** The first screen. Any change to the stored games redraws it. */
export function Home(): JSX.Element {
  const { sheets } = usePage();
  const { store } = useStoredRoom();
  const offered = useOfferedDesign();
  const isShown = sheets.stack.length === 0;
  useLayoutEffect(() => {
    if (isShown) undress();
  }, [isShown]);
  const games = GAMES.map(({ game }) => game).sort((a, b) => Number(b === offered?.game) - Number(a === offered?.game));
  const isChanged = offered !== undefined && offered.from !== 'app';
  const saves = store.list();
  const latest = saves.slice(0, 1).filter(({ finished }) => !finished);
  const isLasting = useLoaded(() => navigator.storage?.persisted?.().catch(() => false), saves.length);
  return (
    <div class="home">
      <NewVersion />
      {isChanged && <DesignNote />}
      {store.failure && <p class="advice">{store.failure} You can play, but a game is kept only if you download it.</p>}
      <Saves title="Go on playing" saves={latest} />
      {latest.length === 0 && !isChanged && (
        <p class="lead">Print a game, play it at your table, and let this page be the referee.</p>
      )}
      <div class="covers">
        {games.map((game) => (
          <Cover key={game.id} game={game} />
        ))}
      </div>
      {!isChanged && <DesignNote />}
      <Saves title="Saved games" saves={saves.slice(latest.length)} />
      {saves.length > 0 && !isLasting && !store.failure && (
        <p class="hint">This browser has not promised to keep games for ever. Download any that matters.</p>
      )}
      <div class="ends">
        <OpenSaveButton />
        <button type="button" onClick={() => sheets.open('About', <About />)}>
          About
        </button>
      </div>
      <InstallNote />
    </div>
  );
}
