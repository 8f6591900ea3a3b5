import type { Rate } from './study.js';
import { type Histogram, total, weight } from './tally.js';

const Z_95 = 1.959964;

export function shareOf({ count, of }: Rate): number {
  return of > 0 ? count / of : 0;
}

export function mean(counts: Histogram): number {
  return weight(counts) / total(counts);
}

export function variance(counts: Histogram): number {
  const centre = mean(counts);
  return counts.reduce((sum, count, value) => sum + count * (value - centre) ** 2, 0) / Math.max(1, total(counts) - 1);
}

/** The least value that at least this share of the counts do not exceed. */
export function quantile(counts: Histogram, share: number): number {
  const needed = Math.max(1, Math.ceil(share * total(counts) - 1e-9));
  let seen = 0;
  return counts.findIndex((count) => {
    seen += count;
    return seen >= needed;
  });
}

/** Wilson's 95% interval, which stays sound for few games and for shares near 0 or 1. */
export function interval(rate: Rate): readonly [low: number, high: number] {
  if (rate.of === 0) return [0, 1];
  const share = shareOf(rate);
  const spread = Z_95 ** 2 / rate.of;
  const half = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4);
  return [
    Math.max(0, (share + spread / 2 - half) / (1 + spread)),
    Math.min(1, (share + spread / 2 + half) / (1 + spread)),
  ];
}

/** The chance of a normal deviation at least this large either way (Abramowitz and Stegun, 7.1.26). */
export function twoSided(z: number): number {
  if (Number.isNaN(z)) return 1;
  const x = Math.abs(z) / Math.SQRT2;
  const t = 1 / (1 + 0.3275911 * x);
  const series = [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592].reduce(
    (sum, term) => (sum + term) * t,
    0,
  );
  return series * Math.exp(-x * x);
}

/** Holm's correction: the tests that stand when the chance of any false one is held to 5%. */
export function surviving<Test extends { readonly p: number }>(tests: readonly Test[]): Test[] {
  const ranked = tests.toSorted((a, b) => a.p - b.p);
  const firstFailure = ranked.findIndex((test, rank) => test.p > 0.05 / (tests.length - rank));
  const kept = new Set(firstFailure < 0 ? ranked : ranked.slice(0, firstFailure));
  return tests.filter((test) => kept.has(test));
}

/** The exact chance of a count at least this far to either side, when each try succeeds with a given share. */
export function binomialChance({ count, of }: Rate, share: number): number {
  if (share <= 0 || share >= 1) return 1;
  // In logarithms, since the first term of a thousand tries is too small for a number.
  let [term, atMost, atLeast] = [of * Math.log(1 - share), 0, 0];
  for (let hits = 0; hits <= of; hits++) {
    if (hits <= count) atMost += Math.exp(term);
    if (hits >= count) atLeast += Math.exp(term);
    term += Math.log(((of - hits) * share) / ((hits + 1) * (1 - share)));
  }
  return Math.min(1, 2 * Math.min(atMost, atLeast));
}

/** How many tries, rounded up to tens, give a share a 95% interval of so much to either side. */
export function gamesToTell(share: number, edge: number): number {
  return 10 * Math.ceil((share * (1 - share) * (Z_95 / edge) ** 2) / 10);
}
