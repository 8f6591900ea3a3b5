import type { Art } from '../../../../print/art/art.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { type Box, box } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import type { CardType } from '../../cards.js';
import { CARD_HUES } from '../palette.js';
import { border, CORNER } from './border.js';
import { corners, PENNANT, type Spaces, TAB } from './corners.js';
import { BANNER } from './lettering.js';
import type { Stock } from './stock.js';

/** How far the ribbon lies over the picture, on a standard card. */
export const OVERLAP = 2.4;
/** The least height that its words get. */
const LEAST_WORDS = 20;

/** The room between the ribbon and the foot when the picture is at its smallest. */
export function mostWords({ panel, unit }: Stock): number {
  return panel.height - (PENNANT.height + 0.6 + BANNER + TAB.height - 0.4) * unit;
}

/** The picture takes all that words of this height leave. */
export function layOut(stock: Stock, needed: number): { window: Box; words: Box } {
  const { panel, unit } = stock;
  const tall = Math.min(mostWords(stock), Math.max(needed, LEAST_WORDS * unit));
  const words = box(panel.x, panel.y + panel.height - (TAB.height + 0.2) * unit - tall, panel.width, tall);
  return { window: { ...panel, height: words.y - (BANNER - 0.6 - OVERLAP) * unit - panel.y }, words };
}

/** Everything but the words under the ribbon and in the corners. */
export function framed(studio: Studio, type: CardType, stock: Stock, picture: Art, title: Art, spaces: Spaces): Sketch {
  const { width, height, unit, panel } = stock;
  return studio
    .sketch(width, height)
    .put(border(studio, type, CARD_HUES[type], stock), 0, 0)
    .put(picture, panel.x, panel.y, { clip: { ...panel, radius: CORNER * unit } })
    .put(corners(studio, type, stock, spaces), 0, 0)
    .put(title, (width - title.width) / 2, panel.y + picture.height - OVERLAP * unit);
}
