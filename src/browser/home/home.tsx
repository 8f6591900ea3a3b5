import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Game } from '../../core/game.js';
import { GAMES } from '../../games/index.js';
import { usePage } from '../../web/page/context.js';
import { useLoaded } from '../../web/page/loading.js';
import { undress } from '../../web/page/look.js';
import { SaveRow } from '../../web/page/sheets/games.js';
import type { SavedGame } from '../../web/protocol.js';
import { SHELF } from '../../web/shelf-names.js';
import { useCurrentDesign } from '../designs/store.js';
import { useStoredRoom } from '../games/use-games.js';
import { InstallNote, NewVersion } from '../install/install-note.js';
import { OpenSaveButton } from '../open-files.js';
import { textFromShelf } from '../shelf.js';
import { AgainstBots } from './against-bots.js';
import { Cover } from './cover.js';
import { DesignNote } from './design-note.js';

function About(): JSX.Element {
  return (
    <>
      <p>
        These are paper games. Print a kit, cut it out and find some dice. Then play on the table, and tap in what you
        roll: the app does the sums and knows the rules.
      </p>
      <p>All of it is in this one page. It sends nothing anywhere, and your games stay in this browser.</p>
      {GAMES.map(({ game: { title, credit } }) => (
        <p key={title}>
          <a href={credit.url} target="_blank" rel="noreferrer">
            {title}
          </a>{' '}
          is by {credit.author} ({credit.licence}).
        </p>
      ))}
      <p>
        The wording, the art and the marked rulings are printplay’s. The drawings are from game-icons.net (CC BY 3.0).
      </p>
      <details>
        <summary>Credits and licences</summary>
        <pre class="licences">{textFromShelf(SHELF.notices)}</pre>
      </details>
    </>
  );
}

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
  const { from, now } = useCurrentDesign();
  const isShown = sheets.stack.length === 0;
  useLayoutEffect(() => {
    if (isShown) undress();
  }, [isShown]);
  const isFirst = ({ id }: Game): number => Number(from !== 'edition' && id === now.game);
  const games = GAMES.map(({ game }) => game).sort((a, b) => isFirst(b) - isFirst(a));
  const saves = store.list();
  const latest = saves.slice(0, 1).filter(({ finished }) => !finished);
  const isLasting = useLoaded(() => navigator.storage?.persisted?.().catch(() => false), saves.length);
  return (
    <div class="home">
      <NewVersion />
      {store.failure && <p class="advice">{store.failure} You can play, but a game is kept only if you download it.</p>}
      <Saves title="Go on playing" saves={latest} />
      {latest.length === 0 && from === 'edition' && (
        <p class="lead">Print a game, play it at your table, and let this page be the referee.</p>
      )}
      <button type="button" class="primary solo" onClick={() => sheets.open('Play against bots', <AgainstBots />)}>
        Play against bots <small>Learn a game here and now, with no kit</small>
      </button>
      <DesignNote />
      <div class="covers">
        {games.map((game) => (
          <Cover key={game.id} game={game} />
        ))}
      </div>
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
