import { capitalised, percent } from '../core/words.js';
import type { TrialResult } from './results.js';
import { mean, shareOf, surviving, twoSided, variance } from './statistics.js';
import type { Rate } from './study.js';

/** A gap of two points or less is not worth a designer's attention, however certain it is. */
const LEAST_GAP = 0.02;
/** The normal approximation needs about this many games. */
const LEAST_SAMPLE = 30;
const SEATS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth'];

interface Test {
  readonly p: number;
  readonly gap: number;
  readonly words: string;
}

/** Events within a game are not independent, so no sample counts for more than its games. */
function sampleSize({ of }: Rate, { trial }: TrialResult): number {
  return Math.min(of, trial.games);
}

/** With a correction for continuity, so that a rare event in few games is not overrated. */
function againstExpected(rate: Rate, expected: number, result: TrialResult, words: string): Test {
  const size = sampleSize(rate, result);
  const gap = Math.abs(shareOf(rate) - expected);
  const z = Math.max(0, gap - 0.5 / size) / Math.sqrt((expected * (1 - expected)) / size);
  return {
    p: size < LEAST_SAMPLE ? 1 : twoSided(z),
    gap,
    words: result.label ? `with ${result.label}, ${words}` : words,
  };
}

function testsWithin(result: TrialResult): Test[] {
  const { wins, fair, halfwayLeader, trial, measures, breakdowns } = result;
  const mixed = new Set(trial.bots).size > 1;
  const seats = wins.map((rate, seat) => {
    const who = `the ${SEATS[seat]} seat${mixed ? ` (${trial.bots[seat]})` : ''}`;
    return againstExpected(
      rate,
      fair,
      result,
      `${who} wins ${percent(shareOf(rate))} of games; fair is ${percent(fair)}`,
    );
  });
  const leader = `the leader at half-way wins ${percent(shareOf(halfwayLeader))} of games; chance would give ${percent(fair)}`;
  const weaknesses = measures.flatMap((measure) => {
    if (!measure.weakness) return [];
    // Tested as "more than two points above none".
    const test = againstExpected(measure, LEAST_GAP, result, measure.weakness(percent(shareOf(measure))));
    return [{ ...test, gap: shareOf(measure), p: shareOf(measure) > LEAST_GAP ? test.p : 1 }];
  });
  const rows = breakdowns.flatMap(({ rows, unfair }) =>
    unfair
      ? rows.map((row) => againstExpected(row, fair, result, unfair(row.label, percent(shareOf(row)), percent(fair))))
      : [],
  );
  return [...weaknesses, ...seats, againstExpected(halfwayLeader, fair, result, leader), ...rows];
}

/** For lengths, the gap is the change as a share of the first. */
function lengthTest(base: TrialResult, other: TrialResult): Test {
  if (Math.min(base.finished, other.finished) < LEAST_SAMPLE) return { p: 1, gap: 0, words: '' };
  const [before, after] = [mean(base.rounds), mean(other.rounds)];
  const error = Math.sqrt(variance(base.rounds) / base.finished + variance(other.rounds) / other.finished);
  return {
    p: twoSided((after - before) / error),
    gap: Math.abs(after - before) / before,
    words: `games last ${after.toFixed(1)} rounds on average with ${other.label}, against ${before.toFixed(1)} with ${base.label}`,
  };
}

function shareTest(what: string, [base, other]: readonly [TrialResult, TrialResult], before: Rate, after: Rate): Test {
  const [m, n] = [sampleSize(before, base), sampleSize(after, other)];
  const pooled = (shareOf(before) * m + shareOf(after) * n) / (m + n);
  const gap = Math.abs(shareOf(after) - shareOf(before));
  return {
    p: Math.min(m, n) < LEAST_SAMPLE ? 1 : twoSided(gap / Math.sqrt(pooled * (1 - pooled) * (1 / m + 1 / n))),
    gap,
    words: `${what} in ${percent(shareOf(after))} of games with ${other.label}, against ${percent(shareOf(before))} with ${base.label}`,
  };
}

/** Each trial is set against the first with as many players, or failing that the very first. */
function testsBetween(results: readonly TrialResult[], other: TrialResult): Test[] {
  const peer = results.find((result) => result.wins.length === other.wins.length);
  const base = peer === other ? results[0] : peer;
  if (base === undefined || base === other) return [];
  const [before, after] = [base.wins[0], other.wins[0]];
  // Shares of wins are comparable only between tables of one size.
  if (base !== peer || !before || !after) return [lengthTest(base, other)];
  return [
    lengthTest(base, other),
    shareTest('the first seat wins', [base, other], before, after),
    shareTest('the leader at half-way wins', [base, other], base.halfwayLeader, other.halfwayLeader),
  ];
}

/** Sentences for the gaps of over two points that survive correction for the number of comparisons. */
export function findings(results: readonly TrialResult[]): string[] {
  const tests = [...results.flatMap((result) => testsBetween(results, result)), ...results.flatMap(testsWithin)];
  return surviving(tests)
    .filter((test) => test.gap > LEAST_GAP)
    .map((test) => `${capitalised(test.words)}.`);
}
