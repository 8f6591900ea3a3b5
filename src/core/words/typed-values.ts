import { UsageProblem } from '../problem.js';
import { grouped, listed } from './phrases.js';
import { didYouMean } from './suggest.js';
import { fold, quoted } from './text.js';

export type FlagReader<Value> = (typed: string) => Value;

export function wholeFlag(flag: string, min: number, max: number): FlagReader<number> {
  return (typed) => {
    const number = /^\d+$/.test(typed.trim()) ? Number(typed) : Number.NaN;
    if (number >= min && number <= max) return number;
    const limit = number > max ? ' That is the limit.' : '';
    throw new UsageProblem(
      `${flag} must be a whole number from ${grouped(min)} to ${grouped(max)}, not ${quoted(typed)}.${limit}`,
    );
  };
}

export function choiceFlag<Choice extends string>(
  flag: string,
  choices: readonly Choice[],
  aliases: Readonly<Record<string, Choice>> = {},
): FlagReader<Choice> {
  return (typed) => {
    const word = fold(typed);
    const choice = Object.hasOwn(aliases, word) ? aliases[word] : choices.find((candidate) => candidate === word);
    if (choice !== undefined) return choice;
    throw new UsageProblem(
      `${flag} must be ${listed(choices, 'or')}, not ${quoted(typed)}.${didYouMean(typed, choices)}`,
    );
  };
}

export function pathFlag(flag: string): FlagReader<string> {
  return (typed) => {
    if (typed.trim() === '') throw new UsageProblem(`${flag} needs a path, and was given an empty one.`);
    return typed;
  };
}

/** An item without the quotes round it. */
export function unquoted(text: string): string {
  return /^["'“”‘„«](.*)["'”’“»]$/.exec(text)?.[1]?.trim() ?? text;
}

/**
 * The items of a typed list, with their own spaces and quotes. Commas separate them; if it has none outside quotes,
 * semicolons do; and if it has neither, spaces.
 */
export function splitAsTyped(typed: string): string[] {
  // Likeliest first. PowerShell turns the commas of an unquoted list into spaces.
  const separators = [/[,，、]/g, /[;；]/g, /[\t\p{Zs}]+/gu];
  // Marks count as quotes only round a whole item, so that O'Neil and D'Arcy keep theirs.
  const quoted = /(^|[,，、;；\s])(["“”„«][^"“”»]*["“”»]|['‘](?:[^'’]|['’](?=\p{L}))*['’])(?=\s*(?:$|[,，、;；])|\s)/gu;
  const text = typed.trim();
  const masked = text.replace(quoted, (_, gap: string, item: string) => gap + '_'.repeat(item.length));
  const gaps = separators.map((separator) => [...masked.matchAll(separator)]).find((found) => found.length > 0) ?? [];
  const starts = [0, ...gaps.map((gap) => gap.index + gap[0].length)];
  const items = starts.map((start, index) => text.slice(start, gaps[index]?.index));
  return items.length > 1 && items.at(-1) === '' ? items.slice(0, -1) : items;
}

/** The same items, bare. */
export function splitList(typed: string): string[] {
  return splitAsTyped(typed).map((item) => unquoted(item.trim()));
}

/** For items that never hold a separator, so that any mixture of separators and quotes will do. */
export function splitWords(typed: string): string[] {
  return typed.match(/[^\s,，、;；"'“”‘’]+/g) ?? [typed];
}
