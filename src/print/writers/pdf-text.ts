import type { Font, Glyph } from 'fontkit';
import { remembered } from '../../core/remembered.js';
import type { Label } from '../art/art.js';
import { channels } from '../art/ink.js';
import { rounded } from '../art/paths.js';
import { MM_PER_POINT } from '../geometry.js';
import type { Placed } from '../text/plain-letters.js';
import type { Run } from '../text/shaping.js';
import { matrixOf, type Placement } from './placement.js';

/** PDF measures glyphs in thousandths of an em. */
const GLYPH_UNITS = 1000;

type Subset = Pick<ReturnType<Font['createSubset']>, 'includeGlyph' | 'encode'> & { readonly cff: unknown };

/** pdfkit hands its features to the font's `layout`, so a glyph that is already chosen goes in their place. */
function layout(_text: string, { glyph, codePoints, width }: Placed): object {
  return { glyphs: [{ id: glyph.id, advanceWidth: width, codePoints }], positions: [] };
}

/** Cutting a font down is slow, and a rebuild mostly wants the same glyphs as last time. */
function subsetMaker(font: Font): () => Subset {
  let last: { readonly glyphs: string; readonly bytes: Uint8Array } | undefined;
  return () => {
    const subset = font.createSubset();
    const included: unknown[] = [];
    return {
      includeGlyph(glyph) {
        included.push(glyph);
        return subset.includeGlyph(glyph);
      },
      encode() {
        if (last?.glyphs !== included.join()) last = { glyphs: included.join(), bytes: subset.encode() };
        return last.bytes;
      },
      // pdfkit tells the two kinds of outline apart by this.
      cff: Reflect.get(subset, 'cff'),
    };
  };
}

/** The font as pdfkit sees it: one that reuses our shaping, and its last subset. */
const lend = remembered((font: Font): Font => {
  const ours: Record<string | symbol, unknown> = { layout, createSubset: subsetMaker(font) };
  return new Proxy(font, {
    get(target, name) {
      const value: unknown = Object.hasOwn(ours, name) ? ours[name] : Reflect.get(target, name);
      return typeof value === 'function' ? value.bind(target) : value;
    },
  });
});

/** A font in one document, with what has been written in it. */
interface Embedded {
  readonly font: PDFKit.EmbeddedFont;
  /** By glyph: its number in the embedded subset, in hex. */
  readonly codes: Map<Glyph, string>;
  /** From the font's units to PDF's. */
  readonly scale: number;
}

const embeddings = new WeakMap<PDFKit.PDFDocument, Map<Font, Embedded>>();

function embedded(document: PDFKit.PDFDocument, font: Font): Embedded {
  const fonts = embeddings.get(document) ?? new Map<Font, Embedded>();
  const found = fonts.get(font);
  if (found) return found;
  const fresh = {
    font: document.font(lend(font) as unknown as Buffer)._font,
    codes: new Map(),
    scale: GLYPH_UNITS / font.unitsPerEm,
  };
  embeddings.set(document, fonts.set(font, fresh));
  return fresh;
}

/** Glyphs with their kerning, and with a rise for accents that sit off the baseline. */
function showGlyphs({ font, codes, scale }: Embedded, { glyphs, spacing }: Run, size: number): string {
  let shown = '';
  for (const placed of glyphs) {
    const { glyph, width, xAdvance, xOffset, yOffset } = placed;
    let code = codes.get(glyph);
    if (code === undefined) {
      code = font.encode('', placed)[0].join('');
      codes.set(glyph, code);
    }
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
export function textOperators(document: PDFKit.PDFDocument, label: Label, placement: Placement): string {
  const size = rounded(label.size * MM_PER_POINT * placement.scale);
  const [cos, sin, , , x, y] = matrixOf({ ...placement, scale: 1 });
  let runs = '';
  for (const run of label.runs) {
    const inUse = embedded(document, run.font);
    document.page.fonts[inUse.font.id] ??= inUse.font.ref();
    runs += `/${inUse.font.id} ${size} Tf ${showGlyphs(inUse, run, size)} `;
  }
  // The page's y runs downwards, so text is flipped back.
  return `BT ${fillOperator(label.colour)} ${[cos, sin, sin, -cos, x, y].map(rounded).join(' ')} Tm ${runs}ET`;
}
