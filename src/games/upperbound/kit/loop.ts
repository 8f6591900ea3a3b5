import { at } from '../../../core/lists.js';
import type { Point } from '../../../print/geometry.js';
import { sideOf, trackSides } from '../track.js';

/** A square band of spaces. */
export interface Loop {
  readonly spaces: number;
  readonly side: number;
  /** The depth of the track. */
  readonly band: number;
}

/** The poster is designed round a loop of this size, which fills A4, and is scaled within limits to any other. */
export const DESIGN = { side: 190, band: 27, least: 0.68, most: 1.5 };
const SCENE_SIDE = 170;

export function posterScale(side: number): number {
  return Math.min(DESIGN.most, Math.max(DESIGN.least, side / DESIGN.side));
}

/** The printed loop whose shortest space is `cell` long, along the middle of the band. */
export function printedLoop(spaces: number, cell: number): Loop {
  const count = at(trackSides(spaces), 0);
  // The band deepens with the side, so this solves: side = length + bands × band.
  const sideWith = (length: number, bands: number): number =>
    length + bands * DESIGN.band * posterScale(length / (1 - (bands * DESIGN.band) / DESIGN.side));
  const side = Math.max(DESIGN.side * DESIGN.least, sideWith(count * cell, 1), sideWith((count - 1) * cell, 2));
  return { spaces, side, band: DESIGN.band * posterScale(side) };
}

/** The loop on a phone, where the band is as deep as its spaces are long, within reason. */
export function sceneLoop(spaces: number): Loop {
  const even = SCENE_SIDE / (at(trackSides(spaces), 0) + 1);
  return { spaces, side: SCENE_SIDE, band: Math.min(40, Math.max(26, even)) };
}

export interface SpaceShape {
  readonly outline: readonly Point[];
  /** The middle of the band, where pawns stand. */
  readonly centre: Point;
  /** A point `along` the direction of travel from the centre and `inward` from it. */
  near(along: number, inward: number): Point;
  /** Degrees clockwise from pointing right. */
  readonly heading: number;
  readonly isCorner: boolean;
  /** Along the outer edge; the band's depth for a corner. */
  readonly length: number;
  /** From the centre to the next space. */
  readonly exit: number;
}

/** How far a corner space reaches along a side that has `count` spaces. */
function cornerReach({ side, band }: Loop, count: number): number {
  return Math.max(band, band / 2 + (side - band) / count / 2);
}

/** From distances along a side and in from its outer edge, to the square's own coordinates. */
function onSide(size: number, side: number, along: number, inward: number): Point {
  const points = [
    { x: along, y: size - inward },
    { x: size - inward, y: size - along },
    { x: size - along, y: inward },
    { x: inward, y: along },
  ];
  return at(points, side);
}

/** A space, counter-clockwise from the bottom left. Corners are L-shaped. */
export function spaceShape(loop: Loop, space: number): SpaceShape {
  const { spaces, side: size, band } = loop;
  const sides = trackSides(spaces);
  const { side, index } = sideOf(spaces, space);
  const count = at(sides, side);
  const reach = cornerReach(loop, count);
  const isCorner = index === 0;
  const length = isCorner ? band : (size - 2 * reach) / (count - 1);
  const from = isCorner ? 0 : reach + (index - 1) * length;
  const behind = cornerReach(loop, at(sides, (side + 3) % 4));
  const corners: readonly (readonly [number, number])[] = isCorner
    ? [
        [0, 0],
        [reach, 0],
        [reach, band],
        [band, band],
        [band, behind],
        [0, behind],
      ]
    : [
        [from, 0],
        [from + length, 0],
        [from + length, band],
        [from, band],
      ];
  const near = (along: number, inward: number): Point =>
    onSide(size, side, from + length / 2 + along, band / 2 + inward);
  const outline = corners.map(([along, inward]) => onSide(size, side, along, inward));
  return {
    outline,
    centre: near(0, 0),
    near,
    heading: -90 * side,
    isCorner,
    length,
    exit: isCorner ? reach - band / 2 : length / 2,
  };
}
