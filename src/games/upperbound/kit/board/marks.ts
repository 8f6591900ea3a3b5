// Marked spaces, and their legend.
import { range, sum } from '../../../../core/lists.js';
import { signed } from '../../../../core/words/phrases.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { rays, segment, through } from '../../../../print/art/paths.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { box, type Point } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { SMALLEST_TYPE } from '../../../../print/text/fit.js';
import type { Rules } from '../../declarations.js';
import { stepsOf } from '../../steps.js';
import { lessonsOf, type Rule, roundel, signOf } from '../house-rules.js';
import type { SpaceShape } from '../loop.js';
import { letter, lined, outline, stepped } from '../paint.js';
import { NAVY, RED, SUN } from '../palette.js';

/** With more rules than `most`, the legend gives their names and steps alone. */
const LEGEND = { most: 9, worded: { columns: 3, row: 11.6 }, bare: { columns: 4, row: 7.4 }, pad: 1.6, gap: 2.4 };

export function rulesAt({ houseRules = [] }: Rules, space: number): Rule[] {
  return houseRules.filter(({ at }) => at?.includes(space));
}

/** A sunburst where a space carries a balloon on, and slanting rain where it sets one back. */
export function drawWeather(
  { ink }: Studio,
  sketch: Sketch,
  shape: SpaceShape,
  band: number,
  here: readonly Rule[],
): void {
  const [edge, { centre }] = [through(shape.outline, true), shape];
  const reach = Math.max(band, shape.exit) * 1.6;
  const isFoul = sum(here.map(stepsOf)) < 0;
  sketch.path(edge, { fill: ink.tint(isFoul ? NAVY : SUN, isFoul ? 0.4 : 0.3) }).group({ clip: edge }, (sky) => {
    const drops = range(-Math.ceil(reach / 2), Math.ceil(reach / 2)).map((index) =>
      segment(
        centre.x + index * 2.6 + reach / 2,
        centre.y - reach,
        centre.x + index * 2.6 - reach / 2,
        centre.y + reach,
      ),
    );
    if (isFoul) sky.path(drops.join(''), { stroke: ink.tint(WHITE, 1) ?? ink.faint, width: 0.3, dash: '2.6 2.1' });
    else sky.path(rays(centre, reach, 16), { fill: ink.tint(SUN, 0.66) });
  });
  sketch.path(edge, outline(ink, band / 60));
}

function drawSign(studio: Studio, sketch: Sketch, words: string, { x, y }: Point, across: number): void {
  const { ink } = studio;
  const hue = /^[+!?]/.test(words) ? RED : NAVY;
  const size = Math.min(across * 1.7, (across * 0.78) / studio.measure(words, 1, 'numerals'));
  // Type has a least size, so on a narrow space the disc gives way to it.
  const radius = Math.max(across / 2, studio.measure(words, SMALLEST_TYPE, 'numerals') / 2 + 0.2);
  sketch
    .circle(x, y, radius, {
      fill: ink.tint(hue, 1) ?? WHITE,
      stroke: ink.tint(WHITE, 1) ?? ink.line(hue),
      width: across / 22,
    })
    .label(words, x, y, { size, face: 'numerals', align: 'middle', colour: ink.reversed });
}

/** Along a space's outer edge: each rule's picture and steps, or else its steps alone, or else their total. */
export function drawSigns(
  studio: Studio,
  sketch: Sketch,
  shape: SpaceShape,
  band: number,
  here: readonly Rule[],
  depth: number,
) {
  // A corner reaches on along its side.
  const length = (shape.isCorner ? band / 2 + shape.exit : shape.length) * 0.94;
  const holds = (count: number): boolean => length / count >= Math.min(depth, band * 0.28);
  const isCertain = here.every((rule) => rule.does && !rule.if);
  const total = isCertain ? signed(sum(here.map(stepsOf))) : '?';
  const signs = holds(2 * here.length)
    ? here.flatMap((rule) => [roundel(studio, rule), signOf(rule)])
    : here.length === 1 || holds(here.length)
      ? here.map(signOf)
      : [total];
  const across = Math.min(depth, length / signs.length);
  const shift = shape.isCorner ? Math.max(0, (across * signs.length - band * 0.94) / 2) : 0;
  for (const [index, sign] of signs.entries()) {
    const place = shape.near(shift + (index - (signs.length - 1) / 2) * across, depth / 2 - band * 0.475);
    if (typeof sign === 'string') drawSign(studio, sketch, sign, place, across * 0.96);
    else sketch.stamp(sign, place.x, place.y, across);
  }
}

/** A track of more spaces leaves A4 room for only one row of worded rules. */
const LONG_TRACK = 88;

function gridOf({ spaces, houseRules: { length } = [] }: Rules): { columns: number; rows: number; row: number } {
  const { columns, row } =
    length > (spaces > LONG_TRACK ? LEGEND.worded.columns : LEGEND.most) ? LEGEND.bare : LEGEND.worded;
  const rows = Math.ceil(length / columns);
  return { columns: Math.ceil(length / rows), rows, row };
}

/** With the gap above it. Nothing without house rules. */
export function legendHeight(rules: Rules): number {
  const { rows, row } = gridOf(rules);
  return rows === 0 ? 0 : rows * row + 2 * LEGEND.pad + LEGEND.gap;
}

/** Every house rule, on a plaque under the chart of moves. */
export function legend(studio: Studio, rules: Rules, width: number, scale: number): Art {
  const { columns, row } = gridOf(rules);
  const { pad, gap } = LEGEND;
  const sketch = studio.sketch(width, legendHeight(rules));
  sketch.path(stepped(box(0, gap, width, sketch.height - gap), 0.9), {
    ...lined(studio.ink, WHITE, 1, 0.5),
    join: 'miter',
  });
  const column = (width - 2 * pad) / columns;
  for (const [index, { rule, name, text }] of lessonsOf(studio, rules).entries()) {
    const [x, y] = [pad + 1 + (index % columns) * column, gap + pad + Math.floor(index / columns) * row];
    const side = row * 0.78;
    const words = box(x + side + 1.4, y + 0.3, column - side - 3, row - 0.6);
    const style = { leading: 1.05, what: `the legend of ${name}` };
    const heading = rule.does || rule.at ? `${name} ${signOf(rule)}` : name;
    sketch.stamp(roundel(studio, rule), x + side / 2, y + row / 2, side);
    const isWorded = row === LEGEND.worded.row;
    letter(sketch, scale, heading, isWorded ? { ...words, height: 4 } : words, { ...style, size: 9.5, face: 'bold' });
    if (!isWorded) continue;
    const fits = studio.measure(text, SMALLEST_TYPE) < 1.75 * words.width * scale;
    const under = { ...words, y: words.y + 4, height: words.height - 4 };
    letter(sketch, scale, fits ? text : studio.phrase('see-rules'), under, { ...style, size: 8.5, atTop: true });
  }
  return sketch.done();
}
