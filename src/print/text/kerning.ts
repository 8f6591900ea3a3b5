// The build loads this file by itself, so it imports nothing but types.
import type { Font } from 'fontkit';

/** Every feature that fontkit would apply besides kerning. */
export const KERNING_ONLY = Object.fromEntries(
  'rvrn ltra ltrm frac numr dnom ccmp locl rlig mark mkmk calt clig liga rclt curs'
    .split(' ')
    .map((tag) => [tag, false]),
);

/** What fontkit says of everyday text in one font. The build asks once, so that printing need not start its shaper. */
export interface Kerning {
  /** Every pair of these was measured. */
  readonly letters: string;
  /** A row for each first letter: its advance before each second, or 0 for its own width. A list is quickest to read in. */
  readonly pairs: readonly number[];
  /** The glyph and the advance of each of those letters, the space and the lining figures. */
  readonly glyphs: Readonly<Record<string, readonly [id: number, advance: number]>>;
}

const EVERYDAY = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz.,:;!?()-/%+’“”–×·♠♥♦';

export function measureKerning(font: Font): Kerning {
  const letters = [...EVERYDAY].filter((letter) => font.hasGlyphForCodePoint(letter.charCodeAt(0)));
  const pairs: number[] = [];
  for (const first of letters) {
    const { glyphs, positions } = font.layout(first + letters.join(first), { ...KERNING_ONLY }, 'latn');
    for (const index of letters.keys()) {
      const advance = positions[2 * index]?.xAdvance;
      pairs.push(advance === undefined || advance === glyphs[2 * index]?.advanceWidth ? 0 : advance);
    }
  }
  const singles = [...letters, ...' 0123456789'].flatMap((letter) =>
    font
      .layout(letter, { ...KERNING_ONLY, lnum: /\d/.test(letter) })
      .glyphs.map(({ id, advanceWidth }) => [letter, [id, advanceWidth]]),
  );
  return { letters: letters.join(''), pairs, glyphs: Object.fromEntries(singles) };
}
