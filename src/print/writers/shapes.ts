import PDFDocument from 'pdfkit';
import svgToPdf from 'svg-to-pdfkit';
import { at } from '../../core/lists.js';
import type { Art } from '../art/art.js';

/** The converter saves the graphics state twice before it reaches the root's children. */
const CHILD_DEPTH = 2;

const converted = new WeakMap<Art, string>();

/** The PDF operators for each of some SVG groups, from a document that only takes notes and is never written. */
function convert(groups: readonly string[]): string[] {
  const recorder = new PDFDocument({ font: '' });
  const recorded: string[][] = [];
  let depth = 0;
  recorder.addContent = (operator: string) => {
    if (operator === 'q' && depth++ === CHILD_DEPTH) recorded.push([]);
    // Art is opaque, and an opacity setting would name a resource of the recorder alone.
    if (depth > CHILD_DEPTH && !operator.endsWith(' gs')) recorded.at(-1)?.push(operator);
    if (operator === 'Q') depth--;
    return recorder;
  };
  svgToPdf(recorder, `<svg overflow="visible">${groups.join('')}</svg>`, 0, 0, {
    assumePt: true,
    warningCallback(warning) {
      throw new Error(`Art could not be converted: ${warning}`);
    },
  });
  if (recorded.length !== groups.length)
    throw new Error(`${groups.length} drawings were converted into ${recorded.length}.`);
  return recorded.map((operators) => operators.join('\n'));
}

/** Converts the shapes in some pages that no earlier file had. All go in one call, since each call is slow to start. */
export function convertShapes(pages: readonly Art[]): void {
  const all = new Set(pages);
  for (const art of all) for (const mark of art.marks) if (mark.kind === 'inset') all.add(mark.art);
  const fresh = [...all].filter((art) => art.shapes !== '' && !converted.has(art));
  const operators = fresh.length > 0 ? convert(fresh.map((art) => art.shapes)) : [];
  for (const [index, art] of fresh.entries()) converted.set(art, at(operators, index));
}

/** An art's own shapes as PDF operators in its millimetres, once `convertShapes` has seen it. */
export function shapeOperators(art: Art): string {
  return converted.get(art) ?? '';
}
