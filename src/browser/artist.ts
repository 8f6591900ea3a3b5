import type { Game } from '../core/game.js';
import { entryOf } from '../games/index.js';
import type { Artist } from '../web/room/host.js';

export async function loadArtist(game: Game): Promise<Artist> {
  const [{ artistOf }, { PAGE_PRINT_HOST }, kit] = await Promise.all([
    import('../web/room/artist.js'),
    import('./print-host.js'),
    entryOf(game).kit(),
  ]);
  return artistOf(game.id, kit, PAGE_PRINT_HOST);
}
