import { type Strip, stackHeight } from './strips.js';

/** Runs of strips that must stay together. One too tall for a column is split after all. */
function bundles(strips: readonly Strip[], tallest: number): Strip[][] {
  const all: Strip[][] = [];
  for (const [index, strip] of strips.entries()) {
    if (strips[index - 1]?.keepWithNext && !strip.breaks) all.at(-1)?.push(strip);
    else all.push([strip]);
  }
  return all.flatMap((bundle) => (stackHeight(bundle) > tallest ? bundle.map((strip) => [strip]) : [bundle]));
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
): Strip[][] {
  const all = bundles(strips, heightOf(0));
  const full = pour(all, heightOf);
  if (perPage === 1) return full;
  const most = Math.ceil(full.length / perPage) * perPage;
  let [enough, tooMuch] = [0, heightOf(0)];
  while (tooMuch - enough > 1) {
    const cut = (enough + tooMuch) / 2;
    if (pour(all, (column) => heightOf(column) - cut).length <= most) enough = cut;
    else tooMuch = cut;
  }
  return pour(all, (column) => heightOf(column) - enough);
}
