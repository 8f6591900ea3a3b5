import { at, range } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import { mixed, WHITE } from '../../../../print/art/ink.js';
import { circlePath, through } from '../../../../print/art/paths.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { box } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import type { Cell } from '../../map/grid.js';
import { isStartCell } from '../../map/places.js';
import { isRock } from '../../map/ways.js';
import type { Rules } from '../../rules/declarations.js';
import { hexPath, radiusOf } from '../hexes.js';
import { PALETTE } from '../palette.js';
import { around, inked, scatter, tuft } from '../woodland/brushwork.js';

/** Every hex is drawn this far across its flats, and scaled. */
export const TILE = 14;

/** Rows are grass and hay by turns, because a push follows them. A bridge is the causeway in a start row. */
export type Terrain = 'grass' | 'hay' | 'river' | 'bridge' | 'corner' | 'causeway' | 'key' | 'rock';

const SAND = mixed(PALETTE.brass, 0.55, PALETTE.bark);
const WATER = mixed(PALETTE.river, 0.55, '#3fb0d8');

export const GROUNDS: Readonly<Record<Terrain, readonly [hue: string, tint: number]>> = {
  grass: [mixed(PALETTE.leaf, 0.7, '#9ccc30'), 0.4],
  hay: [mixed(PALETTE.brass, 0.5, '#f0e040'), 0.2],
  river: [WATER, 0.38],
  bridge: [WATER, 0.55],
  corner: [PALETTE.brick, 0.24],
  causeway: [SAND, 0.62],
  key: [SAND, 0.62],
  rock: [PALETTE.stone, 0.5],
};

/** Without the keys and corner starts. Where all start on corners, the top and bottom rows are like any other. */
export function terrainAt(rules: Rules, cell: Cell): Terrain {
  const isStart = rules.start === 'free' && isStartCell(rules, cell);
  if (isRock(rules, cell)) return 'rock';
  if (cell[0] === rules.keyColumn) return isStart ? 'bridge' : 'causeway';
  if (isStart) return 'river';
  return cell[1] % 2 === 0 ? 'hay' : 'grass';
}

/** Each is drawn about the middle of its hex, and keeps clear of the coordinate at the top. */
type Motif = (studio: Studio, sketch: Sketch, variety: number) => void;

function meadow(strength: number, bloom: string): Motif {
  return ({ ink }, sketch, variety) => {
    // With no tints, tufts on every other row tell the rows apart.
    if (ink.mode === 'low' && bloom !== WHITE) return;
    const blades = [0, 1].map((side) =>
      tuft((side * 2 - 1) * (1 + 2.6 * scatter(variety, side)), 1.2 + 4 * scatter(side, variety, 2), 0.8 + 0.3 * side),
    );
    sketch.path(blades.join(''), { stroke: ink.line(PALETTE.moss, strength), width: 0.14, cap: 'round' });
    const blooms = around({ x: 0, y: 2.4 }, 3.9, 2.6, 3, variety).map((point) => circlePath(point, 0.26));
    sketch.path(blooms.join(''), { fill: ink.tint(bloom, 0.45) });
  };
}

const ripples: Motif = ({ ink }, sketch, variety) => {
  const waves = [-0.2, 2.2, 4.6].map(
    (y, index) =>
      `M${-4.4 + index * 0.6 + ((index + variety) % 2) * (3.6 - index)} ${y}q.65-.7 1.3 0t1.3 0 1.3 0 1.3 0`,
  );
  sketch.path(waves.join(''), { stroke: ink.line(PALETTE.river, 0.6), width: 0.2, cap: 'round' });
};

/** Courses of flagstones, each with the x of its joints. The top one is a slab for the coordinate. */
const COURSES = [
  [-6.6, [-9, 9]],
  [-2.4, [-9, -3.6, 0.8, 4.6, 9]],
  [0.7, [-9, -1.8, 2.8, 9]],
  [3.7, [-9, 0.4, 9]],
  [6.6, []],
] as const;

