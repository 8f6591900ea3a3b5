import { at } from '../core/lists.js';
import { parseSeat } from '../core/players/names.js';
import type { PlayerId, Seated } from '../core/players/seating.js';
import { err, map, ok, type Result } from '../core/result.js';
import { listed } from '../core/words/phrases.js';
import { didYouMean } from '../core/words/suggest.js';
import { quoted } from '../core/words/text.js';

export type Parsed<Value> = Result<Value, string>;

/** A folded line's leading word, and the rest. `roll44223` and `roll: 44223` split like `roll 44223`. */
export function splitCommand(line: string): readonly [word: string, rest: string] {
  const [, word = '', rest = line] = /^([a-z]+)[ :]*(.*)$/s.exec(line) ?? [];
  return [word, rest];
}

/** What follows a line's leading word, as it was typed. */
export function afterCommand(typed: string): string {
  return typed.replace(/^\p{L}*(:| :(?= ))? */u, '');
}

/** A name, a unique start of one, or a seat number. */
export function parsePlayer(typed: string, players: readonly Seated[]): Parsed<PlayerId> {
  const names = players.map(({ name }) => name);
  return map(parseSeat(typed, names), (seat) => at(players, seat).id);
}

/** For a command that takes nothing more. */
export function alone<Value>(word: string, rest: string, value: Value): Parsed<Value> {
  return /^[.!]?$/.test(rest) ? ok(value) : err(`Type ${word} on its own, without ${quoted(rest)}.`);
}

export function parseWhole(typed: string, what: string, min: number, max: number): Parsed<number> {
  const fits = /^\+?\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max;
  return fits ? ok(Number(typed)) : err(`${what} must be a whole number from ${min} to ${max}, not ${quoted(typed)}.`);
}

/** Enough for a name of 40 one-letter words' worth of characters. */
const MOST_NAME_WORDS = 21;

/**
 * Reads a player and then whatever `readRest` takes. A name may have spaces and no quotes, so every
 * split is tried, longest name first.
 */
export function parseAfterPlayer<Value>(
  text: string,
  players: readonly Seated[],
  readRest: (player: PlayerId, rest: string) => Parsed<Value>,
): Parsed<Value> {
  const words = text.split(' ');
  let failure: Parsed<Value> | undefined;
  for (let count = Math.min(words.length, MOST_NAME_WORDS); count > 0; count--) {
    const player = parsePlayer(words.slice(0, count).join(' '), players);
    const result = player.ok ? readRest(player.value, words.slice(count).join(' ')) : player;
    if (result.ok) return result;
    if (player.ok || count === 1) failure ??= result;
  }
  return failure ?? err('Name a player.');
}

/** What a game lets `set` change: things of the table's, and things of one player's. */
export interface Settable<Action> {
  readonly table: Readonly<Record<string, (value: string) => Parsed<Action>>>;
  readonly player: Readonly<Record<string, (player: PlayerId, value: string) => Parsed<Action>>>;
  /** Shown when nothing fits. */
  readonly example: string;
}

export function parseSet<Action>(text: string, players: readonly Seated[], settable: Settable<Action>): Parsed<Action> {
  const { table, player, example } = settable;
  const bare = (value: string): string => value.replace(/^(to |= ?)/, '');
  const [word, rest] = splitCommand(text);
  const ofTable = Object.hasOwn(table, word) ? table[word]?.(bare(rest)) : undefined;
  if (ofTable?.ok) return ofTable;
  // A player may be called Lead or Steps.
  const ofPlayer = parseAfterPlayer(text, players, (id, after) => {
    const [field, value] = splitCommand(after);
    const fields = Object.keys(player);
    const hint = didYouMean(field, fields) || ` For example: ${example}`;
    const read = Object.hasOwn(player, field) ? player[field] : undefined;
    return read?.(id, bare(value)) ?? err(`For a player you can set ${listed(fields, 'or')}.${hint}`);
  });
  if (ofPlayer.ok) return ofPlayer;
  if (text === '') return err(`Say what to set. For example: ${example}`);
  const nearField = word.length > 2 && !parsePlayer(word, players).ok && didYouMean(word, Object.keys(table));
  return ofTable ?? (nearField ? err(`There is nothing called ${quoted(word)} to set.${nearField}`) : ofPlayer);
}
