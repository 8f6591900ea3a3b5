import { at, range } from '../../../../core/lists.js';
import { PAWNS } from '../../../../core/players/pawns.js';
import type { Art } from '../../../../print/art/art.js';
import { rays, through } from '../../../../print/art/paths.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { box } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { ornateKey } from '../emblems.js';
import { PALETTE } from '../palette.js';
import { animal } from '../woodland/animals.js';
import { inked, scatter, tuft } from '../woodland/brushwork.js';
import { gateway } from '../woodland/landmarks.js';
import { drawPlants, grove } from '../woodland/woods.js';

/** The picture is drawn this tall, and scaled. */
export const SCENE = 44;
const HORIZON = 32;

/** From the gate outwards: each animal's place in `PAWNS`, its side, and the way that its drawing faces. */
const RUNNERS = [
  [4, -1, 1],
  [5, 1, 1],
  [0, -1, 1],
  [3, 1, 1],
  [2, -1, 1],
  [1, 1, -1],
] as const;

function drawCauseway(studio: Studio, sketch: Sketch, middle: number): void {
  const half = (y: number): number => 5.2 + (y - HORIZON) * 1.5;
  const courses = [0, 1.2, 2.8, 4.9, 8, 12].map((down) => HORIZON + down);
  for (const [course, top] of courses.slice(0, -1).entries()) {
    const foot = at(courses, course + 1);
    const joints = course % 2 === 0 ? [-1, -0.36, 0.3, 1] : [-1, -0.62, 0, 0.58, 1];
    for (const [index, left] of joints.slice(0, -1).entries()) {
      const corner = (share: number, y: number) => ({ x: middle + share * half(y), y });
      const right = at(joints, index + 1);
      const stone = [corner(left, top), corner(right, top), corner(right, foot), corner(left, foot)];
      sketch.path(through(stone, true), inked(studio, PALETTE.bark, 0.12 + 0.2 * scatter(course, index), 0.16));
    }
  }
}

/** The animals gather at the ruined gate, where the key shines. */
export function gathering(studio: Studio, width: number, gate: boolean): Art {
  const { ink } = studio;
  const middle = width / 2;
  const sun = { x: middle, y: HORIZON - 7 };
  const hills = `M0 20Q${middle * 0.4} 17 ${middle * 0.8} 27T${middle * 1.3} 26T${width} 21V${SCENE}H0Z`;
  const blades = range(0, Math.floor(width / 4)).map((index) =>
    tuft(index * 4 + 3 * scatter(index), 34.5 + 8 * scatter(index, 1)),
  );
  const sketch = studio
    .sketch(width, SCENE)
    .path(rays(sun, width, 18, -0.5), { fill: ink.tint(PALETTE.brass, 0.13) })
    .path(hills, { fill: ink.tint(PALETTE.river, 0.16) })
    .rect(box(0, HORIZON - 1.5, width, SCENE), { fill: ink.tint(PALETTE.leaf, 0.34) })
    .path(blades.join(''), { stroke: ink.line(PALETTE.moss, 0.7), width: 0.16, cap: 'round' });
  // Trees are taller towards the sides, so that they frame the title.
  const side = middle - 15;
  const trees = [0, middle + 15]
    .flatMap((x) => grove(studio, box(x, HORIZON - 1.6, side, 2.6), 9, Math.round(x)))
    .map((tree) => ({ ...tree, tall: tree.tall * (1 + 2 * (Math.abs(tree.x - middle) / middle) ** 2.4) }));
  drawPlants(studio, sketch, trees);
  drawCauseway(studio, sketch, middle);
  if (gate)
    sketch.stamp(gateway(studio), middle, HORIZON - 9.6, 32).stamp(ornateKey(studio), middle, HORIZON - 7.4, 12, 90);
  const pitch = Math.min(21, (middle - 28) / 2.6);
  for (const [index, [seat, way, facing]] of RUNNERS.entries()) {
    const x = middle + way * (26 + Math.floor(index / 2) * pitch);
    const tall = Math.min(pitch, seat === 2 ? 9 : 12);
    const place = box(x - tall / 2, SCENE - 4.4 - tall, tall, tall);
    sketch.frame(animal(studio, at(PAWNS, seat)), place, { align: { y: 1 }, mirror: way * facing > 0 });
  }
  return sketch.done();
}

export function poster(studio: Studio): Art {
  return gathering(studio, 3 * SCENE, true);
}
