/** Counts by whole-number value. A plain counter uses index 0. */
export type Histogram = number[];

/** Whole numbers only, so that any split of the games among threads adds up to the same figures. */
export type Tally = Record<string, Histogram>;

export function histogram(tally: Tally, name: string): Histogram {
  tally[name] ??= [];
  return tally[name];
}

export function bump(counts: Histogram, value = 0, by = 1): void {
  while (counts.length <= value) counts.push(0);
  counts[value] = (counts[value] ?? 0) + by;
}

export function histogramOf(values: readonly number[]): Histogram {
  const counts: Histogram = [];
  for (const value of values) bump(counts, value);
  return counts;
}

export function addTally(into: Tally, more: Tally): void {
  for (const [name, counts] of Object.entries(more)) {
    for (const [value, count] of counts.entries()) bump(histogram(into, name), value, count);
  }
}

/** How many were counted, from a value up. */
export function total(counts: Histogram = [], from = 0): number {
  return counts.reduce((sum, count, value) => (value >= from ? sum + count : sum), 0);
}

/** The sum of all the values counted. */
export function weight(counts: Histogram = []): number {
  return counts.reduce((sum, count, value) => sum + count * value, 0);
}

/** Each value that occurs, with its count. */
export function occurring(counts: Histogram = []): [value: number, count: number][] {
  return [...counts.entries()].filter(([, count]) => count > 0);
}
