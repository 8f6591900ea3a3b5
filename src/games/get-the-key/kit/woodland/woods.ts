import { range } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { type Box, box, type Point, type Size, shrunk } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { PALETTE } from '../palette.js';
import { pick, scatter } from './brushwork.js';
import { type PlantName, plant, TREE } from './trees.js';

const TREES: readonly PlantName[] = ['oak', 'oak', 'beech', 'beech', 'poplar', 'fir', 'fir', 'pine', 'birch', 'maple'];
const UNDERGROWTH: readonly PlantName[] = ['bramble', 'gorse', 'gorse', 'toadstools'];
/** Trees grow rather than number more than this along a side, which keeps a huge map quick to draw. */
const MOST_TREES = 30;

/** A plant, by where its foot stands. */
export interface Planting extends Point {
  readonly name: PlantName;
  readonly tall: number;
}

/** Trees about `tall` high with their feet in an area, in no rows, and fewer of them on low ink. */
export function grove({ ink }: Studio, area: Box, tall: number, seed = 0): Planting[] {
  const pitch = tall * (ink.mode === 'low' ? 0.66 : 0.5);
  const [columns, rows] = [Math.ceil(area.width / pitch), Math.ceil(area.height / pitch)];
  return range(0, columns * rows - 1).map((index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return {
      name: pick(scatter(seed, index, 1) < 0.14 ? UNDERGROWTH : TREES, seed, index, 2),
      x: area.x + ((column + 0.1 + 0.8 * scatter(seed, index, 3)) * area.width) / columns,
      y: area.y + ((row + 0.1 + 0.8 * scatter(seed, index, 4)) * area.height) / rows,
      tall: tall * (0.76 + 0.36 * scatter(seed, index, 5)),
    };
  });
}

/** The nearer in front of the further. */
export function drawPlants(studio: Studio, sketch: Sketch, plantings: readonly Planting[]): void {
  for (const { name, x, y, tall } of plantings.toSorted((a, b) => a.y - b.y))
    sketch.place(plant(studio, name), x, y - tall / 2, { scale: tall / TREE.height });
}

/** The trees round a clearing, at `least` so tall. Those that the map would hide are left out. */
export function forest(studio: Studio, size: Size, map: Box, flats: number, least: number): Art {
  const sketch = studio.sketch(size.width, size.height);
  const tall = Math.max(least, Math.max(size.width, size.height) / MOST_TREES);
  const inner = box(map.x + flats * 0.4, map.y + flats * 0.5, map.width - flats * 0.8, map.height - flats);
  const showing = grove(studio, box(0, tall * 0.45, size.width, size.height + tall * 0.2), tall).filter(
    ({ x, y }) =>
      x < inner.x || x > inner.x + inner.width || y - tall * 0.5 < inner.y || y - tall * 0.3 > inner.y + inner.height,
  );
  sketch.rect(shrunk(size, 0), { fill: studio.ink.tint(PALETTE.leaf, 0.4) });
  drawPlants(studio, sketch, showing);
  return sketch.done();
}

/** A strip of trees that stand on its lower edge and keep inside it. */
export function woods(studio: Studio, { width, height }: Size, seed = 0): Art {
  return studio.once(`woods ${width} ${height} ${seed}`, () => {
    const sketch = studio.sketch(width, height);
    const tall = height * 0.76;
    const feet = { x: tall * 0.45, y: height * 0.86, width: Math.max(1, width - tall * 0.9), height: height * 0.14 };
    drawPlants(studio, sketch, grove(studio, feet, tall, seed));
    return sketch.done();
  });
}
