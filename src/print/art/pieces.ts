import { PAWNS, type Pawn } from '../../core/players/pawns.js';
import { box, shrunk } from '../geometry.js';
import type { Piece } from '../kit.js';
import type { Studio } from '../studio.js';
import { SMALLEST_TYPE } from '../text/fit.js';
import type { Art } from './art.js';
import { HUES, mixed, type Paint } from './ink.js';
import { segment } from './paths.js';
import { PAWN_SHAPES } from './pawn-shapes.js';
import type { Sketch } from './sketch.js';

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

/** A strip that folds into a tent with a square foot and this art on both sides: tab, face, face, tab. */
export function standee(studio: Studio, face: Art, alt: string): Piece {
  const { width: side, height: tall } = face;
  const tab = side * 0.8;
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

/** A plain pawn, for a game with no figures of its own. */
export function standingPawn(studio: Studio, pawn: Pawn, side: number): Piece {
  const { ink } = studio;
  const name = pawnName(studio, pawn);
  const tall = side * 1.5;
  // The shape is what tells pawns apart, so if they are too narrow for any name, all go without.
  const named = PAWNS.every((other) => studio.measure(pawnName(studio, other), SMALLEST_TYPE, 'bold') <= side * 0.92);
  const panel = studio
    .sketch(side, tall)
    .rect(shrunk({ width: side, height: tall }, side * 0.06), { fill: ink.tint(pawn.colour, 0.22) }, side * 0.1)
    .stamp(pawnMark(studio, pawn), side / 2, tall * (named ? 0.38 : 0.5), side * 0.68);
  if (named)
    panel.fit(name, box(side * 0.04, tall * 0.68, side * 0.92, tall * 0.27), {
      size: side * 0.66,
      face: 'bold',
      align: 'middle',
    });
  return { ...standee(studio, panel.done(), name), id: pawn.name.toLowerCase() };
}
