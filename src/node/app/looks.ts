import { GAMES } from '../../games/index.js';
import { openStudio } from '../../print/studio.js';
import { writeSvg } from '../../print/writers/svg.js';
import { artistOf } from '../../web/room/artist.js';
import { SHELF } from '../../web/shelf-names.js';
import { nodeHost } from '../print/host.js';
import { shelved } from './shelf.js';

/** The first screen's pictures are drawn here, so that the page shows them without running any print code. */
export async function looksShelf(): Promise<string[]> {
  const host = nodeHost();
  const looks = GAMES.map(async ({ game, kit: loadKit }) => {
    const kit = await loadKit();
    const art = (kit.poster ?? kit.emblem)(openStudio(game.id, { ink: 'colour', host }, kit));
    return [
      shelved(SHELF.marks(game.id), JSON.stringify(artistOf(game.id, kit, host).marks)),
      shelved(SHELF.cover(game.id), writeSvg({ art, alt: '' })),
    ];
  });
  return (await Promise.all(looks)).flat();
}
