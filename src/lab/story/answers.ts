import {
  type Feedback,
  OPEN_NAMES,
  type OpenQuestion,
  SCALE_NAMES,
  type Scale,
  TOP_MARK,
} from '../../core/feedback.js';
import { range, sum } from '../../core/lists.js';
import { printable } from '../../core/words/text.js';

export interface Marks {
  /** How many gave 1, how many 2, and so on. */
  readonly counts: readonly number[];
  readonly mean: number | null;
}

/** What some players said after their games. */
export interface Answers {
  readonly people: number;
  readonly marks: Readonly<Record<Scale, Marks>>;
  readonly words: Readonly<Record<OpenQuestion, readonly string[]>>;
}

export function gatherAnswers(feedback: readonly Feedback[]): Answers {
  const marks = SCALE_NAMES.map((name) => {
    const given = feedback.flatMap((answers) => answers[name] ?? []);
    const counts = range(1, TOP_MARK).map((mark) => given.filter((one) => one === mark).length);
    return [name, { counts, mean: given.length > 0 ? sum(given) / given.length : null }];
  });
  const words = OPEN_NAMES.map((name) => [name, feedback.flatMap((answers) => answers[name] ?? []).map(printable)]);
  return { people: feedback.length, marks: Object.fromEntries(marks), words: Object.fromEntries(words) };
}
