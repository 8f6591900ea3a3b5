import type { Art, Inset, Label, Tag } from '../art/art.js';
import { type Box, box, MM_PER_POINT, overlaps } from '../geometry.js';
import { textOperators } from './pdf-text.js';
import { boundsOnPage, insetPlacement, labelPlacement, matrixOf, type Placement } from './placement.js';
import { shapeOperators } from './shapes.js';

/** Paints art on the pages of one document, tagging what has meaning and marking the rest as decoration. */
export class PagePainter {
  private readonly elements = new Map<Tag, PDFKit.PDFStructureElement>();
  private readonly root: PDFKit.PDFStructureElement;
  /** Inside a figure, whose parts are not tagged one by one. */
  private marked = false;
  /** On a tile, the part of the page that shows; art outside it is skipped. */
  private window: Box | undefined;

  constructor(private readonly document: PDFKit.PDFDocument) {
    this.root = document.struct('Document');
    document.addStructure(this.root);
  }

  paintPage(page: Art): void {
    this.document.addPage({ size: [page.width / MM_PER_POINT, page.height / MM_PER_POINT], margin: 0 });
    this.paintArt(page, { x: 0, y: 0, scale: 1 / MM_PER_POINT, turn: 0 });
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

  private shows(placement: Placement, bounds: Box): boolean {
    return this.window === undefined || overlaps(this.window, boundsOnPage(placement, bounds));
  }

  private paintArt(art: Art, placement: Placement): void {
    if (art.shapes !== '') {
      const matrix = matrixOf(placement).map((value) => Math.round(value * 1e5) / 1e5);
      this.mark(undefined, () => this.document.addContent(`q ${matrix.join(' ')} cm\n${shapeOperators(art)}\nQ`));
    }
    for (const mark of art.marks) {
      if (mark.kind === 'label') this.paintLabel(mark, labelPlacement(placement, mark));
      else if (mark.tag) this.mark(mark.tag, () => this.paintInset(mark, placement));
      else this.paintInset(mark, placement);
    }
  }

  private paintInset(inset: Inset, outer: Placement): void {
    const placement = insetPlacement(outer, inset);
    if (!this.shows(placement, box(-1, -1, inset.art.width + 2, inset.art.height + 2))) return;
    if (inset.clip === undefined) {
      this.paintArt(inset.art, placement);
      return;
    }
    const before = this.window;
    const window = boundsOnPage(outer, inset.clip);
    this.window = window;
    this.document.save().rect(window.x, window.y, window.width, window.height).clip();
    this.paintArt(inset.art, placement);
    this.document.restore();
    this.window = before;
  }

  private paintLabel(label: Label, placement: Placement): void {
    const em = label.size * MM_PER_POINT;
    const length = label.runs.reduce((sum, run) => sum + run.width, 0) * em;
    if (label.runs.length === 0 || !this.shows(placement, box(0, -em, length, 1.3 * em))) return;
    this.mark(label.tag, () => this.document.addContent(textOperators(this.document, label, placement)));
  }
}
