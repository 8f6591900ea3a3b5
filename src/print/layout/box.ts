import { type Box, box, type Point, type Size } from '../geometry.js';

/** Of a card of 300 g/m², with a little air. */
const CARD_THICKNESS = 0.36;
/** Room to slide the deck in, each way. */
const SLACK = 1.5;
const LEAST_DEPTH = 8;
const TUCK = 14;
const GLUE = 11;
/** Flaps narrow by this much, so that they pass each other. */
const TAPER = 1.5;

export type Segment = readonly [Point, Point];

/** A tuck box laid flat, printed side up. Its lid hinges on the back, and its bottom on the front. */
export interface BoxNet extends Size {
  readonly front: Box;
  readonly back: Box;
  readonly sides: readonly [Box, Box];
  readonly lid: Box;
  readonly bottom: Box;
  /** The long one closes the tube, and the other the bottom. */
  readonly glueTabs: readonly [Box, Box];
  /** The radius of the bite out of the front's top edge, for a thumb. */
  readonly notch: number;
  /** Path data of the one cut that frees it. */
  readonly outline: string;
  readonly folds: readonly Segment[];
}

function level({ x, width }: Box, y: number): Segment {
  return [
    { x, y },
    { x: x + width, y },
  ];
}

export function planBox(card: Size, count: number): BoxNet {
  const [wide, tall] = [card.width + SLACK, card.height + SLACK];
  const depth = Math.max(LEAST_DEPTH, Math.ceil(2 * (count * CARD_THICKNESS + SLACK)) / 2);
  const [top, foot] = [TUCK + depth, TUCK + depth + tall];
  const left = box(0, top, depth, tall);
  const front = box(depth, top, wide, tall);
  const right = box(depth + wide, top, depth, tall);
  const back = box(2 * depth + wide, top, wide, tall);
  const seam = box(back.x + wide, top, Math.min(GLUE, depth - 1), tall);
  const lid = box(back.x, TUCK, wide, depth);
  const bottom = box(front.x, foot, wide, depth);
  const sole = box(front.x, foot + depth, wide, GLUE);
  const dust = Math.min(depth + 4, wide / 2 - 1);
  const notch = Math.min(7, wide / 7);
  const round = 8;
  /** Along the path, `way` is 1 over the top of the net and -1 back under it. */
  const dustFlap = (way: number): string =>
    `l${way * TAPER} ${-way * dust}h${way * (depth - 2 * TAPER)}l${way * TAPER} ${way * dust}`;
  const outline = [
    `M0 ${top}${dustFlap(1)}`,
    `h${wide / 2 - notch}a${notch} ${notch} 0 0 0 ${2 * notch} 0H${right.x}${dustFlap(1)}`,
    `V${TUCK}l0.5 ${round - TUCK}q0 ${-round} ${round} ${-round}H${seam.x - round - 0.5}q${round} 0 ${round} ${round}L${seam.x} ${TUCK}V${top}`,
    `l${seam.width} ${2 * TAPER}V${foot - 2 * TAPER}L${seam.x} ${foot}H${back.x}${dustFlap(-1)}`,
    `V${sole.y}l${-2 * TAPER} ${GLUE}H${front.x + 2 * TAPER}L${front.x} ${sole.y}V${foot}${dustFlap(-1)}Z`,
  ].join('');
  const folds: Segment[] = [
    ...[front, right, back, seam].map(
      ({ x }): Segment => [
        { x, y: top },
        { x, y: foot },
      ],
    ),
    ...[left, right, back].map((panel) => level(panel, top)),
    ...[left, front, right].map((panel) => level(panel, foot)),
    level(lid, lid.y),
    level(sole, sole.y),
  ];
  const size = { width: seam.x + seam.width, height: sole.y + GLUE };
  return { ...size, front, back, sides: [left, right], lid, bottom, glueTabs: [seam, sole], notch, outline, folds };
}
