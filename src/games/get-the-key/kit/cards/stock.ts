import { type Box, type Size, scaleTo, shrunk } from '../../../../print/geometry.js';
import { CARD_SIZES } from '../../../../print/options.js';
import { SMALLEST_BODY } from '../../../../print/text/fit.js';

/** The patterned border of a standard card. */
const BORDER = 3.3;
const BODY = { standard: 10.5, least: SMALLEST_BODY, largest: 14 };
/** A mini card's unit: the smallest that has room for the least body type. */
const MINI = 0.69;

/** A card as cut. */
export interface Stock extends Size {
  /** The length that a millimetre of the standard card's design has on it. */
  readonly unit: number;
  readonly bleed: number;
  /** Inside the border. */
  readonly panel: Box;
  /** The size of its text, in points. */
  readonly body: number;
}

export function stockOf({ width, height }: Size = CARD_SIZES.standard, bleed = 0): Stock {
  const unit = scaleTo(CARD_SIZES.standard, { width, height });
  const body = Math.min(BODY.largest, Math.max(BODY.standard * unit, BODY.least * Math.min(1, unit / MINI)));
  return { width, height, unit, bleed, body, panel: shrunk({ width, height }, BORDER * unit) };
}
