import { range } from '../core/lists.js';
import { changedRules, ruleValues } from '../core/rules.js';
import type { Subject, Trial } from './play.js';
import { interval, mean, quantile, shareOf } from './statistics.js';
import type { Breakdown, Measure, Rate } from './study.js';
import { type Histogram, occurring, type Tally, total, weight } from './tally.js';

/** What one trial measured. */
export interface TrialResult {
  /** What sets it apart in a comparison, such as `start=corners, 4 players`; empty if it stands alone. */
  readonly label: string;
  readonly trial: Trial;
  readonly tally: Tally;
  readonly finished: number;
  /** Lengths of the finished games. */
  readonly rounds: Histogram;
  /** By seat, of the finished games. A shared win counts for each winner. */
  readonly wins: readonly Rate[];
  /** The share of games that each seat would win if seats didn't matter. */
  readonly fair: number;
  readonly halfwayLeader: Rate;
  readonly measures: readonly Measure[];
  readonly breakdowns: readonly Breakdown[];
}

export function readTally({ study }: Subject, trial: Trial, tally: Tally, label: string): TrialResult {
  const { rounds = [], wins = [] } = tally;
  const finished = total(rounds);
  const seats = trial.bots.length;
  const halfwayLeader = { count: total(tally.halfwayLeader, 1), of: total(tally.halfwayLeader) };
  const common: Measure[] = [
    {
      name: 'unfinished',
      label: `Unfinished after ${trial.maxRounds} rounds`,
      kind: 'share',
      count: trial.games - finished,
      of: trial.games,
      weakness: (share) => `${share} of games are still unfinished after ${trial.maxRounds} rounds`,
    },
    {
      name: 'overInFirstRound',
      label: 'Over in the first round',
      kind: 'share',
      count: rounds[1] ?? 0,
      of: trial.games,
      weakness: (share) => `${share} of games are over in the first round`,
    },
    { name: 'leadChanges', label: 'Lead changes a game', kind: 'mean', count: weight(tally.leadChanges), of: finished },
    { name: 'halfwayLeaderWins', label: 'The half-way leader wins', kind: 'share', ...halfwayLeader },
  ];
  return {
    label,
    trial,
    tally,
    finished,
    rounds,
    wins: range(0, seats - 1).map((seat) => ({ count: wins[seat] ?? 0, of: finished })),
    fair: finished > 0 ? total(wins) / finished / seats : 1 / seats,
    halfwayLeader,
    measures: [...common, ...study.measures(tally, trial.games)],
    breakdowns: study.breakdowns(tally, trial.setup.rules),
  };
}

export interface Lengths {
  readonly mean: number | null;
  readonly median: number | null;
  readonly p95: number | null;
}

export function lengths({ rounds, finished }: TrialResult): Lengths {
  if (finished === 0) return { mean: null, median: null, p95: null };
  return { mean: mean(rounds), median: quantile(rounds, 0.5), p95: quantile(rounds, 0.95) };
}

export interface RateFigures extends Rate {
  /** Null when nothing was counted. */
  readonly rate: number | null;
}

/** A trial's result as plain data, for `--json` and the library. */
export interface Figures {
  readonly game: string;
  readonly players: number;
  readonly bots: readonly string[];
  readonly rules: Readonly<Record<string, unknown>>;
  readonly variants: readonly string[];
  readonly seed: number;
  readonly maxRounds: number;
  readonly games: number;
  readonly finished: number;
  readonly moves: number;
  readonly rounds: Lengths;
  readonly winsBySeat: readonly number[];
  /** 95% intervals for each seat's share of the finished games. */
  readonly winIntervals: readonly (readonly [number, number])[];
  readonly measures: Readonly<Record<string, RateFigures>>;
  readonly breakdowns: Readonly<Record<string, Readonly<Record<string, RateFigures>>>>;
  /** The dice as rolled, by the names that `odds` uses. */
  readonly dice: Readonly<Record<string, Readonly<Record<string, number>>>>;
}

export function figures({ game, study }: Subject, result: TrialResult): Figures {
  const { trial, tally, finished, wins, measures, breakdowns } = result;
  const { rules } = trial.setup;
  const rate = ({ count, of }: Rate): RateFigures => ({ count, of, rate: of > 0 ? shareOf({ count, of }) : null });
  return {
    game: game.id,
    players: trial.bots.length,
    bots: trial.bots,
    rules: ruleValues(game, rules),
    variants: changedRules(game, rules),
    seed: trial.seed,
    maxRounds: trial.maxRounds,
    games: trial.games,
    finished,
    moves: total(tally.moves),
    rounds: lengths(result),
    winsBySeat: wins.map((seat) => seat.count),
    winIntervals: wins.map(interval),
    measures: Object.fromEntries(measures.map((measure) => [measure.name, rate(measure)])),
    breakdowns: Object.fromEntries(
      breakdowns.map(({ name, rows }) => [name, Object.fromEntries(rows.map((row) => [row.label, rate(row)]))]),
    ),
    dice: Object.fromEntries(study.odds(rules).map(({ name }) => [name, Object.fromEntries(occurring(tally[name]))])),
  };
}
