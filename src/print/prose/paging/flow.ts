import { at, sum } from '../../../core/lists.js';
import { Problem } from '../../../core/problem.js';
import { balanced, type ColumnShape, type Columns, giveOf, pour, tallestOf } from '../setting/columns.js';
import { stackHeight } from '../setting/stack.js';

const BAND_GAP = 3.5;
/** Columns that must go on overleaf are not started in less room, in millimetres. */
const LEAST_START = 22;
/** The most that is sent overleaf to keep a section together. */
const MOST_MOVED = 45;

/** Text that runs in one shape of columns, until a wide block or a new page interrupts it. */
export interface Band {
  readonly bundles: Columns;
  readonly shape: ColumnShape;
  readonly startsPage: boolean;
  /** Sits at the foot of its page, as an end note does. */
  readonly sinks: boolean;
}

/** As much of a band as one page holds. */
export interface Region {
  readonly band: Band;
  readonly columns: Columns;
  readonly height: number;
}

export type Page = readonly Region[];

function usedBy(page: Page): number {
  return sum(page.map((region) => region.height + BAND_GAP));
}

/** Where to turn the page: before a heading if one is near, or else between paragraphs. */
function tidyTurn(bundles: Columns, from: number, next: number): number {
  let between: number | undefined;
  for (let turn = next, moved = 0; turn > from && moved <= MOST_MOVED; moved += stackHeight(at(bundles, --turn))) {
    const { opens, gap } = at(at(bundles, turn), 0);
    if (opens) return turn;
    if (gap > 0) between ??= turn;
  }
  return between ?? next;
}

/** Fills pages whose room is given by their index. Nothing comes back if some strip fits no page. */
function pourPages(bands: readonly Band[], roomOn: (page: number) => number, tidy = false): Page[] | undefined {
  const pages: Region[][] = [[]];
  for (const band of bands) {
    const { bundles, shape } = band;
    if (band.startsPage && pages.at(-1)?.length) pages.push([]);
    for (let from = 0; from < bundles.length; ) {
      const page = at(pages, pages.length - 1);
      const room = roomOn(pages.length - 1) - usedBy(page);
      const most = pour(bundles, from, shape.count, room).next;
      const next = tidy && most < bundles.length ? tidyTurn(bundles, from, most) : most;
      if (next === from && page.length === 0 && pages.length > 1) return undefined;
      if (next === bundles.length || (next > from && (page.length === 0 || room >= LEAST_START))) {
        const columns = balanced(bundles.slice(from, next), shape.count);
        page.push({ band, columns, height: tallestOf(columns) });
        from = next;
      }
      if (from < bundles.length) pages.push([]);
    }
  }
  return pages.filter((page, index) => index === 0 || page.some((region) => region.height > 0));
}

export function fullPages(bands: readonly Band[], roomOn: (page: number) => number): Page[] {
  const pages = pourPages(bands, roomOn);
  if (pages) return pages;
  throw new Problem(
    'A table row or a picture with its words is taller than the page. Shorten it in the template, or choose larger --paper.',
  );
}

/** Pages are shortened alike for as long as none is added, so that the last is not left half empty. */
export function evenPages(bands: readonly Band[], roomOn: (page: number) => number): Page[] {
  const full = fullPages(bands, roomOn);
  const tidied = pourPages(bands, roomOn, true);
  const tidy = tidied?.length === full.length;
  let best = tidy ? tidied : full;
  for (let [enough, tooMuch] = [0, roomOn(0)]; best.length > 1 && tooMuch - enough > 1; ) {
    const cut = (enough + tooMuch) / 2;
    const pages = pourPages(bands, (page) => roomOn(page) - cut, tidy);
    if (pages?.length === best.length) [best, enough] = [pages, cut];
    else tooMuch = cut;
  }
  return best;
}

/** Shares a page's spare room among its regions and the gaps between them, as far as passes unseen. */
export function spread(page: Page, room: number): (Region & { readonly top: number })[] {
  const gives = page.map(({ band, columns, height }) =>
    band.sinks ? 0 : Math.max(0, Math.min(...columns.map((strips) => stackHeight(strips) + giveOf(strips))) - height),
  );
  const spare = room + BAND_GAP - usedBy(page);
  const share = Math.min(1, spare / (sum(gives) + BAND_GAP * (page.length - 1) || 1));
  let y = 0;
  return page.map((region, index) => {
    const height = region.height + share * at(gives, index);
    const top = region.band.sinks && index > 0 && index === page.length - 1 ? room - height : y;
    y = top + height + BAND_GAP * (1 + share);
    return { ...region, height, top };
  });
}
