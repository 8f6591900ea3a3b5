import { at } from '../../core/lists.js';
import { capitalised, counted, listed } from '../../core/words/phrases.js';
import { lengths, type TrialResult } from '../results/trial.js';
import { noise, type Rounds, type Shortfall, shortfalls, worstSeat } from './aims.js';
import type { Finalist } from './search.js';

/** The gap between two measured shares is seldom more than this many of their standard errors by chance. */
const BEYOND_NOISE = 2 * Math.SQRT2;

/** The widest gap from a fair share at any table, in points. */
function seatGap({ results }: Finalist): number {
  return Math.max(...results.map((result) => worstSeat(result).points));
}

/** Its length and fairness over all the tables. */
export function inBrief(finalist: Finalist): string {
  const medians = finalist.results.flatMap((result) => lengths(result).median ?? []);
  if (medians.length === 0) return 'No game finished.';
  const [least, most] = [Math.min(...medians), Math.max(...medians)];
  const length = `${least < most ? `${least} to ` : ''}${counted(most, 'round')}`;
  return `A median of ${length}; seats within ${seatGap(finalist).toFixed(1)} points of fair.`;
}

/** Each aim that it misses, at the player count where it misses by most. */
function misses(results: readonly TrialResult[], rounds: Rounds): Shortfall[] {
  const all = results
    .flatMap((result) => shortfalls(result, rounds).map((miss) => ({ ...miss, players: result.wins.length })))
    .sort((a, b) => b.cost - a.cost);
  return all
    .filter((miss) => miss === all.find(({ name }) => name === miss.name))
    .map((worst) => {
      if (results.length === 1) return worst;
      const others = all.filter((miss) => miss !== worst && miss.name === worst.name).map(({ players }) => players);
      const also = others.length > 0 ? ` (also missed with ${listed(others.sort())})` : '';
      return { ...worst, words: `with ${worst.players} players, ${worst.words}${also}` };
    });
}

/** The aims that a finalist misses, and what another of them does better. */
export function givesUp(finalist: Finalist, best: readonly Finalist[], rounds: Rounds): string[] {
  const { results, candidate } = finalist;
  const missed = misses(results, rounds);
  const words = missed.map((miss) => miss.words);
  const rivals = best.filter((rival) => rival.results.every(({ finished }) => finished > 0));
  const least = (figure: (rival: Finalist) => number): Finalist =>
    rivals.reduce((lowest, rival) => (figure(rival) < figure(lowest) ? rival : lowest), finalist);
  const named = (rival: Finalist): string => `number ${best.indexOf(rival) + 1}`;

  const fairest = least(seatGap);
  const chance = Math.max(...results.map((result) => noise(result.fair, at(result.wins, 0), result)));
  if (!missed.some(({ name }) => name === 'seats') && seatGap(finalist) - seatGap(fairest) > BEYOND_NOISE * chance)
    words.push(`its seats are less even than those of ${named(fairest)}`);
  const simplest = least((rival) => rival.candidate.changes);
  const more = candidate.changes - simplest.candidate.changes;
  if (more > 0) words.push(`it changes ${counted(more, 'more rule')} than ${named(simplest)}`);
  return words.map((some) => `${capitalised(some)}.`);
}
