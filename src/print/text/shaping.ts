import type { Font, Glyph } from 'fontkit';
import { at } from '../../core/lists.js';
import { KERNING_ONLY, type Kerning } from './kerning.js';

/** A glyph and its place, in the font's own units. */
export interface Placed {
  readonly glyph: Glyph;
  /** The characters that it stands for. */
  readonly codePoints: readonly number[];
  readonly xAdvance: number;
  readonly xOffset: number;
  readonly yOffset: number;
}

/** Text that one font sets in one direction. */
export interface Run {
  readonly font: Font;
  /** In the order of reading. */
  readonly text: string;
  /** From left to right, with the letter-spacing in their advances. */
  readonly glyphs: readonly Placed[];
  /** In ems, like the width. */
  readonly spacing: number;
  readonly width: number;
}

/** Latin letters, digits and common signs: one glyph to a character, with nothing but kerning between them. */
const PLAIN = /^[ -~\u00a1-\u00ac\u00ae-\u017f\u2013-\u2026−♠♥♦]*$/;
/** Ligatures stay off, because text is data here, and figures are lining, because players read them at a glance. */
const FEATURES = { liga: false, lnum: true };

interface Memory {
  readonly words: Map<string, readonly Placed[]>;
  /** The advance of a pair's first letter. */
  readonly pairs: Map<string, number>;
  readonly digits: Map<string, Glyph>;
  readonly known?: Kerning;
}

const memories = new WeakMap<Font, Memory>();

function remember(font: Font, known?: Kerning): Memory {
  const memory = { words: new Map(), pairs: new Map(), digits: new Map(), known };
  memories.set(font, memory);
  return memory;
}

/** Spares fontkit the questions that the build has already put to it. */
export function lendKerning(font: Font, known: Kerning | undefined): Font {
  remember(font, known);
  return font;
}

function isKnown(pair: string, { pairs, known }: Memory): boolean {
  return (known?.letters.includes(pair.charAt(0)) && known.letters.includes(pair.charAt(1))) || pairs.has(pair);
}

function liningDigit(font: Font, digit: string, { digits, known }: Memory): Glyph {
  if (known) return font.getGlyph(at(known.digits, Number(digit)), [digit.charCodeAt(0)]);
  const glyph = digits.get(digit) ?? at(font.layout(digit, { ...KERNING_ONLY, lnum: true }).glyphs, 0);
  digits.set(digit, glyph);
  return glyph;
}

/** Each character with the next. Digits and spaces are never kerned. */
function pairsOf(text: string): (string | undefined)[] {
  return [...text].map((_, index) => /^[^ \d]{2}/.exec(text.slice(index, index + 2))?.[0]);
}

/** fontkit is slow to start on any text, so it is asked once, about just the words with a pair not yet seen. */
function learnPairs(font: Font, words: readonly string[], memory: Memory): void {
  const { pairs, words: shaped } = memory;
  const fresh = new Set<string>();
  const text = words
    .filter((word) => {
      if (shaped.has(word) || !PLAIN.test(word)) return false;
      const before = fresh.size;
      for (const pair of pairsOf(word)) if (pair && !isKnown(pair, memory)) fresh.add(pair);
      return fresh.size > before;
    })
    .join('');
  if (text === '') return;
  const { positions } = font.layout(text, { ...KERNING_ONLY }, 'latn');
  for (const [index, pair] of pairsOf(text).entries()) if (pair) pairs.set(pair, at(positions, index).xAdvance);
}

function kerned(font: Font, word: string, memory: Memory): Placed[] {
  const pairs = pairsOf(word);
  return [...word].map((letter, index) => {
    const code = letter.charCodeAt(0);
    const glyph = /\d/.test(letter) ? liningDigit(font, letter, memory) : font.glyphForCodePoint(code);
    const pair = pairs[index] ?? '';
    const xAdvance = memory.known?.pairs[pair] ?? memory.pairs.get(pair) ?? glyph.advanceWidth;
    return { glyph, codePoints: [code], xAdvance, xOffset: 0, yOffset: 0 };
  });
}

function laidOut(font: Font, word: string, rtl: boolean): Placed[] {
  const { glyphs, positions } = font.layout(word, { ...FEATURES }, null, null, rtl ? 'rtl' : 'ltr');
  return glyphs.map((glyph, index) => {
    const { xAdvance, xOffset, yOffset } = at(positions, index);
    return { glyph, codePoints: glyph.codePoints, xAdvance, xOffset, yOffset };
  });
}

/** Shapes a word once for measuring and for every file it appears in. */
function shapedWord(font: Font, word: string, rtl: boolean, memory: Memory): readonly Placed[] {
  const key = rtl ? `\n${word}` : word;
  const glyphs =
    memory.words.get(key) ?? (!rtl && PLAIN.test(word) ? kerned(font, word, memory) : laidOut(font, word, rtl));
  memory.words.set(key, glyphs);
  return glyphs;
}

/** Right-to-left text gets no letter-spacing, which would break Arabic's joins. */
export function shapedRun(font: Font, text: string, rtl: boolean, letterSpacing: number): Run {
  const words = text.match(/[^ ]* |[^ ]+/g) ?? [];
  const memory = memories.get(font) ?? remember(font);
  if (!rtl) learnPairs(font, words, memory);
  const spacing = rtl ? 0 : letterSpacing;
  const glyphs: Placed[] = [];
  let length = 0;
  for (const word of rtl ? words.reverse() : words) {
    for (const placed of shapedWord(font, word, rtl, memory)) {
      const extra = placed.xAdvance === 0 ? 0 : spacing * font.unitsPerEm;
      glyphs.push(extra === 0 ? placed : { ...placed, xAdvance: placed.xAdvance + extra });
      length += placed.xAdvance + extra;
    }
  }
  return { font, text, glyphs, spacing, width: length / font.unitsPerEm };
}
