import { type Dice, type Face, PIPS } from '../../core/dice.js';
import { box } from '../geometry.js';
import type { Studio } from '../studio.js';
import type { Art } from './art.js';
import { HUES, WHITE } from './ink.js';

const SIDE = 10;

/** A die set apart is dark with light pips, or has a heavy outline on low ink. */
export function die(studio: Studio, face: Face, apart = false): Art {
  return studio.once(`die ${face} ${apart}`, () => {
    const { ink } = studio;
    const body = apart ? ink.solid(HUES.blue, 1.3) : { fill: WHITE, stroke: ink.text, width: 0.55 };
    const sketch = studio.sketch(SIDE, SIDE).rect(box(0.5, 0.5, 9, 9), body, 2);
    for (const pip of PIPS[face]) {
      sketch.circle(2.8 + (pip % 3) * 2.2, 2.8 + Math.floor(pip / 3) * 2.2, 0.88, {
        fill: apart ? ink.reversed : ink.text,
      });
    }
    return sketch.done();
  });
}

/** Dice side by side, with any in `apart` after a gap. */
export function diceRow(studio: Studio, plain: Dice, apart: Dice = []): Art {
  const pitch = SIDE + 0.6;
  const gap = plain.length > 0 && apart.length > 0 ? 2.5 : 0;
  const sketch = studio.sketch((plain.length + apart.length) * pitch + gap - 0.6, SIDE);
  for (const [index, face] of plain.entries()) sketch.put(die(studio, face), index * pitch, 0);
  for (const [index, face] of apart.entries())
    sketch.put(die(studio, face, true), (plain.length + index) * pitch + gap, 0);
  return sketch.done();
}
