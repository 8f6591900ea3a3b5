import { PAWNS } from '../../core/players/pawns.js';
import type { Art } from '../../print/art/art.js';
import { pawnMark } from '../../print/art/pieces.js';
import type { PrintHost } from '../../print/host.js';
import type { Kit } from '../../print/kit.js';
import { openStudio } from '../../print/studio.js';
import { writeSvg } from '../../print/writers/svg.js';
import type { Artist } from './host.js';

/** The same art as the paper. This brings in the print stack, so a host loads it only when a page first asks. */
export function artistOf(gameId: string, kit: Kit, host: PrintHost): Artist {
  const studio = openStudio(gameId, { ink: 'colour', host }, kit);
  const svg = (art: Art | undefined): string => (art ? writeSvg({ art, alt: '' }, 'clear') : '');
  return {
    marks: {
      emblem: svg(kit.emblem(studio)),
      pawns: PAWNS.map((pawn) => svg(kit.pawn?.(studio, pawn) ?? pawnMark(studio, pawn))),
      hasFigures: kit.pawn !== undefined,
    },
    board: async (rules, players) => new Blob([svg(kit.scene?.(studio, rules, players))], { type: 'image/svg+xml' }),
  };
}