const flagstones: Motif = (studio, sketch, variety) => {
  const reach = (y: number): number => radiusOf(TILE) - 0.55 - Math.abs(y) / Math.sqrt(3);
  for (const [course, [top, joints]] of COURSES.slice(0, -1).entries()) {
    const [upper, lower] = [top + 0.2, at(COURSES, course + 1)[0] - 0.2];
    for (const index of range(1, joints.length - 1)) {
      const lean = (joint: number): number => scatter(variety, course, joint) - 0.5;
      const [left, right] = [at<number>(joints, index - 1) + 0.2, at<number>(joints, index) - 0.2];
      const corner = (x: number, y: number) => ({ x: Math.max(-reach(y), Math.min(reach(y), x)), y });
      const stone = [
        corner(left + lean(index - 1), upper),
        corner(right + lean(index), upper),
        corner(right - lean(index), lower),
        corner(left - lean(index - 1), lower),
      ];
      const strength = course === 0 ? 0.16 : 0.16 + 0.24 * scatter(course, index, variety);
      const stroke = studio.ink.line(PALETTE.bark, 0.8);
      sketch.path(through(stone, true), { ...inked(studio, SAND, strength, 0.14), stroke });
    }
  }
};

const bridge: Motif = (studio, sketch, variety) => {
  ripples(studio, sketch, variety);
  const planks = [-2.2, -0.4, 1.4, 3.2, 5].map((y) => `M-3.9 ${y}h7.8`);
  const paint = inked(studio, SAND, 0.3, 0.3);
  sketch.rect(box(-3.9, -7, 7.8, 14), paint).path(planks.join(''), { stroke: paint.stroke, width: 0.14 });
};

const plate: Motif = (studio, sketch) => {
  const rivets = [-1, 1].map((side) => circlePath({ x: side * 6.1, y: 0 }, 0.36));
  sketch
    .path(hexPath({ x: 0, y: 0 }, TILE * 0.9), inked(studio, mixed(PALETTE.brass, 0.6, '#ffd84a'), 0.55, 0.3))
    .path(rivets.join(''), inked(studio, PALETTE.brass, 0.2, 0.16));
};

const boulders: Motif = (studio, sketch) => {
  const { ink } = studio;
  const body = { ...inked(studio, PALETTE.stone, 0.95, 0.3), stroke: ink.line(PALETTE.text) };
  sketch
    .path('M-5.6 3.4-4.8 0-2.4-2.2 1.2-2.3 3.4-.2 4 4.4-1.6 5.2Z', body)
    .path('M-4.5 0-2.3-1.9 1.1-2 2-1.1-.8.9Z', { fill: ink.tint(PALETTE.stone, 0.35) })
    .path('M-4.8 0-.8.9 2.2-1.3M-.8.9-1.6 5.2', { stroke: body.stroke, width: 0.16 })
    .path('M1 5.6 1.6 2.8 3.8 1.4 5.6 2.6 4.4 5.4Z', { ...body, fill: ink.tint(PALETTE.stone, 0.6) ?? WHITE });
};

const ring: Motif = ({ ink }, sketch) =>
  void sketch.path(hexPath({ x: 0, y: 0 }, TILE * 0.91), { stroke: ink.line(PALETTE.brick), width: 0.55 });

/** A line or a motif for each meaning, so that the map reads the same in grey and on low ink. */
const MOTIFS: Readonly<Record<Terrain, Motif>> = {
  grass: meadow(0.6, WHITE),
  hay: meadow(0.42, PALETTE.brass),
  river: ripples,
  bridge,
  corner: ring,
  causeway: flagstones,
  key: plate,
  rock: boulders,
};

/** One hex of the map, without its words. Each variety has its grass or stones in other places. */
export function tile(studio: Studio, terrain: Terrain, variety = 0): Art {
  return studio.always(`tile ${terrain} ${variety}`, () => {
    const { ink } = studio;
    const [hue, strength] = GROUNDS[terrain];
    const centre = { x: radiusOf(TILE), y: TILE / 2 };
    const edge = { stroke: ink.line(PALETTE.sepia, 0.5), width: 0.14 };
    return studio
      .sketch(2 * centre.x, TILE)
      .path(hexPath(centre, TILE), { ...edge, fill: ink.tint(hue, strength) ?? WHITE })
      .path(hexPath(centre, TILE * 0.86), { fill: ink.tint(hue, strength * 0.6) })
      .group(centre, (motif) => MOTIFS[terrain](studio, motif, variety))
      .done();
  });
}
