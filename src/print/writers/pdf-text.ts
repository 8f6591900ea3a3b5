import type { Font } from 'fontkit';
import type { Label } from '../art/art.js';
import { channels } from '../art/ink.js';
import { rounded } from '../art/paths.js';
import { MM_PER_POINT } from '../geometry.js';
import { shaped } from '../text/shaping.js';
import { matrixOf, type Placement } from './placement.js';

/** PDF measures glyphs in thousandths of an em. */
const GLYPH_UNITS = 1000;

const lent = new WeakMap<Font, Font>();

/** The font as pdfkit sees it: one that reuses our shaping. pdfkit rescales positions, so it gets copies. */
function lend(font: Font): Font {
  const layout = (word: string): object => {
    const { glyphs, positions } = shaped(font, word);
    return { glyphs, positions: positions.map(({ xAdvance, xOffset, yOffset }) => ({ xAdvance, xOffset, yOffset })) };
  };
  const proxy =
    lent.get(font) ??
    new Proxy(font, {
      get(target, name) {
        const value: unknown = name === 'layout' ? layout : Reflect.get(target, name);
        return typeof value === 'function' ? value.bind(target) : value;
      },
    });
  lent.set(font, proxy);
  return proxy;
}

/** Glyphs with their kerning, and with a rise for accents that sit off the baseline. */
function showGlyphs([glyphs, positions]: PDFKit.EncodedText, size: number): string {
  const shown = positions.map(({ xAdvance, advanceWidth, xOffset, yOffset }, index) => {
    const after = rounded(advanceWidth - xAdvance + xOffset);
    const glyph = `${xOffset ? `${-rounded(xOffset)}` : ''}<${glyphs[index]}>${after || ''}`;
    return yOffset ? `]TJ ${rounded((yOffset * size) / GLYPH_UNITS)} Ts[${glyph}]TJ 0 Ts[` : ` ${glyph}`;
  });
  return `[${shown.join('').replaceAll('> <', '')}]TJ`;
}

/**
 * The operators for a label, with its glyphs added to the fonts that pdfkit embeds. `doc.text` would do the
 * same in a dozen writes a label, which was a tenth of the time that a kit takes.
 */
export function textOperators(document: PDFKit.PDFDocument, label: Label, placement: Placement): string {
  const size = rounded(label.size * MM_PER_POINT * placement.scale);
  const [cos, sin, , , x, y] = matrixOf({ ...placement, scale: 1 });
  const runs = label.runs.map(({ font, text }) => {
    const embedded = document.font(lend(font) as unknown as Buffer)._font;
    document.page.fonts[embedded.id] ??= embedded.ref();
    return `/${embedded.id} ${size} Tf ${showGlyphs(embedded.encode(text), size)}`;
  });
  const colour = channels(label.colour).map((value) => rounded(value / 255));
  // The page's y runs downwards, so text is flipped back.
  return `BT ${colour.join(' ')} rg ${[cos, sin, sin, -cos, x, y].map(rounded).join(' ')} Tm ${runs.join(' ')} ET`;
}
