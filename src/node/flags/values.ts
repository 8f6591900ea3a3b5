import { UsageProblem } from '../../core/problem.js';
import { didYouMean } from '../../core/suggest.js';
import { fold, quoted } from '../../core/text.js';
import { grouped, listed } from '../../core/words.js';

export type FlagReader<Value> = (typed: string) => Value;

/** For a flag that may be given several times. */
export function repeated(typed: string, earlier: readonly string[] = []): string[] {
  return [...earlier, typed];
}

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

/** Splits `name=value`. */
export function splitAssignment(flag: string, typed: string, example: string): readonly [string, string] {
  const equals = typed.indexOf('=');
  if (equals < 1) throw new UsageProblem(`${flag} is written like ${example}, not ${quoted(typed)}.`);
  return [typed.slice(0, equals), typed.slice(equals + 1)];
}
