import { at, sum } from '../../../core/lists.js';
import type { Sketch } from '../../art/sketch.js';
import { drawStack, type Strip, stackHeight } from './stack.js';

/** To end level with its neighbour, a column may take this many times the room that would pass unseen. */
const MOST_GIVE = 3;

export type Columns = readonly (readonly Strip[])[];

export interface ColumnShape {
  readonly count: number;
  readonly width: number;
  readonly gap: number;
  readonly rtl: boolean;
}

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
export function bundles(strips: readonly Strip[], tallest: number, wholeSections = false): Strip[][] {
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

/** Fills up to `count` columns with bundles from `from` on, and says which bundle is next. */
export function pour(all: Columns, from: number, count: number, height: number): { columns: Columns; next: number } {
  const columns: Strip[][] = [[]];
  let [next, used] = [from, 0];
  for (; next < all.length; next++) {
    const bundle = at(all, next);
    const { breaks, gap } = at(bundle, 0);
    const tall = stackHeight(bundle);
    if (tall > height) break;
    if (used > 0 && (breaks || used + gap + tall > height)) {
      if (columns.length === count) break;
      columns.push([]);
      used = 0;
    }
    if (breaks) continue;
    columns.at(-1)?.push(...bundle);
    used += (used > 0 ? gap : 0) + tall;
  }
  return { columns, next };
}

export function tallestOf(columns: Columns): number {
  return Math.max(0, ...columns.map(stackHeight));
}

/** Bundles in columns as short as they can be. */
export function balanced(all: Columns, count: number): Columns {
  let [tooShort, enough] = [0, stackHeight(all.flat()) + 1];
  // More breaks than columns can't all be kept.
  if (pour(all, 0, count, enough).next < all.length)
    return balanced(
      all.filter(([first]) => !first?.breaks),
      count,
    );
  while (count > 1 && enough - tooShort > 0.2) {
    const height = (tooShort + enough) / 2;
    if (pour(all, 0, count, height).next === all.length) enough = height;
    else tooShort = height;
  }
  return pour(all, 0, count, enough).columns;
}

/** How much taller a column can be made without it showing. */
export function giveOf(strips: readonly Strip[]): number {
  return sum(strips.slice(1).map((strip) => strip.give ?? 0));
}

/** Draws columns side by side, each spaced out to `height` if it comes near enough. */
export function drawColumns(
  sketch: Sketch,
  columns: Columns,
  shape: ColumnShape,
  x: number,
  top: number,
  height: number,
): void {
  for (const [index, strips] of columns.entries()) {
    const wanted = (height - stackHeight(strips)) / (giveOf(strips) || 1);
    const share = wanted > MOST_GIVE ? 1 : wanted;
    const spaced = strips.map((strip) => ({ ...strip, gap: strip.gap + share * (strip.give ?? 0) }));
    drawStack(spaced, sketch, x + (shape.rtl ? shape.count - 1 - index : index) * (shape.width + shape.gap), top);
  }
}
