import { at, sum } from '../../core/lists.js';
import { counted, percent } from '../../core/words/phrases.js';
import { errorOf } from '../findings/significance.js';
import { pointsPast, weaknessesOf } from '../findings/weaknesses.js';
import { FAIR_POINTS, lengthWeight, seatWeight, WEIGHTS, weaknessWeight } from '../findings/weights.js';
import { seatName, type TrialResult } from '../results/trial.js';
import { quantile, shareOf } from '../statistics.js';
import type { Rate } from '../study.js';
import { bump } from '../tally.js';

/** The wanted median length. */
export type Rounds = readonly [least: number, most: number];

/** An aim that a trial misses. */
export interface Shortfall {
  /** The same for every trial that misses this aim. */
  readonly name: string;
  readonly cost: number;
  readonly words: string;
}

/** In points, how far chance moves a share of about this size: its standard error. */
export function noise(share: number, rate: Rate, result: TrialResult): number {
  return 100 * errorOf(rate, share, result);
}

/** The seat that is furthest from a fair share, and by how many points. */
export function worstSeat({ wins, fair, finished }: TrialResult): { seat: number; points: number } {
  const gaps = wins.map((rate) => (finished > 0 ? 100 * Math.abs(shareOf(rate) - fair) : 0));
  const points = Math.max(...gaps);
  return { seat: gaps.indexOf(points), points };
}

function seatPoints(result: TrialResult, doubt: number): number {
  return Math.max(0, worstSeat(result).points - doubt * noise(result.fair, at(result.wins, 0), result));
}

function unfairSeat(result: TrialResult, doubt: number): Shortfall[] {
  const points = seatPoints(result, doubt);
  const { seat } = worstSeat(result);
  const words = `${seatName(result, seat)} wins ${percent(shareOf(at(result.wins, seat)), 1)} of games; fair is ${percent(result.fair, 1)}`;
  return points > FAIR_POINTS ? [{ name: 'seats', cost: seatWeight(points), words }] : [];
}

/** An unfinished game counts as a long one, or rules that seldom end would be judged by their few short games. */
function wrongLength({ rounds, finished, trial }: TrialResult, [least, most]: Rounds, doubt: number): Shortfall[] {
  const all = [...rounds];
  bump(all, trial.maxRounds + 1, trial.games - finished);
  const spread = Math.min(0.5, doubt / 2 / Math.sqrt(trial.games));
  const ratio = Math.max(least / quantile(all, 0.5 + spread), quantile(all, 0.5 - spread) / most);
  if (ratio <= 1) return [];
  const median = quantile(all, 0.5);
  const length = median > trial.maxRounds ? `over ${trial.maxRounds} rounds` : counted(median, 'round');
  const words = `the median game is too ${median < least ? 'short' : 'long'}, at ${length}`;
  return [{ name: 'length', cost: lengthWeight(ratio), words }];
}

/** `doubt` is how many standard errors each figure is given in its favour. */
export function shortfalls(result: TrialResult, rounds: Rounds, doubt = 0): Shortfall[] {
  const weak = weaknessesOf(result).flatMap((weakness) => {
    const { name, rate, bound, words } = weakness;
    const excess = pointsPast(weakness) - doubt * noise(bound, rate, result);
    return excess > 0 ? [{ name, cost: weaknessWeight(excess), words }] : [];
  });
  const flaws = (result.flaws ?? []).map(({ name, item, words }) => ({
    name: `${name} ${item}`,
    cost: WEIGHTS.flaw,
    words,
  }));
  return [...wrongLength(result, rounds, doubt), ...unfairSeat(result, doubt), ...flaws, ...weak];
}

/** Lower is better. The worst player count weighs as much as all of them together, so that none is sacrificed. */
export function score(results: readonly TrialResult[], changes: number, rounds: Rounds, doubt = 0): number {
  const costs = results.map(
    (result) =>
      sum(shortfalls(result, rounds, doubt).map(({ cost }) => cost)) +
      WEIGHTS.seats.eachFairPoint * Math.min(FAIR_POINTS, seatPoints(result, doubt)),
  );
  return (sum(costs) / costs.length + Math.max(...costs)) / 2 + WEIGHTS.eachChange * changes;
}
