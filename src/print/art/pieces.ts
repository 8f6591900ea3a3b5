import type { Pawn, PawnShape } from '../../core/players/pawns.js';
import { box } from '../geometry.js';
import type { Piece, PieceGroup } from '../kit.js';
import type { Facts } from '../prose/templates.js';
import type { Studio } from '../studio.js';
import type { Art } from './art.js';
import { HUES, mixed, type Paint } from './ink.js';
import { segment } from './paths.js';
import type { Sketch } from './sketch.js';

const PAWN_SHAPES: Readonly<Record<PawnShape, string>> = {
  circle: 'M12 2a10 10 0 1 0 0 20a10 10 0 1 0 0-20z',
  square: 'M3 3h18v18H3z',
  triangle: 'M12 2l11 19H1z',
  star: 'M12 1l3.3 7.3 7.9.8-5.9 5.4 1.7 7.8-7-4-7 4 1.7-7.8L.8 9.1l7.9-.8z',
  diamond: 'M12 .8l10 11.2-10 11.2L2 12z',
  cross: 'M8.3 2h7.4v6.3H22v7.4h-6.3V22H8.3v-6.3H2V8.3h6.3z',
  heart: 'M12 22C6 17 1.5 13.2 1.5 8.2 1.5 2.4 9.4 .8 12 6.4 14.6 .8 22.5 2.4 22.5 8.2 22.5 13.2 18 17 12 22z',
  moon: 'M19.5 4A10.3 10.3 0 1 0 19.5 20 8.3 8.3 0 1 1 19.5 4z',
};

export function cutLine({ ink }: Studio): Paint {
  return { stroke: ink.faint, width: 0.15 };
}

export function foldLine({ ink }: Studio): Paint {
  return { stroke: ink.soft, width: 0.18, dash: '0.9 0.7' };
}

/** A blank piece: its tint and the line to cut along. */
export function blank(studio: Studio, width: number, height: number, fill?: string): Sketch {
  return studio.sketch(width, height).rect(box(0, 0, width, height), { ...cutLine(studio), fill });
}

/** A player's shape. The dark outline keeps yellow visible, and every shape clear in a photocopy. */
export function pawnMark(studio: Studio, pawn: Pawn): Art {
  const { ink } = studio;
  if (ink.mode === 'low')
    return studio.icon(PAWN_SHAPES[pawn.shape], { stroke: mixed(pawn.colour, 0.8, HUES.night), width: 1.8 });
  return studio.icon(PAWN_SHAPES[pawn.shape], {
    fill: ink.solid(pawn.colour).fill,
    stroke: ink.line(HUES.night),
    width: 1.3,
  });
}

export function pawnName(studio: Studio, pawn: Pawn): string {
  return studio.phrase(`pawn-${pawn.name.toLowerCase()}`);
}

/** A strip that folds into a tent with this art on both sides: tab, face, face, tab. The tabs make its foot. */
export function standee(studio: Studio, face: Art, alt: string, deepestFoot = Number.POSITIVE_INFINITY): Piece {
  const { width: side, height: tall } = face;
  const tab = Math.min(side * 0.8, deepestFoot);
  const folds = [tab, tab + tall, tab + 2 * tall].map((y) => segment(0, y, side, y)).join('');
  const art = studio
    .sketch(side, 2 * (tab + tall))
    .place(face, side / 2, tab + tall / 2, { turn: 180 })
    .place(face, side / 2, tab + tall * 1.5)
    .path(folds, foldLine(studio))
    .rect(box(0, 0, side, 2 * (tab + tall)), cutLine(studio))
    .done();
  return { art, alt, flat: face };
}

/** Pieces under a phrase and its `-note`. */
export function pieceGroup(
  studio: Studio,
  kind: string,
  phrase: string,
  pieces: readonly Piece[],
  facts?: Facts,
): PieceGroup {
  return { kind, heading: studio.phrase(phrase), note: studio.phrase(`${phrase}-note`, facts), pieces };
}
