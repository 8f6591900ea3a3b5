import type { Setup } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { type Histogram, type Tally, total } from '../tally.js';
import { inSpells, type Progress } from './batches.js';
import { planTrials } from './experiment.js';
import { type Subject, tallyGame } from './play.js';

const MOST_GAMES = 1000;
/** Enough for all the games under the usual rules. A count, unlike a time, gives every computer the same report. */
const MOST_MOVES = 600_000;

export interface Sample {
  readonly games: number;
  /** The lengths of those that finished. */
  readonly rounds: Histogram;
  readonly maxRounds: number;
  readonly tally: Tally;
}

/**
 * Bots' games to set a real one against. The work is bounded, so rules that make games long get fewer of them.
 * A report with several samples gives each a `share` of that work.
 */
export async function sampleGames(subject: Subject, setup: Setup, progress?: Progress, share = 1): Promise<Sample> {
  const trial = at(planTrials(subject, [{ label: '', setup }], { games: MOST_GAMES }), 0);
  const tally: Tally = {};
  let games = 0;
  const done = (): number => Math.max(games / MOST_GAMES, total(tally.moves) / (share * MOST_MOVES));
  function* play(): Generator<void> {
    while (done() < 1) {
      games++;
      yield tallyGame(subject, trial, games, tally);
    }
  }
  await inSpells(play(), () => progress?.(Math.min(1, done())));
  return { games, rounds: tally.rounds ?? [], maxRounds: trial.maxRounds, tally };
}
