import type { Font, Glyph } from 'fontkit';
import { at } from '../../core/lists.js';

/** A word as glyphs, in the font's own units. */
export interface Shaped {
  readonly glyphs: readonly Glyph[];
  readonly positions: readonly { readonly xAdvance: number; readonly xOffset: number; readonly yOffset: number }[];
  readonly width: number;
}

/** Latin letters, digits and common signs: one glyph to a character, with nothing but kerning between them. */
const PLAIN = /^[ -~\u00a1-\u00ac\u00ae-\u017f\u2013-\u2026−♠♥♦]*$/;
/** Every feature that fontkit would apply besides kerning. */
const KERNING_ONLY = Object.fromEntries(
  'rvrn ltra ltrm frac numr dnom ccmp locl rlig mark mkmk calt clig liga rclt curs'
    .split(' ')
    .map((tag) => [tag, false]),
);

/** Shaped words and kerned pairs, for each font. */
const memory = new WeakMap<Font, { words: Map<string, Shaped>; pairs: Map<string, number> }>();

/** pdfkit shapes text word by word, each with its trailing space, so measuring does the same. */
export function wordsOf(text: string): string[] {
  return text.match(/[^ ]* |[^ ]+/g) ?? [];
}

/** fontkit is slow to start on any word, so it is asked only about words with a pair of letters not yet seen. */
function kerned(font: Font, word: string, advances: Map<string, number>): Omit<Shaped, 'width'> {
  const glyphs = font.glyphsForString(word);
  // Digits and spaces are never kerned.
  const pairs = glyphs.map((_, index) => /^[^ \d]{2}/.exec(word.slice(index, index + 2))?.[0]);
  if (pairs.some((pair) => pair && !advances.has(pair))) {
    const { positions } = font.layout(word, { ...KERNING_ONLY });
    for (const [index, pair] of pairs.entries()) if (pair) advances.set(pair, at(positions, index).xAdvance);
  }
  const positions = glyphs.map((glyph, index) => ({
    xAdvance: advances.get(pairs[index] ?? '') ?? glyph.advanceWidth,
    xOffset: 0,
    yOffset: 0,
  }));
  return { glyphs, positions };
}

/** Shapes a word once for measuring and for every file it appears in. Ligatures stay off: text is data here. */
export function shaped(font: Font, word: string): Shaped {
  const known = memory.get(font) ?? { words: new Map<string, Shaped>(), pairs: new Map<string, number>() };
  memory.set(font, known);
  const found = known.words.get(word);
  if (found) return found;
  const { glyphs, positions } = PLAIN.test(word) ? kerned(font, word, known.pairs) : font.layout(word, { liga: false });
  const fresh = { glyphs, positions, width: positions.reduce((sum, { xAdvance }) => sum + xAdvance, 0) };
  known.words.set(word, fresh);
  return fresh;
}
