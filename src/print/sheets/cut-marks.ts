import { segment } from '../art/paths.js';
import { type Box, shrunk } from '../geometry.js';
import { GUTTER, type Slot } from '../layout/cards.js';

const CROSS_ARM = 1.8;
const OUTER_TICK = 4;
/** Between a mark and the bleed. */
const CLEARANCE = 0.4;

/** A level or upright stroke, cut back to stay in `area`. */
function within(area: Box, x1: number, y1: number, x2: number, y2: number): string {
  const x = (value: number): number => Math.min(area.x + area.width, Math.max(area.x, value));
  const y = (value: number): number => Math.min(area.y + area.height, Math.max(area.y, value));
  return Math.abs(x(x1) - x(x2)) + Math.abs(y(y1) - y(y2)) < 0.2 ? '' : segment(x(x1), y(y1), x(x2), y(y2));
}

/**
 * Path data for the marks of some cards. Without bleed, cards share their cuts and each corner gets a
 * cross, which survives the first cut. With bleed, ticks stand in the gutters, clear of the art.
 */
export function cutMarks(slots: readonly Slot[], bleed: number, extent: Box, area: Box): string {
  const inner = shrunk(extent, bleed + 0.01);
  const strokes = slots.flatMap((slot) =>
    [-1, 1].flatMap((across) =>
      [-1, 1].flatMap((down) => {
        const x = slot.x + (across > 0 ? slot.width : 0);
        const y = slot.y + (down > 0 ? slot.height : 0);
        const reach = (isOuter: boolean): number =>
          bleed + (isOuter ? OUTER_TICK : bleed > 0 ? GUTTER - CLEARANCE : CROSS_ARM);
        const from = bleed > 0 ? bleed + CLEARANCE : -CROSS_ARM;
        return [
          within(area, x + across * from, y, x + across * reach(x < inner.x || x > inner.x + inner.width), y),
          within(area, x, y + down * from, x, y + down * reach(y < inner.y || y > inner.y + inner.height)),
        ];
      }),
    ),
  );
  return [...new Set(strokes)].join('');
}
