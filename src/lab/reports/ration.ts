import { grouped } from '../../core/words/phrases.js';
import type { Size } from '../../print/geometry.js';

/** For each square millimetre of a sheet: enough to fill about 150 pages. */
const MOST_CHARACTERS = 10;
/** What an item's label and the unfilled end of its last line take. */
const OVERHEAD = 120;

/** Gives as many of some items as a report still has room for, and how many more there are, if any. */
export type Ration = <Item>(
  items: readonly Item[],
  textOf: (item: Item) => string,
) => { readonly items: readonly Item[]; readonly more: string | false };

/** One for each report, so that no amount of players' words can pass the limit of pages. */
export function rationed({ width, height }: Size): Ration {
  let room = MOST_CHARACTERS * width * height;
  return (all, textOf) => {
    const items = all.filter((item) => {
      room -= textOf(item).length + OVERHEAD;
      return room >= 0;
    });
    return { items, more: items.length < all.length && grouped(all.length - items.length) };
  };
}
