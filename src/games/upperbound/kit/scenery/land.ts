import { range } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { curveThrough, segment } from '../../../../print/art/paths.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import type { Box } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { flat } from '../paint.js';
import { NAVY, SEA, SKY, SUN } from '../palette.js';

/** Each tower's middle, half-width and height. */
const TOWERS = [
  [3, 2.2, 7],
  [8, 2.6, 13],
  [14, 3.2, 19],
  [19.5, 2.2, 10],
  [24.5, 2.6, 14.5],
  [29.5, 2.2, 6.5],
] as const;

/** A city of set-back towers, standing on its lower edge. */
export function skyline(studio: Studio): Art {
  return studio.once('skyline', () => {
    const { ink } = studio;
    const towers = TOWERS.map(([x, half, tall]) => {
      const [step, rise] = [half / 3.3, tall * 0.1];
      const spire =
        tall > 12 ? `L${x} ${24 - tall * 1.25}L${x + half - 3 * step} ${24 - tall}` : `H${x + half - 3 * step}`;
      return `M${x - half} 24v${-tall * 0.8}h${step}v${-rise}h${step}v${-rise}h${step}${spire}h${step}v${rise}h${step}v${rise}h${step}V24Z`;
    });
    const windows = TOWERS.flatMap(([x, half, tall]) =>
      [-0.45, 0, 0.45].map((share) =>
        segment(x + share * half, 24, x + share * half, 24 - tall * (share ? 0.72 : 0.84)),
      ),
    );
    return studio
      .sketch(32, 24)
      .path(towers.join(''), flat(ink, SEA))
      .path(windows.join(''), { stroke: ink.tint(SUN, 0.3), width: 0.28, dash: '0.9 0.4' })
      .done();
  });
}

export function poplars(studio: Studio): Art {
  return studio.once('poplars', () => {
    const tree = (x: number, tall: number): string =>
      `M${x - 0.2} 10v-1.5c-1.8-.6-1-${tall * 0.6} .2-${tall}c1.2 ${tall * 0.4} 2 ${tall - 0.6} .2 ${tall}v1.5z`;
    return studio
      .sketch(9, 10)
      .path(tree(1.5, 6) + tree(4.4, 8.4) + tree(7.3, 5), flat(studio.ink, NAVY))
      .done();
  });
}

/** A ridge across a box, through heights given as shares of its own. */
function ridge({ x, y, width, height }: Box, heights: readonly number[]): string {
  const points = heights.map((share, index) => ({
    x: x + (index * width) / (heights.length - 1),
    y: y + height * (1 - share),
  }));
  return `${curveThrough(points)}V${y + height}H${x}Z`;
}

/** Far blue hills, and near ones ploughed in furrows. `between` stands things behind the near ones. */
export function hills({ ink }: Studio, sketch: Sketch, area: Box, between?: () => void): void {
  const near = ridge(area, [0.62, 0.5, 0.3, 0.36, 0.55, 0.42]);
  const [x, y] = [area.x + area.width / 2, area.y - area.height];
  const furrows = range(-14, 14).map((index) => segment(x, y, x + (index * area.width) / 26, area.y + area.height));
  sketch.path(ridge(area, [0.7, 1, 0.72, 0.62, 0.9, 0.78, 1]), flat(ink, SKY, 0.55));
  between?.();
  sketch
    .path(near, flat(ink, SUN, 0.8))
    .group({ clip: near }, (group) => group.path(furrows.join(''), { stroke: ink.tint(WHITE, 1), width: 0.35 }))
    .path(ridge(area, [0.12, 0.22, 0.14, 0.08, 0.2, 0.3]), flat(ink, NAVY));
}
