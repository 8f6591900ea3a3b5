import type { Art } from '../../../print/art/art.js';
import { mixed, WHITE } from '../../../print/art/ink.js';
import { through } from '../../../print/art/paths.js';
import { type Box, box, type Size, shrunk } from '../../../print/geometry.js';
import type { Studio } from '../../../print/studio.js';
import { PALETTE } from './palette.js';

/** As shares of a ribbon's height. */
const RIBBON = { tail: 0.62, drop: 0.2, fold: 0.34 };

/** Where the words go on a ribbon that is put at this place. */
export function ribbonFace({ x, y, width, height }: Box): Box {
  const side = height * (RIBBON.tail + 0.14);
  return box(x + side, y + height * 0.04, width - 2 * side, height * (0.92 - RIBBON.drop));
}

/** A parchment band with folded swallow tails in a hue. It hides what is behind it, even on low ink. */
export function ribbon(studio: Studio, { width, height }: Size, hue: string = PALETTE.brick): Art {
  return studio.always(`ribbon ${width} ${height} ${hue}`, () => {
    const { ink } = studio;
    const [tail, drop, fold] = [RIBBON.tail * height, RIBBON.drop * height, RIBBON.fold * height];
    const line = { stroke: ink.line(PALETTE.sepia), width: Math.min(0.45, 0.12 + height / 60) };
    const both = (...corners: [number, number][]): string =>
      [false, true]
        .map((right) =>
          through(
            corners.map(([x, y]) => ({ x: right ? width - x : x, y })),
            true,
          ),
        )
        .join('');
    const band = box(tail, 0, width - 2 * tail, height - drop);
    const tails = both(
      [0, drop],
      [tail + fold, drop],
      [tail + fold, height],
      [0, height],
      [tail * 0.45, (height + drop) / 2],
    );
    return studio
      .sketch(width, height)
      .path(tails, { ...line, fill: ink.tint(hue, 0.88) ?? WHITE })
      .path(both([tail, band.height], [tail + fold, band.height], [tail + fold, height]), {
        ...line,
        fill: ink.shade(mixed(hue, 0.45, PALETTE.text)),
      })
      .rect(band, { ...line, fill: ink.tint(PALETTE.parchment, 1) ?? WHITE })
      .rect(shrunk(band, height * 0.06), { stroke: ink.line(PALETTE.brass), width: line.width * 0.6 })
      .done();
  });
}

/** Path data for a box with a bite out of each corner. */
export function scalloped({ x, y, width, height }: Box, bite: number): string {
  const arc = (across: number, down: number): string => `a${bite} ${bite} 0 0 0 ${across * bite} ${down * bite}`;
  const [wide, tall] = [width - 2 * bite, height - 2 * bite];
  return `M${x + bite} ${y}h${wide}${arc(1, 1)}v${tall}${arc(-1, 1)}h${-wide}${arc(-1, -1)}v${-tall}${arc(1, -1)}Z`;
}

/** Path data for what shows inside a frame. */
export function insideFrame({ width, height }: Size, weight = 1): string {
  return scalloped(shrunk({ width, height }, 1.25 * weight), 1.9 * weight);
}

/** A heavy line with a brass hairline inside it and a stud in each corner. It takes 1.4 mm of each side at weight 1. */
export function frame(studio: Studio, { width, height }: Size, hue: string = PALETTE.sepia, weight = 1): Art {
  return studio.once(`frame ${width} ${height} ${hue} ${weight}`, () => {
    const { ink } = studio;
    const sketch = studio
      .sketch(width, height)
      .rect(shrunk({ width, height }, 0.3 * weight), { stroke: ink.line(hue), width: 0.6 * weight }, 0.8 * weight)
      .path(insideFrame({ width, height }, weight), {
        stroke: ink.line(PALETTE.brass),
        width: 0.25 * weight,
      });
    const stud = 1.65 * weight;
    for (const x of [stud, width - stud])
      for (const y of [stud, height - stud]) sketch.circle(x, y, 0.55 * weight, { fill: ink.line(hue) });
    return sketch.done();
  });
}

const OAK_LEAF =
  'M0 0C1.6-.4 1.6-2.2 3-2c.8.1.6.9 1.1.8.5-.2.3-1.9 1.7-1.7.9.1.7 1.2 1.2 1.2.6 0 .8-1.1 1.7-.8.7.3.3 1.2.8 1.4C10.2-.9 11.4-1 11.4 0' +
  'S10.2.9 9.5 1.1c-.5.2-.1 1.1-.8 1.4-.9.3-1.1-.8-1.7-.8-.5 0-.3 1.1-1.2 1.2-1.4.2-1.2-1.5-1.7-1.7-.5-.1-.3.7-1.1.8C1.6 2.2 1.6.4 0 0Z';
const VEINS = 'M-1 0H9.6M2 0l1-1.1M2 0l1 1.1M4.4 0l1.2-1.8M4.4 0l1.2 1.8M7 0l1.2-1.5M7 0l1.2 1.5';

/** Three oak leaves and an acorn, 24 by 14, growing to the right from the middle of the left side. */
export function sprig(studio: Studio): Art {
  return studio.once('sprig', () => {
    const { ink } = studio;
    const line = { stroke: ink.line(PALETTE.sepia), width: 0.32, cap: 'round' } as const;
    const sketch = studio.sketch(24, 14).path('M.3 7.4Q6 6.4 12 7M5 6.9q1.6 1 1.9 2.4', { ...line, width: 0.5 });
    for (const [x, y, turn, scale, hue] of [
      [4.6, 6.3, -32, 0.85, PALETTE.moss],
      [9.6, 7.6, 30, 0.85, PALETTE.moss],
      [12.2, 6.9, -8, 1, PALETTE.leaf],
    ] as const)
      sketch.group({ x, y, turn, scale }, (leaf) =>
        leaf.path(OAK_LEAF, { ...line, fill: ink.shade(hue, 0.7) }).path(VEINS, { ...line, width: 0.2 }),
      );
    return sketch
      .path('M5.5 10.6c0 2 .9 2.7 1.4 3 .5-.3 1.4-1 1.4-3Z', { ...line, fill: ink.shade(PALETTE.brass) })
      .path('M5.1 10.8c0-2.2 3.6-2.2 3.6 0Z', { ...line, fill: ink.shade(PALETTE.bark) })
      .done();
  });
}
