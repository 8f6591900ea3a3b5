import type { Font } from 'fontkit';
import type { Label } from '../art/art.js';
import { channels } from '../art/ink.js';
import { rounded } from '../art/paths.js';
import { MM_PER_POINT } from '../geometry.js';
import type { Run } from '../text/shaping.js';
import { matrixOf, type Placement } from './placement.js';

/** PDF measures glyphs in thousandths of an em. */
const GLYPH_UNITS = 1000;

const lent = new WeakMap<Font, Font>();

/** pdfkit hands its features to the font's `layout`, so a run that is already shaped goes in their place. */
function layout(_text: string, { glyphs }: Run): object {
  return {
    glyphs: glyphs.map(({ glyph, codePoints }) => ({ id: glyph.id, advanceWidth: glyph.advanceWidth, codePoints })),
    // pdfkit rescales positions, so it gets copies.
    positions: glyphs.map(({ xAdvance, xOffset, yOffset }) => ({ xAdvance, xOffset, yOffset })),
  };
}

/** The font as pdfkit sees it: one that reuses our shaping. */
function lend(font: Font): Font {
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
function showGlyphs([glyphs, positions]: PDFKit.EncodedText, size: number, spacing: number): string {
  const shown = positions.map(({ xAdvance, advanceWidth, xOffset, yOffset }, index) => {
    const after = rounded(advanceWidth + spacing * GLYPH_UNITS - xAdvance + xOffset);
    const glyph = `${xOffset ? `${-rounded(xOffset)}` : ''}<${glyphs[index]}>${after || ''}`;
    return yOffset ? `]TJ ${rounded((yOffset * size) / GLYPH_UNITS)} Ts[${glyph}]TJ 0 Ts[` : ` ${glyph}`;
  });
  const operator = `[${shown.join('').replaceAll('> <', '')}]TJ`;
  // As character spacing, which readers know not to take for the gaps between words.
  return spacing ? `${rounded(spacing * size)} Tc ${operator} 0 Tc` : operator;
}

/**
 * The operators for a label, with its glyphs added to the fonts that pdfkit embeds. `doc.text` would do the
 * same in a dozen writes a label, which was a tenth of the time that a kit takes.
 */
export function textOperators(document: PDFKit.PDFDocument, label: Label, placement: Placement): string {
  const size = rounded(label.size * MM_PER_POINT * placement.scale);
  const [cos, sin, , , x, y] = matrixOf({ ...placement, scale: 1 });
  const runs = label.runs.map((run) => {
    const embedded = document.font(lend(run.font) as unknown as Buffer)._font;
    document.page.fonts[embedded.id] ??= embedded.ref();
    return `/${embedded.id} ${size} Tf ${showGlyphs(embedded.encode(run.text, run), size, run.spacing)}`;
  });
  const colour = channels(label.colour).map((value) => rounded(value / 255));
  // The page's y runs downwards, so text is flipped back.
  return `BT ${colour.join(' ')} rg ${[cos, sin, sin, -cos, x, y].map(rounded).join(' ')} Tm ${runs.join(' ')} ET`;
}
