import { Problem } from '../../core/problem.js';
import { quoted } from '../../core/words/text.js';
import { MM_PER_POINT, type Size } from '../geometry.js';
import { CLUSTERS } from './characters.js';
import { type Face, isDisplay } from './faces.js';
import type { Typeface } from './fonts.js';
import { openParagraph, type Paragraph, type ParagraphStyle, type SetLine, type Stretch } from './paragraph.js';

/** No type is ever smaller, in points. */
export const SMALLEST_TYPE = 6;
/** The least for words that a player must read to play. */
export const SMALLEST_BODY = 9.5;
export const LINE_SPACING = 1.18;
/** A blank line between paragraphs takes this much of a line. */
const BLANK_LINE = 0.6;
/** More than fits any box that text is fitted to, so longer text is refused unmeasured. */
const MOST_CHARACTERS = 4000;

export interface FitStyle extends ParagraphStyle {
  /** The size wanted, in points. */
  readonly size: number;
  readonly face?: Face;
  /** From one baseline to the next, in ems. */
  readonly leading?: number;
  /** The most lines to use. */
  readonly lines?: number;
  /** Text that doesn't fit at this size loses its end to an ellipsis, with a warning, and is not refused. */
  readonly shortenAt?: number;
}

export interface FittedLine extends SetLine {
  readonly paragraph: Paragraph;
  /** Below the first line, in ems. */
  readonly drop: number;
}

export interface Fitted {
  readonly size: number;
  readonly lines: readonly FittedLine[];
  /** In millimetres. */
  readonly height: number;
}

/** Two lines made as even as they can be, so that no word is left alone on the last. */
function evened(paragraph: Paragraph, lines: readonly SetLine[]): readonly SetLine[] {
  const limit = Math.max(...lines.map((line) => line.width)) - 0.01;
  const narrower = paragraph.lines(limit);
  const better =
    narrower.length === 2 && narrower.every((line) => line.width <= limit && line.spaced === (line === narrower[0]));
  return better ? evened(paragraph, narrower) : lines;
}

function fitAt(paragraphs: readonly Paragraph[], space: Size, style: FitStyle, cutWords: boolean): Fitted | undefined {
  const { size, leading = LINE_SPACING } = style;
  const em = size * MM_PER_POINT;
  const width = space.width / em;
  const lines: FittedLine[] = [];
  let drop = 0;
  for (const paragraph of paragraphs) {
    const broken = paragraph.lines(width, cutWords);
    for (const line of broken.length === 2 && !cutWords ? evened(paragraph, broken) : broken) {
      if (line.parts.length > 0)
        lines.push({ parts: line.parts, width: line.width, spaced: line.spaced, paragraph, drop });
      drop += leading * (line.parts.length > 0 ? 1 : BLANK_LINE);
    }
  }
  const height = ((lines.at(-1)?.drop ?? 0) + 1) * em;
  const fits = height <= space.height && lines.length <= (style.lines ?? lines.length);
  return fits && lines.every((line) => line.width <= width) ? { size, lines, height } : undefined;
}

/** Words in the style's face, or stretches that have faces of their own, with pictures among them. */
export type Text = string | readonly Stretch[];

function paragraphsOf(text: Text, face: Face): Stretch[][] {
  const paragraphs: Stretch[][] = [[]];
  for (const stretch of typeof text === 'string' ? [{ text, face }] : text) {
    const parts = 'text' in stretch ? stretch.text.split('\n').map((line) => ({ ...stretch, text: line })) : [stretch];
    paragraphs.at(-1)?.push(...parts.slice(0, 1));
    paragraphs.push(...parts.slice(1).map((part) => [part]));
  }
  return paragraphs;
}

function largest(typeface: Typeface, text: Text, space: Size, style: FitStyle, floor: number): Fitted | undefined {
  const paragraphs = paragraphsOf(text, style.face ?? 'regular').map((one) => openParagraph(typeface, one, style));
  for (const cutWords of [false, true]) {
    for (let size = Math.max(style.size, floor); ; size = Math.max(floor, size - Math.max(0.5, size / 16))) {
      const fitted = fitAt(paragraphs, space, { ...style, size }, cutWords);
      if (fitted) return fitted;
      if (size === floor) break;
    }
  }
  return undefined;
}

/** As much of a text as fits at one size, ending at a word's end if one is near. */
function shortened(typeface: Typeface, text: string, space: Size, style: FitStyle): Fitted | undefined {
  const letters = text.slice(0, MOST_CHARACTERS).match(CLUSTERS) ?? [];
  const attempt = (start: string): Fitted | undefined =>
    largest(typeface, `${start.replace(/[\s,.:;\u00ad]+$/, '')}…`, space, style, style.size);
  let [enough, tooMany] = [0, letters.length];
  while (tooMany - enough > 1) {
    const count = Math.floor((enough + tooMany) / 2);
    if (attempt(letters.slice(0, count).join(''))) enough = count;
    else tooMany = count;
  }
  const start = letters.slice(0, enough).join('');
  const words = letters[enough] === ' ' ? start : start.replace(/(.{12}) \S{0,10}$/u, '$1');
  return enough === 0 ? undefined : (attempt(words) ?? attempt(start));
}

/** The largest size, from the one wanted down to the floor, at which text wraps into a space. */
export function fitText(typeface: Typeface, given: Text, space: Size, style: FitStyle): Fitted {
  const text = typeof given === 'string' ? given : given.map((one) => ('text' in one ? one.text : '□')).join('');
  const { face = 'regular', what = 'the text', shortenAt } = style;
  const floor = Math.max(SMALLEST_TYPE, Math.min(style.size, shortenAt ?? 0));
  const tight = { ...style, spacing: 0 };
  // Before giving up, try narrower type: the game's own text face for a display face, and then our sans.
  const narrower: FitStyle[] = isDisplay(face) ? [{ ...tight, face: 'bold' }] : [];
  if (shortenAt === undefined) narrower.push({ ...tight, face: 'plain' });
  for (const attempt of text.length > MOST_CHARACTERS ? [] : [style, ...narrower]) {
    const fitted = largest(typeface, given, space, attempt, floor);
    if (fitted) return fitted;
  }
  for (const size of shortenAt === undefined ? [] : [floor, SMALLEST_TYPE]) {
    const fitted = shortened(typeface, text, space, { ...style, size });
    if (!fitted) continue;
    typeface.shortened(what);
    return fitted;
  }
  throw new Problem(
    `There is no room for ${what}: ${quoted(text)} is too long, even at ${SMALLEST_TYPE} pt. Shorten it, or print larger.`,
  );
}
