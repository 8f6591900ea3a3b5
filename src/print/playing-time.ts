import type { BaseRules } from '../core/design/rules.js';
import type { Game } from '../core/game.js';
import { at, range } from '../core/lists.js';
import { defaultNames } from '../core/players/names.js';
import type { Facts } from './prose/templates.js';

/** How printing learns a game's length. Hosts supply it, since it takes bots. */
export interface Stopwatch {
  /** The seconds to allow for one player's turn or roll, as `simulate --pace` takes them. */
  readonly pace: number;
  /** For each number of players: the bots' median, or infinity if most games are still going after `maxTurns`. */
  rounds(rules: BaseRules, tables: readonly number[], maxTurns: number): Promise<readonly number[]>;
}

const LONGEST_MINUTES = 180;
/** The minutes that a sheet may print. They lie about a quarter apart, since a few games can tell no finer. */
const ROUND_FIGURES = [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50, 60, 75, 90, 120, 150, LONGEST_MINUTES];

export interface PlayingTime {
  /** Minutes at the quicker and the slower of the smallest and largest tables. Null where bots seldom finish. */
  readonly least: number | null;
  readonly most: number | null;
  /** Where `most` alone is null: the size of the table that seldom finishes. */
  readonly stuck?: number;
  readonly pace: number;
  /** The one size of table that it is for, if the user named one. */
  readonly players?: number;
}

export interface Timed {
  readonly game: Game;
  readonly rules: BaseRules;
  /** Without one, sheets and boxes give no playing time. */
  readonly stopwatch?: Stopwatch;
}

function rounded(minutes: number): number | null {
  const miss = (figure: number): number => Math.abs(Math.log(figure / minutes));
  return minutes > LONGEST_MINUTES
    ? null
    : ROUND_FIGURES.reduce((best, next) => (miss(next) < miss(best) ? next : best));
}

export function longestTurns(pace: number): number {
  return (60 * LONGEST_MINUTES) / pace;
}

/** The numbers of players that some rules can seat. */
export function tablesFor(game: Game, rules: BaseRules): number[] {
  return range(game.players.min, game.players.max).filter(
    (count) => game.start({ rules, players: defaultNames(count) }).ok,
  );
}

export async function playingTime(
  { game, rules, stopwatch }: Timed,
  players?: number,
): Promise<PlayingTime | undefined> {
  if (stopwatch === undefined) return undefined;
  const { pace } = stopwatch;
  const all = players === undefined ? tablesFor(game, rules) : [players];
  const tables = all.filter((_, index) => index === 0 || index === all.length - 1);
  if (tables.length === 0) return undefined;
  const rounds = await stopwatch.rounds(rules, tables, longestTurns(pace));
  const lengths = tables.map((count, index) => (at(rounds, index) * count * pace) / 60);
  const [least, most] = [rounded(Math.min(...lengths)), rounded(Math.max(...lengths))];
  const stuck = least === null ? undefined : tables.find((_, index) => at(lengths, index) > LONGEST_MINUTES);
  return { least, most, stuck, pace, players };
}

/** Whether two estimates are too near for the difference to be worth a reprint: within three minutes, or a half. */
export function areAlike(one?: PlayingTime, other?: PlayingTime): boolean {
  const near = (a: number | null, b: number | null): boolean =>
    a === null || b === null ? a === b : Math.abs(a - b) <= 3 || Math.max(a, b) <= 1.5 * Math.min(a, b);
  if (!one || !other || one.players !== other.players || one.stuck !== other.stuck) return false;
  return near(one.least, other.least) && near(one.most, other.most);
}

/** A template's `minutes`. */
export function timeFacts(time: PlayingTime | undefined): Facts | false {
  if (time === undefined) return false;
  const { least, most, stuck, pace, players } = time;
  return {
    least: least ?? `${LONGEST_MINUTES}+`,
    most: most ?? `${LONGEST_MINUTES}+`,
    inHours: false,
    pace,
    players: players ?? false,
    seldomEnds: least === null,
    seldomEndsWith: stuck ?? false,
    hoursAllowed: LONGEST_MINUTES / 60,
  };
}
