import PDFDocument from 'pdfkit';
import { toBytes } from 'pdfkit/output';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import { grouped } from '../../core/words/phrases.js';
import type { Art } from '../art/art.js';
import { MM_PER_POINT } from '../geometry.js';
import type { PrintHost } from '../host.js';
import { PagePainter } from './pdf-page.js';
import { openStreams } from './pdf-stream.js';

const DUPLEX = { 'long-edge': 'DuplexFlipLongEdge', 'short-edge': 'DuplexFlipShortEdge' } as const;
export type Flip = keyof typeof DUPLEX;

/** A fixed date, so that the same input gives the same bytes. */
const CREATED = new Date(Date.UTC(2026, 0, 1));

/** Written here because pdfkit's own PDF/UA mode also adds a list of glyphs that veraPDF rejects as incomplete. */
const ACCESSIBILITY_CLAIM =
  '<rdf:Description xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/" rdf:about=""><pdfuaid:part>1</pdfuaid:part></rdf:Description>';

export interface Section {
  readonly bookmark: string;
  readonly pages: readonly Art[];
}

export interface PdfDetails {
  readonly title: string;
  /** A language tag, such as `en`. */
  readonly language: string;
  /** Left out for single-sided printing. */
  readonly flip?: Flip;
  /** For pages that a print shop trims: how much comes off each edge. */
  readonly bleed?: number;
}

export function checkPageCount(pages: number, what: string, fix: string): void {
  if (pages <= LIMITS.pdfPages) return;
  const count = Number.isFinite(pages) ? `${grouped(pages)} pages` : 'endless pages';
  throw new Problem(`${what} would take ${count}, and the limit for a PDF is ${LIMITS.pdfPages}. ${fix}`);
}

function markTrim({ dictionary, width, height }: PDFKit.PDFPage, bleed: number): void {
  Object.assign(dictionary.data, {
    BleedBox: [0, 0, width, height],
    TrimBox: [bleed, bleed, width - bleed, height - bleed],
  });
}

/** A tagged PDF with embedded fonts, which asks to be printed at its true size. */
export function writePdf(
  sections: readonly Section[],
  { title, language, flip, bleed }: PdfDetails,
  { deflate }: Pick<PrintHost, 'deflate'> = {},
): Promise<Uint8Array> {
  const document = new PDFDocument({
    autoFirstPage: false,
    // No default font, so the unembedded Helvetica never loads.
    font: '',
    pdfVersion: '1.7',
    tagged: true,
    lang: language,
    displayTitle: true,
    info: { Title: title, Creator: 'printplay', CreationDate: CREATED },
  });
  Object.assign(document._root.data.ViewerPreferences.data, {
    PrintScaling: 'None',
    Duplex: flip ? DUPLEX[flip] : 'Simplex',
  });
  document.appendXML(ACCESSIBILITY_CLAIM);
  const painter = new PagePainter(
    document,
    sections.flatMap(({ pages }) => pages),
    openStreams(document, deflate),
  );
  for (const { bookmark, pages } of sections) {
    for (const [index, page] of pages.entries()) {
      painter.paintPage(page);
      if (bleed !== undefined) markTrim(document.page, bleed / MM_PER_POINT);
      if (index === 0 && sections.length > 1) document.outline.addItem(bookmark);
    }
  }
  painter.finish();
  const bytes = toBytes(document);
  document.end();
  return bytes;
}
