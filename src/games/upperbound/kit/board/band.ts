import { at, range } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { drawNumber } from '../../../../print/art/numerals.js';
import { segment, through } from '../../../../print/art/paths.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { box, type Point, shrunk } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import type { Rules } from '../../declarations.js';
import { type Loop, type SpaceShape, spaceShape } from '../loop.js';
import { lined, outline } from '../paint.js';
import { NAVY, RED, SKY, SUN } from '../palette.js';
import { cloudSpace, gulls } from '../scenery/sky.js';
import { drawSigns, drawWeather, rulesAt } from './marks.js';

/** A space that is shorter than this share of the band's depth has no room for a cloud. */
const LEAST_FOR_CLOUD = 0.45;
/** The shares of the band's depth that a marked space's signs take, beside a cloud and beside a bar. */
const SIGNS = { cloud: 0.42, bar: 0.255 };

/** Points to the right. */
export function dart(studio: Studio): Art {
  return studio.once('dart', () => {
    const { ink } = studio;
    const shape = 'M1 .8L9.2 5L1 9.2L3.2 5Z';
    return studio.sketch(10, 10).path(shape, { stroke: WHITE, width: 1.6 }).path(shape, ink.solid(RED, 0.7)).done();
  });
}

/** The flag on the origin. */
export function chequeredFlag(studio: Studio): Art {
  return studio.once('flag', () => {
    const { ink } = studio;
    const strip = (x: number, y: number, across: number, down: number): string => {
      const wave = (along: number): Point => ({ x: 1.5 + along, y: 1.6 + y + 0.7 * Math.sin(along * 0.6 + 3) });
      const top = range(0, across * 2).map((step) => wave(x + step / 2));
      return through([...top, ...top.map((point) => ({ ...point, y: point.y + down })).reverse()], true);
    };
    const checks = range(0, 14)
      .filter((index) => index % 2 === 0)
      .map((index) => strip((index % 5) * 2, Math.floor(index / 5) * 2, 2, 2));
    return studio
      .sketch(12, 11)
      .path(strip(0, 0, 10, 6), lined(ink, WHITE, 1, 0.3))
      .path(checks.join(''), { fill: ink.text })
      .path(segment(1.3, 0.8, 1.3, 11), { stroke: ink.text, width: 0.6, cap: 'round' })
      .done();
  });
}

/** Draws a space's cloud, and gives the place and the size for its number. */
function cloudOn(
  studio: Studio,
  sketch: Sketch,
  shape: SpaceShape,
  band: number,
  shortest: number,
  fifth: boolean,
  isMarked: boolean,
): [Point, number] {
  const { near, isCorner, heading } = shape;
  if (isCorner || shortest >= LEAST_FOR_CLOUD * band) {
    const width = Math.min(0.9 * (isCorner ? band : shortest), band * (isMarked ? 0.54 : 0.9));
    const centre = near(0, isMarked ? band * 0.21 : 0);
    sketch.stamp(cloudSpace(studio), centre.x, centre.y, width);
    return [{ x: centre.x, y: centre.y + width * 0.04 }, width * 1.22];
  }
  const [thick, long] = [shortest * 0.86, band * 0.66];
  const middle = near(0, band * 0.11);
  const streak = studio.once(`streak ${thick} ${long} ${fifth}`, () =>
    studio
      .sketch(thick, long)
      .rect(box(0, 0, thick, long), lined(studio.ink, SUN, fifth ? 0.4 : 0, 0.25), thick / 2)
      .done(),
  );
  sketch.place(streak, middle.x, middle.y, { turn: heading });
  return [middle, thick * 1.85];
}

/** The band of numbered clouds, which deepens in tone towards the finish. The origin is left bare. */
export function drawBand(studio: Studio, rules: Rules, loop: Loop, numbered = true): Art {
  const { ink } = studio;
  const { spaces, side, band } = loop;
  const sketch = studio.sketch(side, side);
  const shapes = range(0, spaces - 1).map((space) => spaceShape(loop, space));
  // The first side never has fewer spaces than another.
  const shortest = spaces > 4 ? spaceShape(loop, 1).length : side;
  const roomy = shortest >= band * 1.15;
  for (const [space, shape] of shapes.entries()) {
    const fill = space === 0 ? ink.tint(SUN, 0.45) : ink.tint(SKY, 0.44 + (space % 2) * 0.14 + (0.26 * space) / spaces);
    sketch.path(through(shape.outline, true), { fill: fill ?? WHITE, stroke: ink.line(NAVY), width: band / 90 });
  }
  const marks = shapes.map((_, space) => rulesAt(rules, space));
  const isMarked = (space: number): boolean => at(marks, space % spaces).length > 0;
  for (const [space, shape] of shapes.entries())
    if (isMarked(space)) drawWeather(studio, sketch, shape, band, at(marks, space));
  if (roomy) {
    const course = {
      stroke: ink.tint(WHITE, 1) ?? ink.faint,
      width: band / 32,
      cap: 'round',
      dash: `0 ${band / 13}`,
    } as const;
    const ends = shapes.map(({ centre }) => centre);
    const [first, last] = [spaceShape(loop, 0), spaceShape(loop, spaces - 1)];
    sketch.path(through([first.near(first.exit, 0), ...ends.slice(1), last.near(last.exit, 0)]), course);
  }
  const rim = { ...outline(ink, band / 36), join: 'miter' } as const;
  sketch.rect(box(0, 0, side, side), rim).rect(shrunk({ width: side, height: side }, band), rim);
  for (const space of range(1, spaces - 1)) {
    const [place, size] = cloudOn(studio, sketch, at(shapes, space), band, shortest, space % 5 === 0, isMarked(space));
    if (numbered) drawNumber(studio, sketch, space, place, size);
  }
  for (const [space, { near, exit, heading }] of shapes.entries()) {
    // A short track has long reaches of empty sky.
    if (exit > 2 * band && space > 0) {
      const { x, y } = near(exit * 0.58, band * 0.22 * (space % 2 === 0 ? 1 : -1));
      sketch.stamp(gulls(studio), x, y, band * 0.36);
    }
    // On a crowded track the arrows run where the signs go.
    if (!roomy && (isMarked(space) || isMarked(space + 1))) continue;
    const { x, y } = near(exit, roomy ? 0 : -band * 0.36);
    sketch.stamp(dart(studio), x, y, roomy ? band * 0.29 : Math.min(band * 0.2, shortest * 0.62), heading);
  }
  for (const [space, shape] of numbered ? shapes.entries() : []) {
    const depth = band * (shape.isCorner || shortest >= LEAST_FOR_CLOUD * band ? SIGNS.cloud : SIGNS.bar);
    if (isMarked(space)) drawSigns(studio, sketch, shape, band, at(marks, space), depth);
  }
  return sketch.done();
}
