import type { Art } from '../../../../../print/art/art.js';
import { boundsOf, drawingSteps, formatSteps, loopsOf } from '../../../../../print/art/steps.js';
import type { Studio } from '../../../../../print/studio.js';
import { discs, flat, inked, line, type Prop, paintOf, WASH } from './layers.js';

const { bark, cream, dark, fawn, gold, leaf, lime, moss, red, rose, rust, slate, straw, umber, water, white } = WASH;

/** A drawing is a silhouette in pieces, on a square of 512. The line under it closes the gaps between them. */
const [UNDER_LINE, SPREAD, LOW_LINE] = [24, 10, 5];
/** The longer side of the art, in millimetres. */
const SIZE = 30;

/** For a piece that is left out, as a swimmer's feet are. */
const UNSEEN = '';

interface Coat {
  readonly all: string;
  /** Other colours, by the place of a piece or a hole in the drawing's path. */
  readonly pieces?: Readonly<Record<number, string>>;
  /** Markings on top, in the drawing's own units. */
  readonly marks?: Prop;
}

const DIAMONDS = '270 58,195 85,185 150,245 195,320 225,390 270,425 340,395 410,325 447,245 457,165 440,100 400'
  .split(',')
  .map((middle) => `M${middle}m-27 0 27-27 27 27-27 27Z`)
  .join('');

/** How each drawing from game-icons.net is coloured in. */
export const COATS = {
  snail: { all: straw, pieces: { 1: rust }, marks: [flat(dark, discs([425, 91, 10], [474, 114, 10]))] },
  tortoise: {
    all: bark,
    pieces: { 0: fawn, 3: fawn, 4: fawn, 7: fawn, 11: fawn, 6: leaf, 8: dark, 10: straw, 13: leaf, 14: leaf },
  },
  duck: {
    all: cream,
    pieces: { 0: moss, 1: dark, 3: bark, 4: UNSEEN },
    marks: [inked(gold, 'M414 108 486 116Q494 138 470 144L404 148Z', 8)],
  },
  squirrel: { all: rust, pieces: { 1: dark } },
  rabbit: { all: cream, pieces: { 2: dark, 3: white, 4: rose } },
  fox: { all: rust, pieces: { 3: dark, 4: cream } },
  goose: { all: white, pieces: { 1: dark, 2: rust, 3: slate, 4: rust } },
  snake: {
    all: lime,
    pieces: { 1: dark },
    marks: [flat(moss, DIAMONDS), line('M448 128l40 20 18-6m-18 6 6 18', 8, red)],
  },
  beaver: {
    all: bark,
    pieces: { 1: dark, 2: dark, 3: white, 4: umber },
    marks: [line('M62 380l84 56M72 342l84 56M56 420l56 40M140 360l-76 76M154 404l-56 56', 5)],
  },
  'nest-birds': { all: straw, pieces: { 0: rust, 2: fawn, 3: dark, 4: dark, 6: rust, 7: dark, 8: rust, 9: umber } },
  frog: {
    all: leaf,
    pieces: { 1: gold, 2: gold, 5: lime },
    marks: [flat(dark, discs([132, 118, 12], [380, 118, 12]))],
  },
  'barn-owl': { all: straw, pieces: { 1: fawn, 2: bark, 3: umber, 4: white, 5: dark } },
  heron: { all: white, pieces: { 1: water, 2: gold, 3: gold } },
  raven: { all: slate, pieces: { 1: dark, 2: dark } },
} satisfies Record<string, Coat>;

/** A drawing in its colours, with no size and the middle of its foot at the origin, like a prop. */
export function coated(studio: Studio, name: keyof typeof COATS): Art {
  return studio.always(`coated ${name}`, () => {
    const { ink } = studio;
    const { all, pieces = {}, marks = [] }: Coat = COATS[name];
    const data = studio.host.drawings('picked')[name];
    if (data === undefined) throw new Error(`The drawing "${name}" is not in kit/drawings.ts.`);
    const steps = drawingSteps(data);
    const { x, y, width, height } = boundsOf(steps);
    const scale = SIZE / Math.max(width, height);
    const shown = [...loopsOf(steps).entries()].filter(([index]) => pieces[index] !== UNSEEN);
    const whole = formatSteps(
      shown.flatMap(([, piece]) => piece),
      Math.round,
    );
    const placing = { x: -(x + width / 2) * scale, y: -(y + height) * scale, scale };
    return studio
      .sketch(0, 0)
      .group(placing, (group) => {
        if (ink.mode === 'low') group.path(whole, paintOf(ink, inked(all, whole, LOW_LINE)));
        else {
          group.path(whole, paintOf(ink, line(whole, UNDER_LINE)));
          for (const [index, piece] of shown) {
            const fill = ink.line(pieces[index] ?? all);
            group.path(
              formatSteps(piece, Math.round),
              pieces[index] === dark ? { fill } : { fill, stroke: fill, width: SPREAD },
            );
          }
        }
        for (const mark of marks) group.path(mark.data, paintOf(ink, mark));
      })
      .done();
  });
}
