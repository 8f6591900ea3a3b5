import { rowKey } from '../../core/design/deck.js';
import { completeDesign } from '../../core/design/from-rules.js';
import type { BaseRules } from '../../core/design/rules.js';
import { at, groupedBy } from '../../core/lists.js';
import { defaultNames } from '../../core/players/names.js';
import type { Progress } from '../simulation/batches.js';
import type { Subject } from '../simulation/play.js';
import { type Sample, sampleGames } from '../simulation/sample.js';
import type { Played } from './played.js';

/** Past this many, the least-played tables get no prediction, since each would rest on too few games. */
export const MOST_PREDICTED = 24;

/** A game with its place in the report, from 1, in the order that they began. */
export interface Numbered extends Played {
  readonly number: number;
}

/** The games of one design that had so many players, and so many bots among them. Length and seats can be compared only among these. */
export interface PooledTable {
  readonly players: number;
  readonly botSeats: number;
  readonly games: readonly Numbered[];
  readonly bots?: Sample;
}

export interface PooledDesign extends Subject {
  readonly rules: BaseRules;
  readonly games: readonly Numbered[];
  readonly tables: readonly PooledTable[];
}

/** A version is only a name, which a designer may forget to change, so every rule and card counts too. */
export function designKey({ game, rules }: Pick<Played, 'game' | 'rules'>): string {
  const { deck = [], ...rest } = completeDesign(game, rules);
  return JSON.stringify([game.id, rest, deck.map(rowKey).sort()]);
}

/** Sorts the games that had a person in them into designs, earliest first. */
export function gamesByDesign(played: readonly Played[]): PooledDesign[] {
  const inOrder = played
    .filter(({ hasPerson }) => hasPerson)
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time) || (a.file < b.file ? -1 : 1))
    .map((game, index) => ({ ...game, number: index + 1 }));
  return groupedBy(inOrder, designKey).map((games) => {
    const { game, study, rules } = at(games, 0);
    const tables = groupedBy(games, ({ players, botSeats }) => `${players.length} ${botSeats}`)
      .map((games): PooledTable => ({ players: at(games, 0).players.length, botSeats: at(games, 0).botSeats, games }))
      .sort((a, b) => a.players - b.players || a.botSeats - b.botSeats);
    return { game, study, rules, games, tables };
  });
}

/** The same, with bots' games of each design at the tables that people played at. */
export async function poolGames(played: readonly Played[], progress?: Progress): Promise<PooledDesign[]> {
  const designs = gamesByDesign(played);
  const wanted = designs
    .flatMap((design) => design.tables.map((table) => ({ design, table })))
    .map((one) => ({ ...one, setup: { rules: one.design.rules, players: defaultNames(one.table.players) } }))
    .filter(({ design, setup }) => design.game.start(setup).ok)
    .sort((a, b) => b.table.games.length - a.table.games.length)
    .slice(0, MOST_PREDICTED);
  const samples = new Map<PooledTable, Sample>();
  for (const [index, { design, table, setup }] of wanted.entries()) {
    const report: Progress = (share) => progress?.((index + share) / wanted.length);
    samples.set(table, await sampleGames(design, setup, report, 1 / wanted.length));
  }
  return designs.map((design) => ({
    ...design,
    tables: design.tables.map((table) => ({ ...table, bots: samples.get(table) })),
  }));
}

/** Saves that began at the same moment with the same players, which are likely copies of one game. */
export function likelyCopies(designs: readonly PooledDesign[]): string[][] {
  return designs
    .flatMap(({ games }) => groupedBy(games, ({ time, players }) => JSON.stringify([time, players])))
    .filter((games) => games.length > 1)
    .map((games) => games.map(({ file }) => file));
}
