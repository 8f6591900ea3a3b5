import type { Art } from '../../../print/art/art.js';
import { HUES, mixed } from '../../../print/art/ink.js';
import { segment } from '../../../print/art/paths.js';
import type { Sketch } from '../../../print/art/sketch.js';
import type { Studio } from '../../../print/studio.js';
import { hexPath, radiusOf } from './hexes.js';
import { ICONS } from './icons.js';

const MEADOW = mixed(HUES.green, 0.55, '#c9c23a');

/** Three shades of meadow, then the cells with a meaning. */
export type Terrain = 'pale' | 'plain' | 'grassy' | 'start' | 'corner' | 'key-column' | 'key';

const LOOKS: Readonly<Record<Terrain, readonly [hue: string, tint: number]>> = {
  pale: [MEADOW, 0.07],
  plain: [MEADOW, 0.13],
  grassy: [MEADOW, 0.19],
  start: [HUES.sky, 0.3],
  corner: [HUES.sky, 0.55],
  'key-column': [HUES.gold, 0.24],
  key: [HUES.gold, 0.45],
};

/** A line or a motif for each meaning, so that the map reads the same in grey and on low ink. */
function decorate(studio: Studio, sketch: Sketch, terrain: Terrain, flats: number): void {
  const { ink } = studio;
  const centre = { x: sketch.width / 2, y: flats / 2 };
  const line = flats / 14;
  const ring = hexPath(centre, flats * 0.88);
  if (terrain === 'corner') sketch.path(ring, { stroke: ink.line(HUES.blue), width: 0.5 * line });
  if (terrain === 'key') sketch.path(ring, { stroke: ink.line(mixed(HUES.gold, 0.75, '#000000')), width: 0.5 * line });
  if (terrain === 'key-column')
    sketch.path(ring, { stroke: ink.line(HUES.gold), width: 0.28 * line, dash: `${0.9 * line} ${0.7 * line}` });
  if (terrain === 'start') {
    sketch.stamp(
      studio.icon(ICONS.home, { stroke: ink.line(HUES.blue, 0.6), width: 1.4 }),
      centre.x,
      flats * 0.6,
      flats * 0.32,
    );
  }
  if (terrain === 'grassy') {
    const [x, y] = [centre.x + flats * 0.1, flats * 0.76];
    const blades = [-1, 0, 1].map((lean) =>
      segment(x + lean * 0.45 * line, y, x + lean * line, y - (1.5 - 0.4 * Math.abs(lean)) * line),
    );
    sketch.path(blades.join(''), { stroke: ink.line(MEADOW, 0.6), width: 0.2 * line });
  }
}

/** One hex of the map, without its coordinate. */
export function terrainHex(studio: Studio, terrain: Terrain, flats: number): Art {
  return studio.once(`hex ${terrain} ${flats}`, () => {
    const { ink } = studio;
    const [hue, strength] = LOOKS[terrain];
    const sketch = studio.sketch(2 * radiusOf(flats), flats);
    const edge = { stroke: ink.line(HUES.night, 0.5), width: Math.min(0.4, flats / (ink.mode === 'low' ? 110 : 70)) };
    sketch.path(hexPath({ x: sketch.width / 2, y: flats / 2 }, flats), { ...edge, fill: ink.tint(hue, strength) });
    decorate(studio, sketch, terrain, flats);
    return sketch.done();
  });
}
