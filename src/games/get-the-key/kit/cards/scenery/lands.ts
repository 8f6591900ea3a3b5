import { range } from '../../../../../core/lists.js';
import type { Art } from '../../../../../print/art/art.js';
import { mixed } from '../../../../../print/art/ink.js';
import { polar, through } from '../../../../../print/art/paths.js';
import type { Size } from '../../../../../print/geometry.js';
import type { Studio } from '../../../../../print/studio.js';
import type { CardType } from '../../../cards.js';
import { discs, flat, type Layer, line, type Prop, propArt, WASH } from './layers.js';

/** Scenes are composed on this, in millimetres, with the animals' feet at about 43. */
export const STAGE = { width: 56, height: 48 };

export type Land = 'meadow' | 'forest' | 'pond' | 'crags';

/** Each type has its season: a spring morning, an autumn gale, rain, and dusk. */
const SEASONS = {
  advance: { sky: '#fffbe6', far: '#dcebd8', near: '#c3dba6', ground: '#e3eeb9' },
  push: { sky: '#fff1e4', far: '#f6d5bd', near: '#efc398', ground: '#f7e6b6' },
  shield: { sky: '#e9f3f9', far: '#cfe2ea', near: '#b4d2cd', ground: '#dcebcf' },
  special: { sky: '#efe9f7', far: '#dcd3ec', near: '#c3bddc', ground: '#dfe6d2' },
} as const;

/** A pine's outline and a round tree's, standing at each `x y height`. */
function skyline(kind: 'pines' | 'crowns', places: string): string {
  const trees = places.split(',').map((place) => place.trim().split(' ').map(Number));
  return trees
    .map(([x = 0, y = 0, tall = 0]) => {
      if (kind === 'crowns')
        return discs(
          [x, y - tall * 0.55, tall * 0.42],
          [x + tall * 0.36, y - tall * 0.25, tall * 0.32],
          [x - tall * 0.36, y - tall * 0.22, tall * 0.3],
        );
      const side = [
        [0.14, 0.68],
        [0.07, 0.69],
        [0.22, 0.36],
        [0.12, 0.38],
        [0.3, 0],
      ] as const;
      const edge = (way: number) => side.map(([out, up]) => ({ x: x + way * out * tall, y: y - up * tall }));
      return through([{ x, y: y - tall }, ...edge(1), ...edge(-1).reverse()], true);
    })
    .join('');
}

function landProp(type: CardType, land: Land): Prop {
  const { far, near, ground } = SEASONS[type];
  const edge = mixed(near, 0.6, WASH.dark);
  const bank = (fill: string, top: string): Layer[] => [flat(fill, `${top}V50H0Z`), line(top, 0.2, edge)];
  const floor = bank(ground, 'M0 37.4C12 36 20 36.4 30 37.2S48 38 56 37');
  const trail = flat(WASH.cream, 'M0 41C14 39.6 36 41.6 56 40.2V45.4C38 46.8 16 44.6 0 46Z');
  const hills = flat(far, 'M0 28C8 24 16 25 25 29S44 22 56 25V50H0Z');
  switch (land) {
    case 'meadow':
      return [
        hills,
        flat(near, skyline('crowns', '5 33 5, 11 32.4 3.6, 41 33.4 4, 48 32.4 6')),
        flat(near, 'M0 32.6C10 30 20 34 30 34S46 31 56 32V50H0Z'),
        ...floor,
        trail,
      ];
    case 'forest':
      return [
        flat(
          far,
          `${skyline('pines', '4 32 15, 11 32 11, 18 32 16, 26 32 12, 33 32 15, 41 32 19, 47 32 13, 52 32 17')}M0 31H56V50H0Z`,
        ),
        flat(
          near,
          skyline('pines', '4 38 13, 13 38 10, 22 38 8, 36 38 9, 44 38 12, 52 38 15') +
            skyline('crowns', '8 38 5, 18 38 4, 29 38 5, 40 38 4, 48 38 5'),
        ),
        ...floor,
        trail,
      ];
    case 'crags':
      return [
        flat(far, 'M0 27 7 20 13 25 22 15 31 26 37 21 44 13 51 22 56 20V50H0Z'),
        flat(WASH.white, 'M22 15l3.7 4.5-2.5-.7-1.4 1.8-1.4-1.8-2.3.5ZM44 13l3.7 4.8-2.5-.9-1.4 1.9-1.4-2-2.2.6Z'),
        flat(
          near,
          `${skyline('pines', '3 34 7, 7 34 9, 11 35 6, 45 35 6, 49 34 9, 53 34 7')}M0 33C14 31 20 35 30 35S46 32 56 33V50H0Z`,
        ),
        ...floor,
      ];
    case 'pond':
      return [
        hills,
        flat(near, `${skyline('crowns', '4 33 6, 11 33 4, 19 33 3, 38 33 4, 45 33 7, 52 33 5')}M0 32H56V50H0Z`),
        ...bank('#cde6f0', 'M0 34.4C14 33.4 40 35.2 56 34.2'),
        line('M4 37h7M17 36.4h4M40 37h9M8 41h5M45 41.4h6M20 45h7M36 45.4h5', 0.3, WASH.white),
      ];
  }
}

