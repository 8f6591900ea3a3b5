import { chanceFor } from '../../core/chance.js';
import { isFired } from '../../core/design/house-rules.js';
import type { Game, GameTypes, Setup, Step } from '../../core/game.js';
import { demand } from '../../core/problem.js';
import { remembered } from '../../core/remembered.js';
import { botSettings } from '../../core/table-options.js';
import { botNamed } from '../bots.js';
import type { Subject } from '../study.js';
import { bump, histogram, type Tally } from '../tally.js';

/** A batch of games under one set of rules. Plain data, so that it can be sent to a thread. */
export interface Trial {
  readonly setup: Setup;
  /** One for each seat. */
  readonly bots: readonly string[];
  readonly seed: number;
  readonly games: number;
  /** A game still going after this many rounds is counted as unfinished. */
  readonly maxRounds: number;
  /** False spares the cost of the measure `decisions`. */
  readonly ratesDecisions?: boolean;
  /** Whether a skill ladder is played too. */
  readonly ladder?: boolean;
  /** Seconds for one player's turn or roll, by which rounds are told in minutes. */
  readonly pace?: number;
}

export type { Subject };

const NOBODY = -1;

function soleLeader(progress: readonly number[] = []): number {
  let leader = NOBODY;
  let furthest = Number.NEGATIVE_INFINITY;
  for (let seat = 0; seat < progress.length; seat++) {
    const reached = progress[seat] ?? 0;
    if (reached >= furthest) leader = reached > furthest ? seat : NOBODY;
    furthest = Math.max(furthest, reached);
  }
  return leader;
}

export function botSetup(game: Game, trial: Trial): Setup {
  return { ...trial.setup, ...botSettings(game) };
}

/** Every game of a trial starts from the same state, since the engine never changes one. */
const openingOf = remembered((game: Game) =>
  remembered((trial: Trial) => ({ state: demand(game.start(botSetup(game, trial))) })),
);

export function openingState({ game }: Subject, trial: Trial): GameTypes['state'] {
  return openingOf(game)(trial).state;
}

const directorOf = remembered((subject: Subject) =>
  remembered((trial: Trial) => subject.study.director(trial.bots.map((name) => botNamed(subject, name)))),
);

/** Plays one game through the engine's own `apply`, and gives its last state. */
export function playGame(
  subject: Subject,
  trial: Trial,
  number: number,
  see: (step: Step<GameTypes>, action: GameTypes['action']) => void,
): GameTypes['state'] {
  const { game, study } = subject;
  const chance = chanceFor(trial.seed, number);
  const director = directorOf(subject)(trial);
  let state = openingState(subject, trial);
  while (study.winners(state) === undefined && study.round(state) <= trial.maxRounds) {
    const action = director.next(state, chance);
    const step = game.apply(state, action);
    if (!step.ok) throw new Error(`The engine refused a bot's ${JSON.stringify(action)}: ${step.error.code}`);
    see(step.value, action);
    state = step.value.state;
  }
  return state;
}

function leadChanges(leaders: readonly number[]): number {
  let changes = 0;
  let last = NOBODY;
  for (const seat of leaders) {
    if (seat === NOBODY) continue;
    if (last !== NOBODY && seat !== last) changes++;
    last = seat;
  }
  return changes;
}

/** `leaders` has the sole leader, if any, after each beat. */
function tallyResult(tally: Tally, winners: readonly number[], rounds: number, leaders: readonly number[]): void {
  bump(histogram(tally, 'rounds'), rounds);
  bump(histogram(tally, 'winners'), winners.length);
  for (const seat of winners) bump(histogram(tally, 'wins'), seat);
  bump(histogram(tally, 'leadChanges'), leadChanges(leaders));
  const halfway = leaders[Math.floor(leaders.length / 2) - 1] ?? NOBODY;
  if (halfway !== NOBODY) bump(histogram(tally, 'halfwayLeader'), winners.includes(halfway) ? 1 : 0);
}

/** Plays the game of that number, adding what happens to a tally. */
export function tallyGame(subject: Subject, trial: Trial, number: number, tally: Tally): void {
  const { study } = subject;
  const watcher = study.watch(tally);
  const leaders: number[] = [];
  const fired = trial.setup.rules.houseRules && histogram(tally, 'fired');
  let moves = 0;
  const state = playGame(subject, trial, number, (step) => {
    moves++;
    watcher.see(step);
    if (fired) for (const event of step.events) if (isFired(event)) bump(fired, event.rule);
    if (study.beats(step.state) > leaders.length) leaders.push(soleLeader(study.progress?.(step.state)));
  });
  watcher.finish(state);
  bump(histogram(tally, 'moves'), 0, moves);
  const winners = study.winners(state);
  if (winners) tallyResult(tally, winners, study.round(state), leaders);
}
