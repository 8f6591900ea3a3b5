import { type Strip, stackHeight } from './stack.js';

/** The most that spare room may add above a heading. */
const MOST_STRETCH = 6;

function cutBefore(strips: readonly Strip[], cuts: (strip: Strip, before: Strip) => boolean): Strip[][] {
  const runs: Strip[][] = [];
  for (const [index, strip] of strips.entries()) {
    const before = strips[index - 1];
    if (before === undefined || strip.breaks || before.breaks || cuts(strip, before)) runs.push([strip]);
    else runs.at(-1)?.push(strip);
  }
  return runs;
}

/** Runs of strips that stay together: sections if asked, but never more than a column holds. */
function bundles(strips: readonly Strip[], tallest: number, wholeSections: boolean): Strip[][] {
  const cutTall = (runs: Strip[][], cuts: Parameters<typeof cutBefore>[1]): Strip[][] =>
    runs.flatMap((run) => (stackHeight(run) > tallest ? cutBefore(run, cuts) : [run]));
  const sections = cutBefore(
    strips,
    (strip, before) => !before.keepWithNext && (!wholeSections || strip.opens === true),
  );
  return cutTall(
    cutTall(sections, (_, before) => !before.keepWithNext),
    () => true,
  );
}

/** Shares a column's spare room out among its headings. */
export function stretched(strips: readonly Strip[], height: number): Strip[] {
  const headings = strips.slice(1).filter((strip) => strip.opens).length;
  const extra = Math.min(MOST_STRETCH, (height - stackHeight(strips)) / Math.max(1, headings));
  return strips.map((strip) => (strip.opens ? { ...strip, gap: strip.gap + extra } : strip));
}

function pour(all: readonly Strip[][], heightOf: (column: number) => number): Strip[][] {
  const columns: Strip[][] = [[]];
  let used = 0;
  for (const bundle of all) {
    const height = stackHeight(bundle);
    const gap = used > 0 ? (bundle[0]?.gap ?? 0) : 0;
    const breaks = bundle[0]?.breaks === true;
    if (used > 0 && (breaks || used + gap + height > heightOf(columns.length - 1))) {
      columns.push([]);
      used = 0;
    }
    if (breaks) continue;
    columns.at(-1)?.push(...bundle);
    used += (used > 0 ? gap : 0) + height;
  }
  return columns;
}

/**
 * Pours strips into columns of the given heights, `perPage` to a page. Columns are then shortened alike
 * for as long as no page is added, so that the last page is not left half empty.
 */
export function fillColumns(
  strips: readonly Strip[],
  perPage: number,
  heightOf: (column: number) => number,
  wholeSections = false,
): Strip[][] {
  const all = bundles(strips, heightOf(0), wholeSections);
  const full = pour(all, heightOf);
  const most = Math.ceil(full.length / perPage) * perPage;
  let [enough, tooMuch] = [0, heightOf(0)];
  while (tooMuch - enough > 1) {
    const cut = (enough + tooMuch) / 2;
    if (pour(all, (column) => heightOf(column) - cut).length <= most) enough = cut;
    else tooMuch = cut;
  }
  return pour(all, (column) => heightOf(column) - enough);
}
