import { at } from '../../../core/lists.js';
import type { Point } from '../../../print/geometry.js';
import { sideOf, trackSides } from '../track.js';

/** The depth of the track, at any number of spaces. */
export const BAND = 25;
/** The side of the loop in the web page's picture of it. */
export const SCENE_SIDE = 170;
/** The smallest square whose middle still holds the target table. */
const SMALLEST_SIDE = 170;

/** The side of the square whose shortest space is `cell` long, along the middle of the band. */
export function loopSide(spaces: number, cell: number): number {
  const count = at(trackSides(spaces), 0);
  return Math.max(SMALLEST_SIDE, cell >= BAND ? count * cell + BAND : 2 * BAND + (count - 1) * cell);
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
function cornerReach(side: number, count: number): number {
  return Math.max(BAND, BAND / 2 + (side - BAND) / count / 2);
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

/** A space on a square loop of side `size`, counter-clockwise from the bottom left. Corners are L-shaped. */
export function spaceShape(spaces: number, size: number, space: number): SpaceShape {
  const sides = trackSides(spaces);
  const { side, index } = sideOf(spaces, space);
  const count = at(sides, side);
  const reach = cornerReach(size, count);
  const isCorner = index === 0;
  const length = isCorner ? BAND : (size - 2 * reach) / (count - 1);
  const from = isCorner ? 0 : reach + (index - 1) * length;
  const behind = cornerReach(size, at(sides, (side + 3) % 4));
  const corners: readonly (readonly [number, number])[] = isCorner
    ? [
        [0, 0],
        [reach, 0],
        [reach, BAND],
        [BAND, BAND],
        [BAND, behind],
        [0, behind],
      ]
    : [
        [from, 0],
        [from + length, 0],
        [from + length, BAND],
        [from, BAND],
      ];
  const near = (along: number, inward: number): Point =>
    onSide(size, side, from + length / 2 + along, BAND / 2 + inward);
  const outline = corners.map(([along, inward]) => onSide(size, side, along, inward));
  return {
    outline,
    centre: near(0, 0),
    near,
    heading: -90 * side,
    isCorner,
    length,
    exit: isCorner ? reach - BAND / 2 : length / 2,
  };
}
