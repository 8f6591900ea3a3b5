import { range } from '../../../../core/lists.js';
import type { Pawn } from '../../../../core/players/pawns.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { drawNumber } from '../../../../print/art/numerals.js';
import { blank, pawnName } from '../../../../print/art/pieces.js';
import { type Box, box, centreOf, shrunk } from '../../../../print/geometry.js';
import type { Piece } from '../../../../print/kit.js';
import type { Studio } from '../../../../print/studio.js';
import { PALETTE } from '../palette.js';
import { animal } from '../woodland/animals.js';
import { inked } from '../woodland/brushwork.js';
import { cottage } from '../woodland/landmarks.js';
import { woods } from '../woodland/woods.js';

/** The side of an energy token. */
export const TOKEN = 13;
/** The track counts to one less than this, and then has a cell for each time round. */
const LAP = 20;
const MAT = { width: 98, height: 80 };
const TRACK = { x: 3.15, y: 31.6, cell: 13.1, across: 7 };
const GROUND = 28;
/** The side of the place for a carried key. A larger key lies over it. */
const KEY_PLACE = 17;

function cellOf(index: number): Box {
  const { x, y, cell, across } = TRACK;
  return box(x + (index % across) * cell, y + Math.floor(index / across) * cell, cell, cell);
}

/** All that the mats have in common. */
function track(studio: Studio): Art {
  return studio.once('energy track', () => {
    const { ink } = studio;
    const sketch = studio.sketch(MAT.width, MAT.height);
    for (const energy of range(0, LAP)) {
      const cell = cellOf(energy);
      const { x, y } = centreOf(cell);
      const strength = energy === LAP ? 0.5 : energy % 5 === 0 ? 0.26 : 0.08;
      sketch
        .rect(cell, { ...inked(studio, PALETTE.brass, strength), stroke: ink.line(PALETTE.sepia, 0.7) })
        .circle(
          x,
          y,
          5.2,
          ink.mode === 'low' ? {} : { fill: WHITE, stroke: ink.line(PALETTE.brass, 0.8), width: 0.25 },
        );
    }
    for (const energy of range(0, LAP - 1)) drawNumber(studio, sketch, energy, centreOf(cellOf(energy)), 15);
    const place = box(MAT.width - KEY_PLACE - 5, 11.6, KEY_PLACE, KEY_PLACE);
    const foot = cellOf(LAP).y + TRACK.cell;
    return sketch
      .fit(`+${LAP}`, shrunk(cellOf(LAP), 2), { size: 13, face: 'numerals', align: 'middle' })
      .rect(place, { ...inked(studio, PALETTE.parchment, 1, 0.25), dash: '.9 .7' }, 1.5)
      .fit(studio.phrase('mat-key'), shrunk(place, 1), { size: 8.5, face: 'italic', align: 'middle', colour: ink.soft })
      .fit(studio.phrase('energy-track', { lap: LAP, last: LAP - 1 }), box(4, foot + 0.4, MAT.width - 8, 5.6), {
        size: 8,
        leading: 1,
        align: 'middle',
        what: 'the energy track',
      })
      .done();
  });
}

/** A player's own corner of the wood, with a track for their energy and a place for their key. */
export function mat(studio: Studio, pawn: Pawn): Piece {
  const { ink } = studio;
  const name = pawnName(studio, pawn);
  const plate = box(42, 21, 31, 7.6);
  const art = blank(studio, MAT.width, MAT.height)
    .path(`M2 ${GROUND - 10}q24-4 47-1.5t47-1V${TRACK.y + 3}H2Z`, { fill: ink.tint(PALETTE.leaf, 0.28) })
    .put(woods(studio, { width: 76, height: 17 }, pawn.name.charCodeAt(0)), 19, 3)
    .stamp(cottage(studio, pawn.colour), 33, GROUND - 6, 14)
    .frame(animal(studio, pawn), box(5, 6, 21, GROUND - 4.6), { align: { y: 1 } })
    .rect(plate, inked(studio, PALETTE.parchment, 1, 0.3), 1.6)
    .fit(name, shrunk(plate, 0.9), { size: 14, face: 'logo', align: 'middle', shortenAt: 6, what: "a pawn's name" })
    .rect(shrunk(MAT, 2), { stroke: ink.line(pawn.colour), width: ink.mode === 'low' ? 0.4 : 0.9 }, 2)
    .put(track(studio), 0, 0)
    .done();
  return { art, alt: studio.phrase('mat-alt', { name }), id: pawn.name.toLowerCase() };
}
