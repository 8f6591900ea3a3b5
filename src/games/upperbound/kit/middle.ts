import { allRolls, FACES } from '../../../core/dice.js';
import type { Art } from '../../../print/art/art.js';
import { diceRow, die } from '../../../print/art/dice.js';
import { HUES } from '../../../print/art/ink.js';
import type { Sketch } from '../../../print/art/sketch.js';
import { box } from '../../../print/geometry.js';
import type { Studio } from '../../../print/studio.js';
import { DICE_IN_ROLL, DICE_IN_TARGET, targetOf } from '../dice.js';
import type { Rules } from '../rules.js';
import { HUE, SPECIAL_ROLLS } from './look.js';

/** The middle is designed at this size, and scaled to the loop. */
export const MIDDLE = 136;
/** The side of a box on the target strip, which the target marker must fit. */
export const TARGET_BOX = 14.4;
const TABLE_CELL = 10.4;
const HIGHEST_SUM = 6 * DICE_IN_ROLL;

function heading(studio: Studio, sketch: Sketch, key: string, x: number, y: number, width: number): void {
  sketch.fit(studio.phrase(key), box(x, y, width, 6), {
    size: 13,
    face: 'bold',
    colour: studio.ink.heading(HUE),
    what: 'a heading on the board',
  });
}

/** Targets that a sum can reach are bold, and the others pale. */
function targetBox(studio: Studio, sketch: Sketch, target: number, x: number, y: number, side: number): void {
  const { ink } = studio;
  const reachable = target >= DICE_IN_ROLL && target <= HIGHEST_SUM;
  const plate = studio.once(`target ${reachable} ${side}`, () =>
    studio
      .sketch(side, side)
      .rect(
        box(0.35, 0.35, side - 0.7, side - 0.7),
        { fill: ink.tint(HUES.gold, reachable ? 0.26 : 0.08), stroke: ink.line(HUES.gold, 0.8) },
        1.3,
      )
      .done(),
  );
  sketch.put(plate, x, y).label(String(target), x + side / 2, y + side / 2, {
    size: side * 1.22,
    face: reachable ? 'bold' : 'regular',
    align: 'middle',
  });
}

function targetTable(studio: Studio): Art {
  const sketch = studio.sketch(7 * TABLE_CELL, 7 * TABLE_CELL);
  sketch.label('×', TABLE_CELL / 2, TABLE_CELL / 2, { size: 16, face: 'bold', align: 'middle' });
  for (const face of FACES) {
    const along = (face + 0.5) * TABLE_CELL;
    sketch.stamp(die(studio, face), along, TABLE_CELL / 2, 8).stamp(die(studio, face), TABLE_CELL / 2, along, 8);
    for (const other of FACES)
      targetBox(studio, sketch, targetOf([face, other]), face * TABLE_CELL, other * TABLE_CELL, TABLE_CELL);
  }
  return sketch.done();
}

function targetStrip(studio: Studio): Art {
  const targets = [...new Set(allRolls(DICE_IN_TARGET).map(targetOf))].sort((a, b) => a - b);
  const perRow = targets.length / 2;
  const sketch = studio.sketch(perRow * TARGET_BOX, 2 * TARGET_BOX);
  for (const [index, target] of targets.entries()) {
    targetBox(
      studio,
      sketch,
      target,
      (index % perRow) * TARGET_BOX,
      Math.floor(index / perRow) * TARGET_BOX,
      TARGET_BOX,
    );
  }
  return sketch.done();
}

/** The target table, the special rolls and the strip to mark the target on. */
export function middle(studio: Studio, rules: Rules): Art {
  const sketch = studio.sketch(MIDDLE, MIDDLE);
  const strip = targetStrip(studio);
  const left = (MIDDLE - strip.width) / 2;
  const right = left + 7 * TABLE_CELL + 7;
  const width = MIDDLE - left - right;
  heading(studio, sketch, 'board-table', left, 3, 7 * TABLE_CELL);
  sketch
    .put(targetTable(studio), left, 11)
    .fit(studio.phrase('board-pale'), box(left, 84.6, 7 * TABLE_CELL, 4.6), { size: 8.5, colour: studio.ink.soft });
  heading(studio, sketch, 'board-special', right, 3, width);
  const specials = Object.entries(SPECIAL_ROLLS).filter(([name]) => name !== 'even' || rules.swap !== 'off');
  for (const [index, [name, dice]] of specials.entries()) {
    const top = 12 + index * 24.6;
    sketch
      .put(diceRow(studio, dice), right, top, { scale: 0.85 })
      .fit(studio.phrase(`special-${name}`), box(right, top + 9.4, width, 5), {
        size: 11.5,
        face: 'bold',
        what: 'a special roll',
      })
      .fit(
        studio.phrase(`special-${name}-effect`, { nearest: rules.swap === 'nearest' }),
        box(right, top + 14.2, width, 5.4),
        { size: 10.5, what: 'a special roll' },
      );
  }
  heading(studio, sketch, 'board-strip', left, 93, strip.width);
  return sketch.put(strip, left, 101).done();
}
