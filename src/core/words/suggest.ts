import { at, range } from '../lists.js';
import { fold } from './text.js';

/** Edits between two words, counting a swap of neighbouring letters as one. */
function editDistance(from: string, to: string): number {
  const rows = [range(0, to.length)];
  for (let i = 1; i <= from.length; i++) {
    const above = at(rows, i - 1);
    const row = [i];
    for (let j = 1; j <= to.length; j++) {
      const swapped = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      row.push(
        Math.min(
          at(above, j) + 1,
          at(row, j - 1) + 1,
          at(above, j - 1) + (from[i - 1] === to[j - 1] ? 0 : 1),
          swapped ? at(at(rows, i - 2), j - 2) + 1 : Number.POSITIVE_INFINITY,
        ),
      );
    }
    rows.push(row);
  }
  return at(at(rows, from.length), to.length);
}

/** The choice that the typed word most likely meant, if any is close. */
export function nearest(typed: string, choices: readonly string[]): string | undefined {
  const word = fold(typed).slice(0, 60);
  let best: string | undefined;
  let bound = word.length <= 2 ? 1 : word.length <= 4 ? 2 : 3;
  for (const choice of choices) {
    const distance = editDistance(word, fold(choice));
    if (distance < bound) [best, bound] = [choice, distance];
  }
  return best ?? (word.length < 2 ? undefined : choices.find((choice) => fold(choice).startsWith(word)));
}

/** A question to append to a refusal, with its leading space; empty when nothing is close. */
export function didYouMean(typed: string, choices: readonly string[]): string {
  const choice = nearest(typed, choices);
  return choice === undefined ? '' : ` Did you mean ${choice}?`;
}
