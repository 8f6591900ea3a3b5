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
