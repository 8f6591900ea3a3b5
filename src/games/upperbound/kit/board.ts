import { range } from '../../../core/lists.js';
import type { Art, Picture } from '../../../print/art/art.js';
import { HUES, WHITE } from '../../../print/art/ink.js';
import { through } from '../../../print/art/paths.js';
import type { Sketch } from '../../../print/art/sketch.js';
import { box, type Size, shrunk } from '../../../print/geometry.js';
import type { BoardPlan } from '../../../print/kit.js';
import type { Studio } from '../../../print/studio.js';
import type { Rules } from '../rules.js';
import { ICONS } from './icons.js';
import { emblem, HUE } from './look.js';
import { BAND, loopSide, type SpaceShape, spaceShape } from './loop.js';
import { MIDDLE, middle } from './middle.js';

/** Room for the width of the outermost line. */
const EDGE = 0.35;
const HEAD = 27;
const FOOT = 31;

export function boardSize(rules: Rules, cell: number): Size {
  const side = loopSide(rules.spaces, cell) + 2 * EDGE;
  return { width: side, height: side + HEAD + FOOT };
}

/** How much the middle's design is enlarged on a loop of this side. */
export function middleScale(side: number): number {
  return (side - 2 * BAND - 8) / MIDDLE;
}

function markOrigin(studio: Studio, sketch: Sketch, { centre }: SpaceShape): void {
  sketch
    .stamp(studio.icon(ICONS.flag, HUES.night), centre.x + 0.8, centre.y - 4.6, 9)
    .fit(studio.phrase('origin'), box(centre.x - 11, centre.y + 1.6, 22, 8.4), {
      size: 10,
      face: 'bold',
      align: 'middle',
      what: 'the origin',
    });
}

/** An arrow on the line to the next space, or inside a space that is too short for one. */
function markDirection(
  studio: Studio,
  sketch: Sketch,
  { near, heading, length, exit, isCorner }: SpaceShape,
  roomy: boolean,
): void {
  if (!roomy) {
    const { x, y } = isCorner ? near(exit - 2.8, 8.6) : near(0, 8.6);
    sketch.stamp(studio.icon(ICONS.chevron, HUE), x, y, Math.min(4.5, length * 0.55), heading);
    return;
  }
  const { x, y } = near(exit, 0);
  const badge = studio.once('pointer', () =>
    studio
      .sketch(7, 7)
      .circle(3.5, 3.5, 3.1, { fill: WHITE, stroke: studio.ink.line(HUES.night, 0.75), width: 0.3 })
      .stamp(studio.icon(ICONS.chevron, HUE), 3.6, 3.5, 4.4)
      .done(),
  );
  sketch.place(badge, x, y, { turn: heading });
}

/** The band of numbered spaces. A `small` one, for a screen, has no words on the origin. */
export function drawLoop(studio: Studio, rules: Rules, side: number, small = false): Art {
  const { ink } = studio;
  const sketch = studio.sketch(side, side);
  // The first side is never the shorter, so its spaces are the smallest.
  const smallest = spaceShape(rules.spaces, side, 1).length;
  const roomy = smallest >= 20;
  const pointers = studio.sketch(side, side);
  for (const space of range(0, rules.spaces - 1)) {
    const shape = spaceShape(rules.spaces, side, space);
    const { outline, near, isCorner } = shape;
    // The track deepens in tone towards the finish.
    const fill =
      space === 0
        ? ink.tint(HUES.gold, 0.38)
        : ink.tint(HUES.sky, (space % 2 === 0 ? 0.24 : 0.1) + (0.16 * space) / rules.spaces);
    sketch.path(through(outline, true), { fill, stroke: ink.line(HUES.night, 0.75), width: 0.3 });
    if (space === 0 && !small) markOrigin(studio, sketch, shape);
    else {
      const { x, y } = near(0, isCorner || roomy ? 0 : -4.5);
      sketch.label(String(space), x, y, {
        size: isCorner ? 26 : Math.min(26, smallest * (roomy ? 1.2 : 1.5)),
        face: 'bold',
        colour: ink.heading(HUE),
        align: 'middle',
      });
    }
    markDirection(studio, pointers, shape, roomy);
  }
  sketch.put(pointers.done(), 0, 0);
  const rim = { stroke: ink.line(HUES.night), width: 0.7 };
  return sketch
    .rect(box(0, 0, side, side), rim)
    .rect(shrunk({ width: side, height: side }, BAND), rim)
    .done();
}

/** The round in four steps, under the loop. */
function roundSteps(studio: Studio, rules: Rules, width: number): Art {
  const { ink } = studio;
  const sketch = studio.sketch(width, FOOT - 5);
  const pitch = (width + 3) / 4;
  const facts = { swaps: rules.swap !== 'off', losersBack: rules.losers === 'back' };
  for (const step of range(1, 4)) {
    const plate = box((step - 1) * pitch + 0.15, 0.15, pitch - 3.3, sketch.height - 0.3);
    sketch
      .rect(plate, { fill: ink.tint(HUES.sky, 0.1), stroke: ink.line(HUE, 0.5) }, 2.2)
      .circle(plate.x + 5.2, 5.4, 2.9, ink.solid(HUE))
      .label(String(step), plate.x + 5.2, 5.4, { size: 11, face: 'bold', colour: ink.reversed, align: 'middle' })
      .fit(studio.phrase(`step-${step}`, facts), box(plate.x + 9.6, 2.2, plate.width - 11, 6.4), {
        size: 12,
        face: 'bold',
        what: 'a step',
      })
      .fit(studio.phrase(`step-${step}-text`, facts), box(plate.x + 2.6, 10.4, plate.width - 5, plate.height - 11.6), {
        size: 10.5,
        atTop: true,
        what: 'a step',
      });
  }
  return sketch.done();
}

export function board(studio: Studio, rules: Rules, { cell }: BoardPlan): Picture {
  const { width, height } = boardSize(rules, cell);
  const side = loopSide(rules.spaces, cell);
  const art = studio
    .sketch(width, height)
    .put(emblem(studio), 0, 1, { scale: 1.05 })
    .fit(rules.title, box(25, 1, width - 26, 13), { size: 32, face: 'logo', shortenAt: 12, what: 'the title' })
    .fit(studio.phrase('board-goal', { spaces: rules.spaces }), box(25, 14.6, width - 26, 7), {
      size: 12,
      colour: studio.ink.soft,
    })
    .put(drawLoop(studio, rules, side), EDGE, HEAD + EDGE)
    .place(middle(studio, rules), width / 2, HEAD + width / 2, { scale: middleScale(side) })
    .put(roundSteps(studio, rules, width), 0, height - FOOT + 5)
    .done();
  return { art, alt: studio.phrase('board-alt', { spaces: rules.spaces }) };
}
