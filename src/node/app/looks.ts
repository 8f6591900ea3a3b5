import { demandRules } from '../../core/rules.js';
import { GAMES } from '../../games/index.js';
import { SHELF } from '../../web/shelf-names.js';
import { loadArtist } from '../server/art.js';
import { shelved } from './shelf.js';

/** The first screen's pictures are drawn here, so that the page shows them without running any print code. */
export async function looksShelf(): Promise<string[]> {
  const looks = GAMES.map(async ({ game }) => {
    const artist = await loadArtist(game);
    return [
      shelved(SHELF.marks(game.id), JSON.stringify(artist.marks)),
      shelved(SHELF.cover(game.id), await artist.board(demandRules(game), game.players.min)),
    ];
  });
  return (await Promise.all(looks)).flat();
}
