import { GAMES } from '../games/index.js';
import { newSave } from '../referee/save-file.js';
import { startPage } from '../web/page/page.js';
import { directConnection } from '../web/room/direct.js';
import { loadPlayable } from '../web/room/host.js';
import { Room } from '../web/room/room.js';
import { SHELF } from '../web/shelf-names.js';
import { loadArtist } from './artist.js';
import { offerDesign, offeredDesign, packedDesign } from './design.js';
import { SCREENS } from './screens.js';
import { shelfUrl } from './shelf.js';

async function start(): Promise<void> {
  offerDesign(packedDesign());
  const room = new Room({
    games: await Promise.all(GAMES.map(loadPlayable)),
    store: {
      start: (game, setup) => newSave(game, setup, new Date()).sitting,
      resume() {
        throw new Error('No game is kept.');
      },
      list: () => [],
      idOf: () => undefined,
      latest: () => undefined,
    },
    get defaults() {
      return offeredDesign() ?? {};
    },
    loadArtist,
  });
  startPage({
    connection: directConnection(room),
    fontUrl: (name) => shelfUrl(SHELF.pageFont(name), 'font/woff2'),
    screens: SCREENS,
  });
}

void start();
