import { finished } from '../../core/bots.js';
import { chanceFor } from '../../core/chance.js';
import type { GameTypes } from '../../core/game.js';
import { groupedBy, range } from '../../core/lists.js';
import { seatOf } from '../../core/players/seating.js';
import { BUDGETS, rate } from '../planner.js';
import type { Subject } from '../study.js';
import { bump, histogram, type Tally } from '../tally.js';

/** The planner is costly, so it rates a few turns or rounds, from the first games of a trial and then from fewer. */
const SAMPLE = { firstGames: 20, thenOneIn: 500, beatsAGame: 3 };

export function isSampled(game: number): boolean {
  return game <= SAMPLE.firstGames || game % SAMPLE.thenOneIn === 0;
}

/** Counts turns, or players' rounds, under 1 if a choice in them mattered. `states` are those before each move of a game. */
export function tallyDecisions(
  subject: Subject,
  states: readonly GameTypes['state'][],
  seed: number,
  number: number,
  tally: Tally,
): void {
  const { game, study } = subject;
  // The game's own stream is left alone, so a seed plays the same games whichever are rated.
  const chance = chanceFor(seed, -number);
  const beats = groupedBy(states, study.beats);
  for (let left = SAMPLE.beatsAGame; left > 0 && beats.length > 0; left--) {
    const [beat = []] = beats.splice(chance.pick(range(0, beats.length - 1)), 1);
    const mattered = new Map<number, boolean>();
    for (const state of beat) {
      const due = game
        .choices(state)
        .filter(({ role, by, kind }) => role === undefined && by.length === 1 && kind !== 'draw');
      const [player] = due[0]?.by ?? [];
      // Setting up is nobody's turn: a turn or a round begins with its dice.
      if (player === undefined || (mattered.size === 0 && due[0]?.kind !== 'dice')) continue;
      const isOpen = !mattered.get(player) && due.some(({ kind }) => kind === 'pick');
      const seat = seatOf(game.seating(state), player);
      mattered.set(
        player,
        (isOpen && finished(rate(subject, state, seat, chance, BUDGETS.rating)).matters) || !!mattered.get(player),
      );
    }
    for (const matters of mattered.values()) bump(histogram(tally, 'decisions'), Number(matters));
  }
}
