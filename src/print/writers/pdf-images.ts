import { type ImageMark, PALE_IMAGE } from '../art/art.js';
import { WHITE } from '../art/ink.js';

/** A designer's picture. A veil of white takes its colour out for grey, or thins it for low ink, with no decoding. */
export function drawImage(document: PDFKit.PDFDocument, mark: ImageMark): void {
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
