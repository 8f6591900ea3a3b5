import { Problem } from '../../core/problem.js';
import { quoted } from '../../core/text.js';
import { MM_PER_POINT, type Size } from '../geometry.js';
import type { Face, Typeface } from './fonts.js';

/** No type is ever smaller, in points. */
export const SMALLEST_TYPE = 6;
export const LINE_SPACING = 1.18;
/** More than fits any box that text is fitted to, so longer text is refused unmeasured. */
const MOST_CHARACTERS = 4000;

export interface FitStyle {
  /** The size wanted, in points. */
  readonly size: number;
  readonly face?: Face;
  /** Names the text in a refusal: "the text of card A7". */
  readonly what?: string;
}

export interface Fitted {
  readonly size: number;
  readonly lines: readonly string[];
}

/** Cuts a word that is wider than a line, as a web address or Japanese may be. */
export function breakWord(word: string, fitsLine: (text: string) => boolean): string[] {
  if (fitsLine(word)) return [word];
  const parts = [''];
  for (const character of word.match(/\P{M}\p{M}*/gu) ?? []) {
    const last = parts.pop() ?? '';
    parts.push(...(last === '' || fitsLine(last + character) ? [last + character] : [last, character]));
  }
  return parts;
}

function wrapped(text: string, fitsLine: (text: string) => boolean, breakWords: boolean): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.split(' ').flatMap((whole) => (breakWords ? breakWord(whole, fitsLine) : whole))) {
      const last = lines.at(-1);
      if (last !== undefined && fitsLine(`${last} ${word}`)) lines[lines.length - 1] = `${last} ${word}`;
      else lines.push(word);
    }
    return lines;
  });
}

/** The same number of lines, made as even as they can be, so that no word is left alone on the last. */
function evened(text: string, lines: readonly string[], lengthOf: (line: string) => number): readonly string[] {
  const longest = Math.max(...lines.map(lengthOf));
  const narrower = wrapped(text, (line) => lengthOf(line) < longest, false);
  const better = narrower.length === lines.length && narrower.every((line) => lengthOf(line) < longest);
  return better ? evened(text, narrower, lengthOf) : lines;
}

/** The largest size, from the one wanted down to the floor, at which text wraps into a space. */
export function fitText(typeface: Typeface, text: string, space: Size, style: FitStyle): Fitted {
  const { face = 'regular', what } = style;
  for (const breakWords of text.length > MOST_CHARACTERS ? [] : [false, true]) {
    for (
      let size = Math.max(style.size, SMALLEST_TYPE);
      ;
      size = Math.max(SMALLEST_TYPE, size - Math.max(0.5, size / 16))
    ) {
      const em = size * MM_PER_POINT;
      const lengthOf = (line: string): number => typeface.width(line, face, what) * em;
      const fitsLine = (line: string): boolean => lengthOf(line) <= space.width;
      const lines = !text.includes('\n') && fitsLine(text) ? [text] : wrapped(text, fitsLine, breakWords);
      if (((lines.length - 1) * LINE_SPACING + 1) * em <= space.height && lines.every(fitsLine)) {
        return { size, lines: lines.length === 2 && !breakWords ? evened(text, lines, lengthOf) : lines };
      }
      if (size === SMALLEST_TYPE) break;
    }
  }
  throw new Problem(
    `There is no room for ${what ?? 'the text'}: ${quoted(text)} is too long, even at ${SMALLEST_TYPE} pt. Shorten it, or print larger.`,
  );
}
