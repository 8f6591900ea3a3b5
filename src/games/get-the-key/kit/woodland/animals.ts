import type { Pawn } from '../../../../core/players/pawns.js';
import type { Art } from '../../../../print/art/art.js';
import { mixed, WHITE } from '../../../../print/art/ink.js';
import { box } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { PALETTE } from '../palette.js';

/** The animal is what tells pawns apart without colour. The last two are for players named Teal or Grey. */
const ANIMALS: Readonly<Record<Pawn['name'], string>> = {
  Red: 'fox',
  Blue: 'barn-owl',
  Green: 'frog',
  Yellow: 'duck',
  Purple: 'rabbit',
  Orange: 'squirrel',
  Teal: 'heron',
  Grey: 'badger',
};

/** A player's animal, with a longer side of 100. It hides what is behind it. */
export function animal(studio: Studio, pawn: Pawn): Art {
  const { ink } = studio;
  const stroke = ink.line(mixed(pawn.colour, 0.3, PALETTE.text));
  const fill = ink.shade(pawn.colour, 0.8);
  return studio.drawing(ANIMALS[pawn.name], { rim: { stroke, width: 3.8 }, under: WHITE, fill, stroke, width: 0.6 });
}

/** The animal on a disc of 20, ringed in its colour. */
export function medallion(studio: Studio, pawn: Pawn): Art {
  return studio.once(`medallion ${pawn.name}`, () => {
    const { ink } = studio;
    return studio
      .sketch(20, 20)
      .circle(10, 10, 9.7, { fill: ink.tint(pawn.colour, 1) ?? WHITE, stroke: ink.line(PALETTE.sepia), width: 0.5 })
      .circle(10, 10, 7.9, { fill: WHITE, stroke: ink.line(pawn.colour), width: 0.5 })
      .frame(animal(studio, pawn), box(3.9, 3.7, 12.2, 12.2))
      .done();
  });
}
