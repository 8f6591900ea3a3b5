import { LIMITS } from '../limits.js';
import { err, ok, type Result } from '../result.js';
import { grouped, listed } from '../words/phrases.js';
import { didYouMean } from '../words/suggest.js';
import { fold, hasControls, printable, quoted, tidy } from '../words/text.js';
import { splitAsTyped, unquoted } from '../words/typed-values.js';
import { PAWNS } from './pawns.js';

/** How many can play a game. */
export interface Seats {
  readonly title: string;
  readonly players: { readonly min: number; readonly max: number };
}

function checkCount(count: number, game: Seats): string | undefined {
  const { min, max } = game.players;
  return count >= min && count <= max ? undefined : `${game.title} takes ${min} to ${max} players, not ${count}.`;
}

function checkName(name: string, earlier: readonly string[]): string | undefined {
  if (hasControls(name)) return `The name ${quoted(name)} holds a control character. Type it again as plain text.`;
  if (fold(name) === '') return 'A name is empty. Separate the names with single commas.';
  const length = [...name].length;
  if (length > LIMITS.nameCharacters) {
    return `The name ${quoted(name)} has ${length} characters, and the limit is ${LIMITS.nameCharacters}.`;
  }
  if (/^[#+-]?\d+\.?$/.test(fold(name))) {
    return `The name ${quoted(name)} looks like a seat number. Add a letter, as in "P${name.replace(/\D/g, '')}".`;
  }
  const twin = earlier.find((other) => fold(other) === fold(name));
  if (twin === undefined) return undefined;
  return `The name ${quoted(name)} is a duplicate of ${quoted(twin)}. Give each player a different name.`;
}

/** Refuses a table that the game cannot seat, or names that could not be told apart when typed. */
export function checkPlayers(names: readonly string[], game: Seats): Result<readonly string[], string> {
  for (const [seat, name] of names.slice(0, game.players.max).entries()) {
    const fault = checkName(name, names.slice(0, seat));
    if (fault !== undefined) return err(fault);
  }
  const fault = checkCount(names.length, game);
  return fault === undefined ? ok(names) : err(fault);
}

/** The names that a bare count of players stands for. */
export function defaultNames(count: number): string[] {
  return PAWNS.slice(0, count).map((pawn) => pawn.name);
}

/** A shell takes the quotes out of Ola,"Kim, Sr." and leaves only the odd space to show that the comma is Kim's. */
function withSuffixes(items: readonly string[]): string[] {
  const tight = items.length === 2 ? items[0]?.includes(' ') : items.slice(1).some((item) => !item.startsWith(' '));
  const names: string[] = [];
  for (const item of items) {
    const isSuffix = tight && names.length > 0 && /^ ([JS]n?r\.?|II|III|IV|Ph\.?D\.?|Esq\.?)$/i.test(item);
    names.push(isSuffix ? `${names.pop()},${item}` : item);
  }
  return names;
}

/** Reads a count, or a list of names. */
export function parsePlayers(typed: string, game: Seats): Result<readonly string[], string> {
  if (/^-?\d+$/.test(fold(typed))) {
    const count = Number(fold(typed));
    const fault = checkCount(count, game);
    return fault === undefined ? ok(defaultNames(count)) : err(fault);
  }
  if (typed.length > LIMITS.lineCharacters)
    return err(`The list of players is longer than the limit of ${grouped(LIMITS.lineCharacters)} characters.`);
  const items = withSuffixes(splitAsTyped(typed));
  const unclosed = items.find((item) => /^\s*["“„«][^"“”»]*$/.test(item));
  if (unclosed) return err(`The quotation mark before ${tidy(printable(unclosed)).slice(1, 41)} is never closed.`);
  // Tidying would turn a line break inside a name into a space, and hide a pasting mistake.
  const names = items.map((name) => (hasControls(name.trim()) ? name : unquoted(tidy(name))));
  if (names.length === 1 && names[0]?.includes(','))
    return err(`${quoted(names[0])} is read as one name. Write the list like Ola,"Kim, Sr.", or Ola,Kim.`);
  const joiner = /[,;]/.test(typed) ? -1 : items.findIndex((item) => /^(and|&|\+|vs\.?)$/.test(item));
  if (joiner < 0) return checkPlayers(names, game);
  if (joiner === 1 && names.length === 3) return checkPlayers(names.toSpliced(1, 1), game);
  return err(`Put commas between the names in ${quoted(typed)}.`);
}

/** The seat, from 0, of a name, a unique start of one, or a seat number. */
export function parseSeat(typed: string, names: readonly string[]): Result<number, string> {
  const folded = names.map(fold);
  if (folded.includes(fold(typed))) return ok(folded.indexOf(fold(typed)));
  const word = unquoted(fold(typed));
  if (word === '') return err(`Name a player: ${listed(names, 'or')}.`);
  if (folded.includes(word)) return ok(folded.indexOf(word));
  if (/^\d+$/.test(word)) {
    const seat = Number(word) - 1;
    return names[seat] === undefined ? err(`The seats are 1 to ${names.length}, not ${quoted(word)}.`) : ok(seat);
  }
  const [first, ...others] = names.filter((name) => fold(name).startsWith(word));
  if (first === undefined) {
    return err(`Nobody is called ${quoted(word)}.${didYouMean(word, names) || ` The players are ${listed(names)}.`}`);
  }
  if (others.length > 0) return err(`${quoted(word)} could be ${listed([first, ...others], 'or')}. Type more of it.`);
  return ok(names.indexOf(first));
}
