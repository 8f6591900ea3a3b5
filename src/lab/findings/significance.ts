import type { TrialResult } from '../results/trial.js';
import { shareOf, twoSided } from '../statistics.js';
import type { Rate } from '../study.js';

/** A gap of two points or less is not worth a designer's attention, however certain it is. */
export const LEAST_GAP = 0.02;
/** The normal approximation needs about this many games. */
export const LEAST_SAMPLE = 30;

/** How large a gap is, and how often chance alone would make one as large. */
export interface Evidence {
  readonly p: number;
  readonly gap: number;
}

/** Something that may be worth saying about a run. */
export interface Claim extends Evidence {
  readonly words: string;
  /** The rules that bear on it. */
  readonly rules: readonly string[];
}

/** Events within a game are not independent, so all of them count for no more than their games. */
export function sampleSize({ of, isSample }: Rate, { trial }: TrialResult): number {
  return isSample ? of : Math.min(of, trial.games);
}

/** How far chance moves a rate whose true share is as given: its standard error. */
export function errorOf(rate: Rate, share: number, result: TrialResult): number {
  return rate.error ?? Math.sqrt((share * (1 - share)) / Math.max(1, sampleSize(rate, result)));
}

/** With a correction for continuity, so that a rare event in few games is not overrated. */
export function againstExpected(rate: Rate, expected: number, result: TrialResult): Evidence {
  const size = sampleSize(rate, result);
  const gap = Math.abs(shareOf(rate) - expected);
  const z = Math.max(0, gap - 0.5 / size) / errorOf(rate, expected, result);
  return { p: size < LEAST_SAMPLE ? 1 : twoSided(z), gap };
}

export function betweenShares(before: Rate, base: TrialResult, after: Rate, other: TrialResult): Evidence {
  const [m, n] = [sampleSize(before, base), sampleSize(after, other)];
  const pooled = (shareOf(before) * m + shareOf(after) * n) / (m + n);
  const gap = Math.abs(shareOf(after) - shareOf(before));
  const error = Math.hypot(errorOf(before, pooled, base), errorOf(after, pooled, other));
  return { p: Math.min(m, n) < LEAST_SAMPLE ? 1 : twoSided(gap / error), gap };
}
