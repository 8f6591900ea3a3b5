import PDFDocument from 'pdfkit';
import svgToPdf from 'svg-to-pdfkit';
import type { Art } from '../art/art.js';

const converted = new WeakMap<Art, string>();
let recorded: string[] = [];
let recorder: PDFKit.PDFDocument | undefined;

/** A document that is never written: it only notes the drawing operators sent to its page. */
function openRecorder(): PDFKit.PDFDocument {
  const document = new PDFDocument({ font: '' });
  document.addContent = (operators: string) => {
    // Art is opaque, and an opacity setting would name a resource of this document alone.
    if (!operators.endsWith(' gs')) recorded.push(operators);
    return document;
  };
  return document;
}

/** An art's own shapes as PDF operators in its millimetres, converted once for all pages and files. */
export function shapeOperators(art: Art): string {
  const known = converted.get(art);
  if (known !== undefined) return known;
  recorder ??= openRecorder();
  recorded = [];
  svgToPdf(recorder, `<svg width="${art.width}" height="${art.height}" overflow="visible">${art.shapes}</svg>`, 0, 0, {
    assumePt: true,
    warningCallback(warning) {
      throw new Error(`Art could not be converted: ${warning}`);
    },
  });
  const operators = recorded.join('\n');
  converted.set(art, operators);
  return operators;
}
