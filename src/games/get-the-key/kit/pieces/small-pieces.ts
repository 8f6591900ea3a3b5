import { range } from '../../../../core/lists.js';
import type { Pawn } from '../../../../core/players/pawns.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { drawNumber } from '../../../../print/art/numerals.js';
import { polar, through } from '../../../../print/art/paths.js';
import { blank, pawnName } from '../../../../print/art/pieces.js';
import { box } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { energyIcon, ornateKey } from '../emblems.js';
import { PALETTE } from '../palette.js';
import { animal } from '../woodland/animals.js';
import { inked } from '../woodland/brushwork.js';
import { cottage } from '../woodland/landmarks.js';

/** A pawn's height, in widths. */
const PAWN_HEIGHT = 1.8;

/** The animal under an arch of its colour, over its name. */
export function pawnFace(studio: Studio, pawn: Pawn, side: number): Art {
  const { ink } = studio;
  const tall = side * PAWN_HEIGHT;
  const window = studio
    .sketch(10, 10 * PAWN_HEIGHT)
    .rect(box(0, 0, 10, 10 * PAWN_HEIGHT), { fill: ink.tint(pawn.colour, 0.92) })
    .path('M.7 17V5.3a4.3 4.3 0 0 1 8.6 0V17Z', inked(studio, PALETTE.parchment, 0.6))
    .path('M.8 10.8Q5 9.4 9.2 11V13.1H.8Z', { fill: ink.tint(PALETTE.leaf, 0.5) })
    .path('M.7 13.1H9.3', { stroke: ink.line(pawn.colour), width: 0.35 })
    .frame(animal(studio, pawn), box(1.3, 3.4, 7.4, 8.8), { align: { y: 1 } })
    .done();
  return studio
    .sketch(side, tall)
    .put(window, 0, 0, { scale: side / 10 })
    .fit(pawnName(studio, pawn), box(side * 0.075, side * 1.33, side * 0.85, side * 0.35), {
      size: side * 0.72,
      face: 'bold',
      align: 'middle',
      lines: 1,
      shortenAt: 6,
      what: "a pawn's name",
    })
    .done();
}

/** The animal at the door says whose it is without colour. */
export function homeMarker(studio: Studio, pawn: Pawn, side: number): Art {
  return blank(studio, side, side, studio.ink.tint(pawn.colour, 0.2))
    .stamp(cottage(studio, pawn.colour), side * 0.41, side * 0.43, side * 0.72)
    .frame(animal(studio, pawn), box(side * 0.46, side * 0.44, side * 0.48, side * 0.5), { align: { x: 1, y: 1 } })
    .done();
}

export function keyPiece(studio: Studio, number: number, side: number): Art {
  const sketch = blank(studio, side, side, studio.ink.tint(PALETTE.river, 0.2));
  sketch.stamp(ornateKey(studio), side * 0.5, side * 0.47, side * 1.02, 135);
  drawNumber(studio, sketch, number, { x: side * 0.19, y: side * 0.22 }, side * 1.05);
  return sketch.done();
}

/** A coin with a milled edge. */
export function energyCoin(studio: Studio): Art {
  return studio.once('energy coin', () => {
    // A hundred milled edges would be much of a low-ink sheet.
    if (studio.ink.mode === 'low') return studio.sketch(10, 10).stamp(energyIcon(studio), 5, 5, 7).done();
    const centre = { x: 5, y: 5 };
    const edge = range(0, 31).map((index) => polar(centre, index % 2 === 0 ? 4.9 : 4.45, index * 11.25));
    return studio
      .sketch(10, 10)
      .path(through(edge, true), { ...inked(studio, PALETTE.brass, 0.5, 0.15), stroke: studio.ink.line(PALETTE.bark) })
      .circle(5, 5, 3.7, { fill: WHITE })
      .stamp(energyIcon(studio), 5, 5, 6.2)
      .done();
  });
}
