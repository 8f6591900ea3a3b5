import { range, sum } from '../../core/lists.js';
import type { Sample } from '../simulation/sample.js';
import { binomialChance, gamesToTell, interval, quantile, surviving } from '../statistics.js';
import { total } from '../tally.js';
import type { Played } from './played.js';
import type { PooledTable } from './pool.js';

/** The edge, as a share of games, that the report asks how many games it would take to see. */
export const TELLING_EDGE = 0.05;

export interface Spread {
  readonly mean: number;
  readonly median: number;
  readonly least: number;
  readonly most: number;
}

/** The median is the lower of two middle values, as it is for bots. */
function spreadOf(values: readonly number[]): Spread | null {
  const sorted = values.toSorted((a, b) => a - b);
  const [least, median, most] = [sorted[0], sorted[Math.ceil(sorted.length / 2) - 1], sorted.at(-1)];
  if (least === undefined || median === undefined || most === undefined) return null;
  return { mean: sum(values) / values.length, median, least, most };
}

/** All but `games` are of the finished games, and the minutes of those among them that were timed. */
export interface Results {
  readonly games: number;
  readonly finished: number;
  readonly timed: number;
  readonly rounds: Spread | null;
  readonly minutes: Spread | null;
  /** Seconds for one person's turn or roll, as `simulate --pace` takes it. */
  readonly pace: number | null;
  /** People's wins. A shared win counts for each winner, and a seat's win is of whoever ended the game in it. */
  readonly winsBySeat: readonly number[];
  readonly botWins: number;
  /** Of `games`, those in which bots played beside people. */
  readonly withBots: number;
}

export function resultsOf(games: readonly Played[]): Results {
  const finished = games.filter(({ winners }) => winners);
  const timed = finished.filter(({ minutes }) => minutes !== undefined);
  const minutes = timed.map((game) => game.minutes ?? 0);
  const turns = sum(timed.map((game) => game.turns));
  const seats = range(0, Math.max(...games.map(({ players }) => players.length)) - 1);
  return {
    games: games.length,
    finished: finished.length,
    timed: timed.length,
    rounds: spreadOf(finished.map(({ rounds }) => rounds)),
    minutes: spreadOf(minutes),
    pace: turns > 0 ? (60 * sum(minutes)) / turns : null,
    winsBySeat: seats.map(
      (seat) => finished.filter(({ winners, bots }) => winners?.includes(seat) && !bots[seat]).length,
    ),
    botWins: sum(finished.map(({ winners = [], bots }) => winners.filter((seat) => bots[seat]).length)),
    withBots: games.filter(({ botSeats }) => botSeats > 0).length,
  };
}

export interface Prediction {
  readonly games: number;
  readonly finished: number;
  readonly rounds: { readonly p5: number; readonly median: number; readonly p95: number } | null;
  /** Their median length at the people's pace. Bots' seats take no time. */
  readonly minutes: number | null;
  readonly winShares: readonly number[] | null;
}

function predictionOf(
  { games, tally: { rounds = [], wins = [] } }: Sample,
  { players, botSeats }: PooledTable,
  pace: number | null,
): Prediction {
  const finished = total(rounds);
  if (finished === 0) return { games, finished, rounds: null, minutes: null, winShares: null };
  const median = quantile(rounds, 0.5);
  return {
    games,
    finished,
    rounds: { p5: quantile(rounds, 0.05), median, p95: quantile(rounds, 0.95) },
    minutes: botSeats < players ? pace && (median * (players - botSeats) * pace) / 60 : null,
    winShares: range(0, players - 1).map((seat) => (wins[seat] ?? 0) / finished),
  };
}

export interface TableFigures extends Results {
  readonly players: number;
  /** How many of the players were bots, for the whole game or a part of it. */
  readonly botSeats: number;
  /** Games in which somebody joined late or sat out. They count under the seats that they ended with. */
  readonly withComingsAndGoings: number;
  /** The share of games that each seat would win if seats didn't matter. */
  readonly fair: number;
  readonly winIntervals: readonly (readonly [number, number])[];
  /** From 1: the seats whose wins are more or fewer than chance explains. Beside bots, a seat's luck can't be told. */
  readonly unfairSeats: readonly number[];
  /** How many finished games would measure a seat's share to within `TELLING_EDGE`. */
  readonly gamesNeeded: number;
  readonly bots: Prediction | null;
}

export function tableFigures(table: PooledTable): TableFigures {
  const { players, botSeats, games, bots } = table;
  const results = resultsOf(games);
  const { finished, winsBySeat, botWins, pace } = results;
  const fair = finished > 0 ? (sum(winsBySeat) + botWins) / finished / players : 1 / players;
  const wins = winsBySeat.map((count) => ({ count, of: finished }));
  const tests = wins.map((rate, seat) => ({ seat: seat + 1, p: binomialChance(rate, fair) }));
  return {
    players,
    botSeats,
    ...results,
    withComingsAndGoings: games.filter(({ hadComingsAndGoings }) => hadComingsAndGoings).length,
    fair,
    winIntervals: wins.map(interval),
    unfairSeats: botSeats > 0 ? [] : surviving(tests).map(({ seat }) => seat),
    gamesNeeded: gamesToTell(1 / players, TELLING_EDGE),
    bots: bots ? predictionOf(bots, table, pace) : null,
  };
}
