import type { Game } from '../core/game.js';
import type { Artist } from '../web/room/host.js';
import { QUICK_PRESS } from './print/press.js';

export async function loadArtist({ id }: Game): Promise<Artist> {
  return {
    marks: await QUICK_PRESS.run('marks', id),
    board: (rules, players) => QUICK_PRESS.run('board', id, rules, players),
  };
}
