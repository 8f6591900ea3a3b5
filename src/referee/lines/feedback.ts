import { type Feedback, OPEN_NAMES, OPEN_QUESTIONS, SCALE_NAMES, SCALES, TOP_MARK } from '../../core/feedback.js';
import { err, ok } from '../../core/result.js';
import { listed } from '../../core/words/phrases.js';
import { didYouMean } from '../../core/words/suggest.js';
import { fold, printable, quoted, tidy } from '../../core/words/text.js';
import { type Parsed, parseWhole } from '../grammar.js';

const FEEDBACK_EXAMPLE = 'feedback fun=4 length=3 best=the last round';

const NAMES: readonly string[] = [...SCALE_NAMES, ...OPEN_NAMES];

/** An answer is in quotes, or else runs up to the next question's name. */
function answerPattern(): RegExp {
  const next = `[ ,;]+(?=(?:${NAMES.join('|')}) ?=)|$`;
  return new RegExp(`^(\\p{L}+) ?= ?("(?:[^"\\\\]|\\\\.)*"|.*?)(?:${next})`, 'iu');
}

export const FEEDBACK_QUESTIONS: readonly string[] = [
  ...Object.entries(SCALES).map(
    ([name, { question, low, high }]) => `  ${name.padEnd(8)} ${question} 1 is “${low}”, ${TOP_MARK} is “${high}”`,
  ),
  ...Object.entries(OPEN_QUESTIONS).map(([name, question]) => `  ${name.padEnd(8)} ${question}`),
  `Each player may answer any of them in one line: ${FEEDBACK_EXAMPLE}`,
];

function unescaped(text: string): string {
  try {
    return text.startsWith('"') ? String(JSON.parse(text)) : text;
  } catch {
    return text;
  }
}

/** Reads what follows the word `feedback`. */
export function parseFeedback(typed: string): Parsed<Feedback> {
  const answers: Record<string, string | number> = {};
  for (let rest = typed; rest !== ''; ) {
    const [whole, word = '', given = ''] = answerPattern().exec(rest) ?? [];
    if (whole === undefined) return err(`Feedback is written like this: ${FEEDBACK_EXAMPLE}`);
    const name = fold(word);
    if (!NAMES.includes(name))
      return err(`There is no question ${quoted(word)}.${didYouMean(name, NAMES) || ` They are ${listed(NAMES)}.`}`);
    if (Object.hasOwn(answers, name)) return err(`${name} is answered twice. Give each player a line of their own.`);
    const text = printable(tidy(unescaped(given)));
    if (text === '') return err(`${name} has no answer. Give one, or leave it out.`);
    const answer = Object.hasOwn(SCALES, name) ? parseWhole(fold(text), `The mark for ${name}`, 1, TOP_MARK) : ok(text);
    if (!answer.ok) return answer;
    answers[name] = answer.value;
    rest = rest.slice(whole.length);
  }
  return ok(answers);
}
