// The measure `decisions`. The planner is costly, so it rates some turns of a trial's first games, played again.
import { finished } from '../../core/bots.js';
import { type Chance, chanceFor } from '../../core/chance.js';
import type { GameTypes } from '../../core/game.js';
import { groupedBy, range } from '../../core/lists.js';
import { seatOf } from '../../core/players/seating.js';
import { BUDGETS, rate } from '../planner.js';
import type { Subject } from '../study.js';
import { bump, histogram, type Tally, total } from '../tally.js';
import { openingState, playGame, type Trial } from './play.js';

type State = GameTypes['state'];

/** One turn or round in so many is rated, so that the sample comes from many games. */
const ONE_IN = range(1, 5);
/** The moves that a sample may take: so many for each game of the trial up to `most`, and ten times that beside a ladder. */
const WORK = { eachGame: 100, most: 20_000, withLadder: 10 };
/** Until it has met this many choices that matter it may take longer, since it takes a large sample to show that they are rare. */
const RARE = { count: 12, longer: 6 };
const LARGEST_SAMPLE = 600;

/** For each player who rolls in a turn or a round, whether a choice of theirs mattered. `states` are those before each move. */
export function rateBeat(
  subject: Subject,
  states: readonly State[],
  chance: Chance,
): { readonly mattered: readonly boolean[]; readonly moves: number } {
  const { game } = subject;
  const mattered = new Map<number, boolean>();
  let moves = 0;
  for (const state of states) {
    const due = game
      .choices(state)
      .filter(({ role, by, kind }) => role === undefined && by.length === 1 && kind !== 'draw');
    const [player] = due[0]?.by ?? [];
    // Setting up is nobody's turn: a turn or a round begins with its dice.
    if (player === undefined || mattered.get(player) || (mattered.size === 0 && due[0]?.kind !== 'dice')) continue;
    const rating = due.some(({ kind }) => kind === 'pick')
      ? finished(
          rate(subject, state, seatOf(game.seating(state), player), chance, BUDGETS.rating, 'whether it matters'),
        )
      : undefined;
    mattered.set(player, rating?.matters ?? false);
    moves += rating?.moves ?? 0;
  }
  return { mattered: [...mattered.values()], moves };
}

/** Counts turns, or players' rounds, under 1 if a choice in them mattered. It pauses after each. */
export function* tallyDecisions(subject: Subject, trial: Trial, tally: Tally): Generator<void> {
  const counts = histogram(tally, 'decisions');
  const budget = Math.min(WORK.most, WORK.eachGame * trial.games) * (trial.ladder ? WORK.withLadder : 1);
  let moves = 0;
  const isEnough = (): boolean =>
    total(counts) >= LARGEST_SAMPLE || moves >= budget * (total(counts, 1) < RARE.count ? RARE.longer : 1);
  for (let number = 1; number <= trial.games && !isEnough(); number++) {
    const states = [openingState(subject, trial)];
    playGame(subject, trial, number, ({ state }) => states.push(state));
    states.pop();
    // A planner's game costs far more than its moves, but so does the trial that it is part of.
    moves += states.length;
    const chance = chanceFor(trial.seed, -number);
    for (const beat of groupedBy(states, subject.study.beats)) {
      if (chance.pick(ONE_IN) > 1 || isEnough()) continue;
      const rated = rateBeat(subject, beat, chance);
      for (const matters of rated.mattered) bump(counts, Number(matters));
      moves += rated.moves;
      yield;
    }
  }
}
