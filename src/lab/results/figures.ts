import { type DesignVersion, versionOf } from '../../core/design/editions.js';
import { ruleValues, variantsOf } from '../../core/design/from-rules.js';
import type { Subject } from '../simulation/play.js';
import { interval, shareOf } from '../statistics.js';
import type { Rate } from '../study.js';
import { occurring, total } from '../tally.js';
import { type RungFigures, rungFigures } from './ladder.js';
import { caveats, type Lengths, lengths, type Minutes, minutes, type TrialResult } from './trial.js';

export interface RateFigures extends Rate {
  /** Null when nothing was counted. */
  readonly rate: number | null;
}

/** A trial's result as plain data, for `--json` and the library. */
export interface Figures extends DesignVersion {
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
  /** Seconds for one player's turn or roll. It and `minutes` are there only if it was given. */
  readonly pace?: number;
  readonly minutes?: Minutes;
  readonly winsBySeat: readonly number[];
  /** 95% intervals for each seat's share of the finished games. */
  readonly winIntervals: readonly (readonly [number, number])[];
  readonly measures: Readonly<Record<string, RateFigures>>;
  readonly breakdowns: Readonly<Record<string, Readonly<Record<string, RateFigures>>>>;
  /** The dice as rolled, by the names that `odds` uses. */
  readonly dice: Readonly<Record<string, Readonly<Record<string, number>>>>;
  /** The skill ladder, if it was asked for. */
  readonly ladder?: readonly RungFigures[];
  /** What the bots could not try. */
  readonly notes: readonly string[];
}

export function figures(subject: Subject, result: TrialResult): Figures {
  const { game, study } = subject;
  const { trial, tally, finished, wins, measures, breakdowns } = result;
  const { rules } = trial.setup;
  const rate = ({ count, of }: Rate): RateFigures => ({ count, of, rate: of > 0 ? shareOf({ count, of }) : null });
  return {
    notes: caveats(subject, [result]),
    game: game.id,
    ...versionOf(rules),
    players: trial.bots.length,
    bots: trial.bots,
    rules: ruleValues(game, rules),
    variants: variantsOf(game, rules),
    seed: trial.seed,
    maxRounds: trial.maxRounds,
    games: trial.games,
    finished,
    moves: total(tally.moves),
    rounds: lengths(result),
    ...(trial.pace !== undefined && { pace: trial.pace, minutes: minutes(result) }),
    winsBySeat: wins.map((seat) => seat.count),
    winIntervals: wins.map(interval),
    measures: Object.fromEntries(measures.map((measure) => [measure.name, rate(measure)])),
    breakdowns: Object.fromEntries(
      breakdowns.map(({ name, rows }) => [name, Object.fromEntries(rows.map((row) => [row.label, rate(row)]))]),
    ),
    dice: Object.fromEntries(study.odds(rules).map(({ name }) => [name, Object.fromEntries(occurring(tally[name]))])),
    ...(result.ladder && { ladder: result.ladder.map(rungFigures) }),
  };
}
