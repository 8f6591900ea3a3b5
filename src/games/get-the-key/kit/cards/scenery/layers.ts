import type { Art } from '../../../../../print/art/art.js';
import { type Ink, type Paint, WHITE } from '../../../../../print/art/ink.js';
import { circlePath, rounded } from '../../../../../print/art/paths.js';
import type { Studio } from '../../../../../print/studio.js';
import { PALETTE } from '../../palette.js';

/** The paintbox for scenes: the palette's hues as washes, which are light on ink. */
export const WASH = {
  white: WHITE,
  cream: '#fdf3d9',
  straw: '#f2dba0',
  gold: '#f5c944',
  fawn: '#e9bf86',
  rust: '#ec9249',
  red: '#dc5c45',
  rose: '#f2b3a3',
  bark: '#cda273',
  umber: '#9a714b',
  lime: '#cfe08e',
  leaf: '#b4d277',
  moss: '#82ab5a',
  pine: '#79a784',
  stone: '#e2ddd0',
  slate: '#c4beb4',
  mist: '#dcecf3',
  water: '#a9d3e6',
  river: '#62a3c6',
  violet: '#a995d0',
  dark: PALETTE.sepia,
} as const;

const LINE = 0.26;

/** One shape of a prop, in millimetres from the middle of its foot. */
export interface Layer {
  readonly data: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
}

export type Prop = readonly Layer[];

/** A wash with a sepia line round it. */
export function inked(fill: string, data: string, width = LINE): Layer {
  return { data, fill, stroke: PALETTE.sepia, width };
}

/** A wash alone, which low ink leaves out. */
export function flat(fill: string, data: string): Layer {
  return { data, fill };
}

export function line(data: string, width = LINE, stroke: string = PALETTE.sepia): Layer {
  return { data, stroke, width };
}

/** Path data for discs, each given as x, y and radius. */
export function discs(...all: readonly (readonly [number, number, number])[]): string {
  return all.map(([x, y, radius]) => circlePath({ x, y }, radius)).join('');
}

export function eye(x: number, y: number, radius: number): Layer[] {
  return [
    inked(WASH.dark, discs([x, y, radius * 0.8]), radius * 0.4),
    flat(WHITE, discs([x + radius * 0.3, y - radius * 0.3, radius * 0.32])),
  ];
}

/** Path data that billows like foliage or cloud, clockwise through points written `x y, x y`. */
export function billows(corners: string): string {
  const points = corners.split(',').map((pair) => pair.trim().split(' ').map(Number));
  const arcs = points.map(([x = 0, y = 0], index) => {
    const [toX = 0, toY = 0] = points[(index + 1) % points.length] ?? [];
    const [outX, outY] = [(toY - y) * 0.5, (x - toX) * 0.5];
    const [inX, inY] = [(toX - x) * 0.06, (toY - y) * 0.06];
    return `C${[x + outX + inX, y + outY + inY, toX + outX - inX, toY + outY - inY, toX, toY].map(rounded).join(' ')}`;
  });
  return `M${points[0]?.join(' ')}${arcs.join('')}Z`;
}

/** Low ink keeps a paler line, and fills with white so that what is behind stays hidden. */
export function paintOf(ink: Ink, { fill, stroke, width }: Layer): Paint {
  const low = ink.mode === 'low';
  const weight = width && (low ? width * 0.9 : width);
  const pen = stroke && ({ stroke: ink.line(stroke, low ? 0.62 : 1), width: weight, cap: 'round' } as const);
  const bare = stroke === undefined ? undefined : WHITE;
  return { ...pen, fill: fill && (ink.tint(fill, 1) ?? bare), rule: 'nonzero' };
}

/** Art with no size, so that `place` puts its origin where it is told. */
export function propArt(studio: Studio, name: string, draw: () => Prop): Art {
  return studio.always(`prop ${name}`, () => {
    const sketch = studio.sketch(0, 0);
    for (const layer of draw()) sketch.path(layer.data, paintOf(studio.ink, layer));
    return sketch.done();
  });
}
