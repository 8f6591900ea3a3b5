import PDFDocument from 'pdfkit';
import svgToPdf from 'svg-to-pdfkit';
import { type ImageMark, PALE_IMAGE } from '../art/art.js';
import { WHITE } from '../art/ink.js';
import type { Size } from '../geometry.js';
import type { Image } from '../pictures/image.js';

const POINTS_PER_PIXEL = 0.75;

function drawFile(document: PDFKit.PDFDocument, { format, bytes, ...stored }: Image, { width, height }: Size): void {
  if (format !== 'svg+xml') {
    document.image(bytes.slice().buffer, 0, 0, { width, height });
    return;
  }
  // The converter takes the SVG's own size for CSS pixels.
  document.save().scale(width / stored.width / POINTS_PER_PIXEL);
  svgToPdf(document, new TextDecoder().decode(bytes), 0, 0, {
    width: stored.width * POINTS_PER_PIXEL,
    height: stored.height * POINTS_PER_PIXEL,
    warningCallback: () => undefined,
  });
  document.restore();
}

/** Throws if a picture would break a PDF, by trying it on one that is thrown away. */
export function checkDrawable(image: Image): void {
  drawFile(new PDFDocument({ font: '', compress: false }), image, image);
}

/** A designer's picture. A veil of white takes its colour out for grey, or thins it for low ink, with no decoding. */
export function drawImage(document: PDFKit.PDFDocument, mark: ImageMark): void {
  drawFile(document, mark.image, mark);
  if (mark.ink === 'colour') return;
  const veil = document.ref({
    Type: 'ExtGState',
    ...(mark.ink === 'grey' ? { BM: 'Saturation' } : { ca: 1 - PALE_IMAGE }),
  });
  veil.end(undefined);
  document.page.ext_gstates.Veil = veil;
  document.save().addContent('/Veil gs').rect(0, 0, mark.width, mark.height).fill(WHITE).restore();
}
