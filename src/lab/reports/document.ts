import { grouped } from '../../core/words/phrases.js';
import type { Art } from '../../print/art/art.js';
import type { Size } from '../../print/geometry.js';
import type { Kit } from '../../print/kit.js';
import type { SheetOptions } from '../../print/options.js';
import { type Figures, readProse } from '../../print/prose/blocks.js';
import { prosePages } from '../../print/prose/pages.js';
import type { Facts } from '../../print/prose/templates.js';
import { openStudio, type Studio } from '../../print/studio.js';
import { checkPageCount, writePdf } from '../../print/writers/pdf.js';

export interface Report {
  readonly data: Uint8Array;
  readonly pages: number;
  /** Each page, for a host that shows them. */
  readonly art: readonly Art[];
  readonly notes: readonly string[];
}

export interface Contents {
  readonly title: string;
  readonly facts: Facts;
  readonly figures: Figures;
  /** The players' names, so that one written right to left keeps its place in a sentence. */
  readonly names?: readonly string[];
}

/** Fills a report's template and sets it in the kit's look. */
export async function writeReport(
  template: 'simulation' | 'story' | 'pool',
  kit: Kit,
  options: SheetOptions,
  contents: (studio: Studio) => Contents,
): Promise<Report> {
  // Names and notes are in a save for good, so a character that the font lacks must not stop the report.
  const studio = openStudio(undefined, { ...options, whenMissing: 'spell' }, kit);
  const { title, facts, figures, names } = contents(studio);
  const prose = readProse(studio, studio.markdown(`common/${template}`, { title, ...facts }, names), figures);
  const name = studio.phrase(`report-${template}`);
  const pages = prosePages(studio, prose, options, {
    hue: kit.hue,
    emblem: kit.emblem(studio),
    footer: name,
    columns: 1,
  });
  checkPageCount(pages.length, 'The report', 'Choose larger --paper, or report on less.');
  const data = await writePdf([{ bookmark: name, pages }], {
    title: `${title}: ${name}`,
    language: studio.phrase('language'),
  });
  return { data, pages: pages.length, art: pages, notes: studio.typeface.notes() };
}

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
