import type { Art } from '../art/art.js';
import type { Size } from '../geometry.js';
import type { Studio } from '../studio.js';
import type { Prose } from './prose.js';
import { balanced, bundles, drawColumns, pour } from './setting/columns.js';
import { stackHeight } from './setting/stack.js';
import { stripsOf } from './setting/strips.js';

/** Lines on a card are short, so they can stand closer than a page's. */
const LEADING = 1.12;
/** The most of a card's spare height that goes between its paragraphs, as a share of their own. */
const MOST_SPREAD = 0.12;

export interface CardSetting {
  /** For the words on one card. */
  readonly space: Size;
  readonly cards: number;
  readonly hue: string;
  /** Of the type, in points. */
  readonly size: number;
}

/** Prose on so many cards, or nothing if it needs more. `---` starts a card, if there are enough. */
export function proseOnCards(studio: Studio, { blocks, rtl }: Prose, setting: CardSetting): Art[] | undefined {
  const { space, cards, hue, size } = setting;
  const { width, height } = space;
  const unbroken = blocks.filter((block) => block.kind !== 'break');
  const breaks = blocks.length - unbroken.length;
  const keepsBreaks = breaks > 0 && breaks < cards;
  const close = { ...studio, theme: { ...studio.theme, leading: LEADING } };
  const strips = stripsOf({ studio: close, width, size, hue, rtl, tallest: height }, keepsBreaks ? blocks : unbroken);
  const all = bundles(strips, height);
  const poured = pour(all, 0, cards, height);
  if (poured.next < all.length) return undefined;
  return (keepsBreaks ? poured.columns : balanced(all, cards))
    .filter((column) => column.length > 0)
    .map((column) => {
      const sketch = studio.sketch(width, height);
      const tall = Math.min(height, stackHeight(column) * (1 + MOST_SPREAD));
      drawColumns(sketch, [column], { count: 1, width, gap: 0, rtl }, 0, (height - tall) / 3, tall);
      return sketch.done();
    });
}
