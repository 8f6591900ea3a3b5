import { collect, err, map, ok, type Result } from '../result.js';
import { capitalised, listed } from '../words/phrases.js';
import { didYouMean } from '../words/suggest.js';
import { fold, quoted } from '../words/text.js';
import { checkPlayers, type Seats } from './names.js';

export function parseBot(typed: string, kinds: readonly string[]): Result<string, string> {
  const kind = kinds.find((one) => one === fold(typed));
  return kind
    ? ok(kind)
    : err(`There is no bot ${quoted(typed)}.${didYouMean(typed, kinds)} The bots are ${listed(kinds)}.`);
}

/** Who plays each seat of a new game. */
export interface Lineup {
  readonly players: readonly string[];
  /** For each of the players: a bot's kind, or null for a person. Left out when all are people. */
  readonly bots?: readonly (string | null)[];
}

/** Seats bots after the people, each under its kind's name. `kinds` are those that the game has. */
export function withBots(
  people: readonly string[],
  wanted: readonly string[],
  kinds: readonly string[],
  game: Seats,
): Result<Lineup, string> {
  const bots = collect(wanted, (typed) => parseBot(typed, kinds));
  if (!bots.ok) return bots;
  const players = [...people];
  for (const kind of bots.value) {
    let name = capitalised(kind);
    for (let number = 2; players.some((other) => fold(other) === fold(name)); number++)
      name = `${capitalised(kind)} ${number}`;
    players.push(name);
  }
  return map(checkPlayers(players, game), () => ({
    players,
    ...(wanted.length > 0 && { bots: [...people.map(() => null), ...bots.value] }),
  }));
}
