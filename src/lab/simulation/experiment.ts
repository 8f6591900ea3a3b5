import type { Setup } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { at } from '../../core/lists.js';
import { parseBot } from '../../core/players/bots.js';
import { demand, UsageProblem } from '../../core/problem.js';
import { grouped } from '../../core/words/phrases.js';
import { botNames } from '../bots.js';
import { readTally, type TrialResult } from '../results/trial.js';
import { type LabHost, runTrials } from './batches.js';
import { climbLadders } from './ladder.js';
import type { Subject, Trial } from './play.js';

const DEFAULT_GAMES = 10_000;
const DEFAULT_MAX_ROUNDS = 1000;

export interface Settings extends Pick<Trial, 'ladder' | 'ratesDecisions'> {
  /** For each arm. */
  readonly games?: number;
  readonly seed?: number;
  /** By seat. The last one named fills the remaining seats. */
  readonly bots?: readonly string[];
  readonly maxRounds?: number;
  /** Seconds for one player's turn or roll. */
  readonly pace?: number;
  readonly workers?: number;
}

/** One set of rules and players in an experiment. */
export interface Arm {
  readonly label: string;
  /** The part of the label that is about the rules. */
  readonly variant?: string;
  readonly setup: Setup;
}

function seatBots(subject: Subject, named: readonly string[], seats: number): string[] {
  const kinds = botNames(subject);
  const bots = named.map((name) => demand(parseBot(name, kinds), UsageProblem));
  if (bots.length > seats)
    throw new UsageProblem(`There are ${bots.length} bots for ${seats} players. Name at most one for each seat.`);
  return Array.from({ length: seats }, (_, seat) => bots[seat] ?? bots.at(-1) ?? at(kinds, 0));
}

/** Checks the settings against the limits and the rules, before any game is played. */
export function planTrials(subject: Subject, arms: readonly Arm[], settings: Settings): Trial[] {
  const {
    games = DEFAULT_GAMES,
    seed = 1,
    bots = [],
    maxRounds = DEFAULT_MAX_ROUNDS,
    pace,
    ladder,
    ratesDecisions,
  } = settings;
  if (!Number.isInteger(games) || games < 1 || games * arms.length > LIMITS.simulatedGames) {
    throw new UsageProblem(
      `That is ${grouped(games * arms.length)} games in all, and the limit is 1 to ${grouped(LIMITS.simulatedGames)}. Change --games, or compare less.`,
    );
  }
  return arms.map(({ setup }) => {
    demand(subject.game.start(setup));
    return {
      setup,
      seed,
      games,
      maxRounds,
      pace,
      ladder,
      ratesDecisions,
      bots: seatBots(subject, bots, setup.players.length),
    };
  });
}

async function withLadders(
  subject: Subject,
  results: readonly TrialResult[],
  workers: number,
  host: LabHost,
): Promise<TrialResult[]> {
  host.beginLadder?.();
  const ladders = await climbLadders(subject, results, workers, host);
  return results.map((result, index) => ({ ...result, ladder: at(ladders, index) }));
}

export async function runExperiment(
  subject: Subject,
  arms: readonly Arm[],
  settings: Settings,
  host: LabHost = {},
): Promise<TrialResult[]> {
  const trials = planTrials(subject, arms, settings);
  const { workers = 1 } = settings;
  const tallies = await runTrials(subject, trials, workers, host);
  const results = arms.map(({ label, variant }, index) => ({
    ...readTally(subject, at(trials, index), at(tallies, index), label),
    variant,
  }));
  return settings.ladder ? withLadders(subject, results, workers, host) : results;
}
