import type { Font } from 'fontkit';
import { at } from '../../core/lists.js';
import { advanced, kerned, learnPairs, type Memory, memoryOf, PLAIN, type Placed, type Word } from './plain-letters.js';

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

/** Ligatures stay off, because text is data here, and figures are lining, because players read them at a glance. */
const FEATURES = { liga: false, lnum: true };

function wordOf(glyphs: readonly Placed[]): Word {
  return { glyphs, length: glyphs.reduce((length, { xAdvance }) => length + xAdvance, 0) };
}

function laidOut(font: Font, word: string, rtl: boolean): Placed[] {
  const { glyphs, positions } = font.layout(word, { ...FEATURES }, null, null, rtl ? 'rtl' : 'ltr');
  return glyphs.map((glyph, index) => {
    const { xAdvance, xOffset, yOffset } = at(positions, index);
    return { glyph, codePoints: glyph.codePoints, width: glyph.advanceWidth, xAdvance, xOffset, yOffset };
  });
}

/** Shapes a word once for measuring and for every file it appears in. */
function shapedWord(font: Font, word: string, rtl: boolean, memory: Memory): Word {
  const key = rtl ? `\n${word}` : word;
  const found = memory.words.get(key);
  if (found) return found;
  const shaped = wordOf(!rtl && PLAIN.test(word) ? kerned(font, word, memory) : laidOut(font, word, rtl));
  memory.words.set(key, shaped);
  return shaped;
}

/** An accent, which has no advance, stays on its letter. */
function spacedOut({ glyphs }: Word, extra: number): Word {
  return wordOf(glyphs.map((placed) => (placed.xAdvance === 0 ? placed : advanced(placed, placed.xAdvance + extra))));
}

/** Right-to-left text gets no letter-spacing, which would break Arabic's joins. */
export function shapedRun(font: Font, text: string, rtl: boolean, letterSpacing: number): Run {
  const words = text.match(/[^ ]* |[^ ]+/g) ?? [];
  const memory = memoryOf(font);
  if (!rtl) learnPairs(font, words, memory);
  const spacing = rtl ? 0 : letterSpacing;
  const glyphs: Placed[] = [];
  let length = 0;
  for (const word of rtl ? words.reverse() : words) {
    const tight = shapedWord(font, word, rtl, memory);
    const set = spacing === 0 ? tight : spacedOut(tight, spacing * memory.unitsPerEm);
    for (const placed of set.glyphs) glyphs.push(placed);
    length += set.length;
  }
  return { font, text, glyphs, spacing, width: length / memory.unitsPerEm };
}
