import type { Game } from '../core/game.js';
import { GAMES } from '../games/index.js';
import { loadLook } from '../web/page/look.js';
import { painted } from '../web/page/taps/timing.js';
import type { Connection, Marks } from '../web/protocol.js';
import { directConnection } from '../web/room/direct.js';
import type { Artist } from '../web/room/host.js';
import { loadPlayable } from '../web/room/host.js';
import { Room } from '../web/room/room.js';
import { SHELF } from '../web/shelf-names.js';
import { designToPlay, startingWith } from './designs/playing.js';
import { BrowserStore } from './games/store.js';
import { StoredRoom } from './games/stored-room.js';
import { SHARED_WORKER } from './print/print-worker.js';
import { jsonFromShelf } from './shelf.js';

/** The marks were drawn by the command, so no print code runs until a board is wanted. */
async function loadArtist({ id }: Game): Promise<Artist> {
  const marks = jsonFromShelf<Marks>(SHELF.marks(id));
  if (marks === undefined) throw new Error(`The marks of ${id} are not in this page.`);
  return {
    marks,
    board: (rules, players) => painted().then(() => SHARED_WORKER.run('board', id, rules, players)),
  };
}

/** Runs a room inside this page, and gives the connection that the page uses in place of a server's. */
export async function openRoom(): Promise<{ readonly stored: StoredRoom; readonly connection: Connection }> {
  const store: BrowserStore = new BrowserStore((game, { rules }, { isRematch }) =>
    isRematch ? stored.journal?.design : startingWith(game, rules),
  );
  const room = new Room({
    games: await Promise.all(GAMES.map(loadPlayable)),
    store,
    defaults: {},
    designFor: (game, edition) => designToPlay(game, stored.journal ?? store.journalOf(store.latest()), edition),
    loadArtist,
  });
  const stored: StoredRoom = new StoredRoom(room, store);
  const direct = directConnection(room);
  await Promise.all([stored.open(), ...GAMES.map(({ game }) => loadLook(direct, game.id))]);
  const connection: Connection = {
    ...direct,
    follow(receive, report) {
      stored.follow(receive);
      report('live');
    },
    ask: (name, ...about) =>
      name === 'lobby' ? stored.stockLobby().then(() => direct.ask(name, ...about)) : direct.ask(name, ...about),
    send: (change) => stored.send(change),
  };
  return { stored, connection };
}