/** The ground and the distance, as wide as the stage. Mirrored, it joins itself. */
export function landArt(studio: Studio, type: CardType, land: Land): Art {
  return propArt(studio, `land ${type} ${land}`, () => landProp(type, land));
}

/** Points in staggered rows, over all of a size. */
function scattered({ width, height }: Size, across: number, down: number): string[] {
  return range(0, Math.floor(height / down)).flatMap((row) =>
    range(0, Math.ceil(width / across)).map(
      (column) =>
        `M${((column + ((row * 0.38) % 1)) * across - 2).toFixed(1)} ${(row * down + ((column * 1.7) % 3)).toFixed(1)}`,
    ),
  );
}

function skyProp(type: CardType, size: Size): Prop {
  const { width, height } = size;
  const all = flat(SEASONS[type].sky, `M0 0H${width}V${height}H0Z`);
  const sun = { x: width / 2 + 3, y: height - 20 };
  const above = { width, height: Math.max(0, height - 18) };
  const ray = (step: number): string =>
    through([sun, polar(sun, width + height, step * 15 - 3.5), polar(sun, width + height, step * 15 + 3.5)], true);
  const every = (across: number, down: number, shape: (index: number) => string): string =>
    scattered(above, across, down)
      .map((start, index) => start + shape(index))
      .join('');
  switch (type) {
    case 'advance':
      return [all, flat('#fdf1c0', range(-6, 6).map(ray).join('')), flat('#fce9a2', discs([sun.x, sun.y, 13]))];
    case 'push': {
      // Gusts blow both ways, as pushes do.
      const gust = (index: number): string =>
        index % 2 === 0
          ? 'm0 3c4 1 7 .6 10-.4a1.5 1.5 0 1 0-1.8-1.6m-6 3.6q4 .8 8-.2'
          : 'm12 3c-4 1-7 .6-10-.4a1.5 1.5 0 1 1 1.8-1.6m6 3.6q-4 .8-8-.2';
      return [all, flat('#fde0c2', discs([sun.x, sun.y - 2, 16])), line(every(19, 9, gust), 0.3, '#efbd9f')];
    }
    case 'shield':
      return [
        all,
        line(
          every(4.4, 5, () => 'l-.9 2.6'),
          0.22,
          '#9cc3da',
        ),
      ];
    case 'special':
      return [
        all,
        line(
          every(8, 6, () => 'h1.2m-.6-.6v1.2'),
          0.22,
          WASH.violet,
        ),
      ];
  }
}

/** From the top left corner of a window of this size, in the stage's units. Low ink leaves it clear. */
export function skyArt(studio: Studio, type: CardType, size: Size): Art {
  return propArt(studio, `sky ${type} ${size.width} ${size.height}`, () =>
    studio.ink.mode === 'low' ? [] : skyProp(type, size),
  );
}
