import type { Game } from '../core/game.js';
import { painted } from '../web/page/taps/timing.js';
import type { Marks } from '../web/protocol.js';
import type { Artist } from '../web/room/host.js';
import { SHELF } from '../web/shelf-names.js';
import { SHARED_WORKER } from './print/print-worker.js';
import { jsonFromShelf } from './shelf.js';

/** The marks were drawn by the command, so no print code runs until a board is wanted. */
export async function loadArtist({ id }: Game): Promise<Artist> {
  const marks = jsonFromShelf<Marks>(SHELF.marks(id));
  if (marks === undefined) throw new Error(`The marks of ${id} are not in this page.`);
  return {
    marks,
    board: (rules, players) => painted().then(() => SHARED_WORKER.run('board', id, rules, players)),
  };
}
