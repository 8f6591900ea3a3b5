import { Box as Bounds } from '@svgdotjs/svg.js';
import {
  type Art,
  type ImageMark,
  type Inset,
  imagesWithin,
  type Label,
  PALE_IMAGE,
  type Shapes,
  type Tag,
} from '../art/art.js';
import { WHITE } from '../art/ink.js';
import { labelMatrix } from '../art/placing.js';
import { type Box, box, MM_PER_POINT, overlaps, shrunk } from '../geometry.js';
import { type Forms, isWordless, openForms } from './pdf-forms.js';
import { drawShapes, trace } from './pdf-shapes.js';
import { gathered, type Streams } from './pdf-stream.js';
import { textOperators } from './pdf-text.js';

/** A designer's picture. A veil of white takes its colour out for grey, or thins it for low ink, with no decoding. */
function drawImage(document: PDFKit.PDFDocument, mark: ImageMark): void {
  document.image(new Uint8Array(mark.image.bytes).buffer, 0, 0, { width: mark.width, height: mark.height });
  if (mark.ink === 'colour') return;
  const veil = document.ref({
    Type: 'ExtGState',
    ...(mark.ink === 'grey' ? { BM: 'Saturation' } : { ca: 1 - PALE_IMAGE }),
  });
  veil.end(undefined);
  document.page.ext_gstates.Veil = veil;
  document.save().addContent('/Veil gs').rect(0, 0, mark.width, mark.height).fill(WHITE).restore();
}

/** Paints art on the pages of one document, tagging what has meaning and marking the rest as decoration. */
export class PagePainter {
  private readonly elements = new Map<Tag, PDFKit.PDFStructureElement>();
  private readonly root: PDFKit.PDFStructureElement;
  private readonly forms: Forms;
  private readonly unembedded: ImageMark[];
  /** Inside a figure, whose parts are not tagged one by one. */
  private marked = false;

  constructor(
    private readonly document: PDFKit.PDFDocument,
    pages: readonly Art[],
    private readonly streams: Streams,
  ) {
    this.root = document.struct('Document');
    document.addStructure(this.root);
    this.forms = openForms(document, pages, streams);
    this.unembedded = imagesWithin(pages);
  }

  paintPage(page: Art): void {
    this.document.addPage({ size: [page.width / MM_PER_POINT, page.height / MM_PER_POINT], margin: 0 });
    if (this.unembedded.length > 0) this.embedImages();
    this.document.scale(1 / MM_PER_POINT);
    const { content, dictionary } = this.document.page;
    const operators = gathered(this.document, () => this.paintArt(page));
    Object.assign(dictionary.data, { Contents: [content, this.streams(operators, {})] });
  }

  /** pdfkit places gradients by the transform in force, and a form starts with none, so the page's flip is undone. */
  private embedImages(): void {
    const { document } = this;
    document.save().transform(1, 0, 0, -1, 0, document.page.height);
    for (const mark of this.unembedded.splice(0)) this.forms.keep(mark, () => drawImage(document, mark));
    document.restore();
  }

  finish(): void {
    this.root.end();
  }

  private element(tag: Tag | undefined): PDFKit.PDFStructureElement {
    if (tag === undefined) return this.root;
    const known = this.elements.get(tag);
    if (known) return known;
    const options = { alt: tag.alt, ...(tag.role === 'TH' && { scope: 'Column' }) };
    const element = this.document.struct(tag.role, options);
    this.element(tag.parent).add(element);
    this.elements.set(tag, element);
    return element;
  }

  private mark(tag: Tag | undefined, paint: () => void): void {
    if (this.marked) {
      paint();
      return;
    }
    if (tag) this.element(tag).add(this.document.markStructureContent(tag.role));
    else this.document.markContent('Artifact');
    this.marked = true;
    paint();
    this.marked = false;
    this.document.endMarkedContent();
  }

  /** `window` is the part that shows, as on a tile; what lies outside it is skipped. */
  private paintArt(art: Art, window?: Box): void {
    for (const mark of art.marks) {
      if (mark.kind === 'label') this.paintLabel(mark, window);
      else if (mark.kind !== 'inset') this.mark(undefined, () => this.forms.share(mark, () => this.draw(mark)));
      else if (mark.tag || isWordless(mark.art)) this.mark(mark.tag, () => this.paintInset(mark, window));
      else this.paintInset(mark, window);
    }
  }

  private draw(mark: Shapes | ImageMark): void {
    if (mark.kind === 'shapes') drawShapes(this.document, mark.group);
    else drawImage(this.document, mark);
  }

  private paintInset({ art, matrix, clip, window: own }: Inset, outer: Box | undefined): void {
    const shown = outer ?? own;
    const window = shown && new Bounds(shown.x, shown.y, shown.width, shown.height).transform(matrix.inverse());
    // Art may spill a little over its size.
    if (window && art.width > 0 && !overlaps(window, shrunk(art, -1 - Math.min(art.width, art.height) / 2))) return;
    const { document } = this;
    document.save();
    if (clip) {
      trace(document, clip);
      document.clip('even-odd');
    }
    document.transform(matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f);
    // Wordless art may be embedded once for several windows, so it is drawn whole.
    if (isWordless(art)) this.forms.share(art, () => this.paintArt(art));
    else this.paintArt(art, window);
    document.restore();
  }

  private paintLabel(label: Label, window: Box | undefined): void {
    if (label.runs.length === 0) return;
    const [, , , , x, y] = labelMatrix(label);
    const em = label.size * MM_PER_POINT;
    const length = label.runs.reduce((sum, run) => sum + run.width, 0) * em;
    const [across, down] = label.turn === 0 ? [0, em] : [length + em, length + em];
    const reach = box(x - across, y - down, length + 2 * across, 2 * down);
    if (window && !overlaps(window, reach)) return;
    this.mark(label.tag, () => this.document.addContent(textOperators(this.document, label)));
  }
}
