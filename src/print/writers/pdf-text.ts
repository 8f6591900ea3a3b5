import type { Label } from '../art/art.js';
import { channels } from '../art/ink.js';
import { rounded } from '../art/paths.js';
import { labelMatrix } from '../art/placing.js';
import { MM_PER_POINT } from '../geometry.js';
import type { Placed } from '../text/plain-letters.js';
import type { Run } from '../text/shaping.js';

/** PDF measures glyphs in thousandths of an em. */
const GLYPH_UNITS = 1000;

/** Adds a glyph that is already chosen to the embedded subset, and gives its number there in hex. */
function codeOf(font: PDFKit.EmbeddedFont, { glyph, width, codePoints }: Placed): string {
  const code = font.subset.includeGlyph(glyph.id);
  font.widths[code] ??= width * font.scale;
  font.unicode[code] ??= codePoints;
  return code.toString(16).padStart(4, '0');
}

/** Glyphs with their kerning, and with a rise for accents that sit off the baseline. */
function showGlyphs(font: PDFKit.EmbeddedFont, { glyphs, spacing }: Run, size: number): string {
  const { scale } = font;
  let shown = '';
  for (const placed of glyphs) {
    const { width, xAdvance, xOffset, yOffset } = placed;
    const code = codeOf(font, placed);
    const after = rounded((width - xAdvance + xOffset) * scale + spacing * GLYPH_UNITS);
    if (xOffset === 0 && yOffset === 0) shown += after === 0 ? code : `${code}>${after}<`;
    else {
      const rise = rounded((yOffset * scale * size) / GLYPH_UNITS);
      shown += `>]TJ ${rise} Ts[${rounded(-xOffset * scale)}<${code}>${after}]TJ 0 Ts[<`;
    }
  }
  const operator = `[<${shown}>]TJ`.replaceAll('<>', '');
  // As character spacing, which readers know not to take for the gaps between words.
  return spacing ? `${rounded(spacing * size)} Tc ${operator} 0 Tc` : operator;
}

const inks = new Map<string, string>();

function fillOperator(colour: string): string {
  const operator =
    inks.get(colour) ??
    `${channels(colour)
      .map((value) => rounded(value / 255))
      .join(' ')} rg`;
  inks.set(colour, operator);
  return operator;
}

/**
 * The operators for a label, with its glyphs added to the fonts that pdfkit embeds. `doc.text` would do the
 * same in a dozen writes a label, which was a tenth of the time that a kit takes.
 */
export function textOperators(document: PDFKit.PDFDocument, label: Label): string {
  const size = rounded(label.size * MM_PER_POINT);
  const [cos, sin, , , x, y] = labelMatrix(label);
  let runs = '';
  for (const run of label.runs) {
    const font = document.font(run.font as unknown as Buffer)._font;
    document.page.fonts[font.id] ??= font.ref();
    runs += `/${font.id} ${size} Tf ${showGlyphs(font, run, size)} `;
  }
  // The page's y runs downwards, so text is flipped back.
  return `BT ${fillOperator(label.colour)} ${[cos, sin, sin, -cos, x, y].map(rounded).join(' ')} Tm ${runs}ET`;
}
