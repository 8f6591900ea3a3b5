import type { Font, Glyph } from 'fontkit';
import { at } from '../../core/lists.js';
import { KERNING_ONLY, type Kerning } from './kerning.js';

/** A glyph and its place, in the font's own units. */
export interface Placed {
  readonly glyph: Glyph;
  /** The characters that it stands for. */
  readonly codePoints: readonly number[];
  /** Its own advance, before kerning and spacing. */
  readonly width: number;
  readonly xAdvance: number;
  readonly xOffset: number;
  readonly yOffset: number;
}

/** Latin letters, digits and common signs: one glyph to a character, with nothing but kerning between them. */
export const PLAIN = /^[ -~\u00a1-\u00ac\u00ae-\u017f\u2013-\u2026−♠♥♦]*$/;

export interface Word {
  readonly glyphs: readonly Placed[];
  /** In the font's units. */
  readonly length: number;
}

/** fontkit looks everything up in its tables each time, so its answers are kept. */
export interface Memory {
  readonly unitsPerEm: number;
  readonly words: Map<string, Word>;
  /** Each plain character, unkerned. */
  readonly letters: Map<string, Placed>;
  /** The advance of a pair's first letter. */
  readonly pairs: Map<string, number>;
  readonly known?: Kerning;
}

const memories = new WeakMap<Font, Memory>();

function remember(font: Font, known?: Kerning): Memory {
  const memory = { unitsPerEm: font.unitsPerEm, words: new Map(), letters: new Map(), pairs: new Map(), known };
  memories.set(font, memory);
  return memory;
}

export function memoryOf(font: Font): Memory {
  return memories.get(font) ?? remember(font);
}

/** Spares fontkit the questions that the build has already put to it. */
export function lendKerning(font: Font, known: Kerning | undefined): Font {
  remember(font, known);
  return font;
}

function isKnown(pair: string, { pairs, known }: Memory): boolean {
  return (known?.letters.includes(pair.charAt(0)) && known.letters.includes(pair.charAt(1))) || pairs.has(pair);
}

function knownAdvance(pair: string, { known }: Memory): number | undefined {
  if (!known || pair === '') return undefined;
  const first = known.letters.indexOf(pair.charAt(0));
  const second = known.letters.indexOf(pair.charAt(1));
  return (first >= 0 && second >= 0 && known.pairs[first * known.letters.length + second]) || undefined;
}

function isDigit(letter: string): boolean {
  return letter >= '0' && letter <= '9';
}

function plainGlyph(font: Font, letter: string, known: Kerning | undefined): [Glyph, number] {
  const measured = known?.glyphs[letter];
  if (measured) return [font.getGlyph(measured[0], [letter.charCodeAt(0)]), measured[1]];
  const glyph = isDigit(letter)
    ? at(font.layout(letter, { ...KERNING_ONLY, lnum: true }).glyphs, 0)
    : font.glyphForCodePoint(letter.charCodeAt(0));
  return [glyph, glyph.advanceWidth];
}

function plainLetter(font: Font, letter: string, { letters, known }: Memory): Placed {
  const found = letters.get(letter);
  if (found) return found;
  const [glyph, width] = plainGlyph(font, letter, known);
  const placed = { glyph, codePoints: [letter.charCodeAt(0)], width, xAdvance: width, xOffset: 0, yOffset: 0 };
  letters.set(letter, placed);
  return placed;
}

/** Whether a font has a character, without reading its tables for one that the build measured. */
export function hasCharacter(font: Font, character: string): boolean {
  return (
    memories.get(font)?.known?.glyphs[character] !== undefined ||
    font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0)
  );
}

/** A character with the next, or nothing where they can't be kerned, as digits and spaces never are. */
function pairAt(text: string, index: number): string {
  const first = text.charAt(index);
  const second = text.charAt(index + 1);
  return second === '' || first === ' ' || second === ' ' || isDigit(first) || isDigit(second) ? '' : first + second;
}

/** fontkit is slow to start on any text, so it is asked once, about just the words with a pair not yet seen. */
export function learnPairs(font: Font, words: readonly string[], memory: Memory): void {
  const fresh = new Set<string>();
  let text = '';
  for (const word of words) {
    if (memory.words.has(word) || !PLAIN.test(word)) continue;
    const before = fresh.size;
    for (let index = 0; index < word.length; index++) {
      const pair = pairAt(word, index);
      if (pair && !isKnown(pair, memory)) fresh.add(pair);
    }
    if (fresh.size > before) text += word;
  }
  if (text === '') return;
  for (const [index, { xAdvance }] of font.layout(text, { ...KERNING_ONLY }, 'latn').positions.entries())
    if (pairAt(text, index)) memory.pairs.set(pairAt(text, index), xAdvance);
}

export function kerned(font: Font, word: string, memory: Memory): Placed[] {
  const glyphs: Placed[] = [];
  for (let index = 0; index < word.length; index++) {
    const plain = plainLetter(font, word.charAt(index), memory);
    const pair = pairAt(word, index);
    const xAdvance = knownAdvance(pair, memory) ?? memory.pairs.get(pair) ?? plain.xAdvance;
    glyphs.push(xAdvance === plain.xAdvance ? plain : advanced(plain, xAdvance));
  }
  return glyphs;
}

export function advanced({ glyph, codePoints, width, xOffset, yOffset }: Placed, xAdvance: number): Placed {
  return { glyph, codePoints, width, xAdvance, xOffset, yOffset };
}
