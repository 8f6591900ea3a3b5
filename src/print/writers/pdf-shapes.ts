import type { Element } from '@svgdotjs/svg.js';
import { rounded } from '../art/paths.js';
import { stepsOf } from '../art/steps.js';
import { gathered } from './pdf-stream.js';

/** SVG's, where PDF's would be 10. */
const MITER_LIMIT = 4;
/** pdfkit refuses a dash of no length, which is how SVG makes dots. */
const DOT = 0.001;

function tracePath(document: PDFKit.PDFDocument, path: Element): void {
  for (const step of stepsOf(path.node.getAttribute('d') ?? '')) {
    if (step[0] === 'Z') document.closePath();
    else if (step[0] === 'C') {
      const [, a, b, c, d, x, y] = step;
      document.bezierCurveTo(rounded(a), rounded(b), rounded(c), rounded(d), rounded(x), rounded(y));
    } else document[step[0] === 'M' ? 'moveTo' : 'lineTo'](rounded(step[1]), rounded(step[2]));
  }
}

/** Makes a shape the current path. */
export function trace(document: PDFKit.PDFDocument, shape: Element): void {
  const length = (name: string): number => Number(shape.node.getAttribute(name));
  if (shape.type === 'path') tracePath(document, shape);
  else if (shape.type === 'ellipse') document.ellipse(length('cx'), length('cy'), length('rx'), length('ry'));
  else if (length('rx') === 0) document.rect(length('x'), length('y'), length('width'), length('height'));
  else document.roundedRect(length('x'), length('y'), length('width'), length('height'), length('rx'));
}

/** The pen is set only where it changes, and put back at the end. */
function drawGroup(document: PDFKit.PDFDocument, group: Element): void {
  const pen = new Map([
    ['stroke-linecap', ''],
    ['stroke-dasharray', ''],
  ]);
  document.save();
  for (const shape of group.children()) {
    const value = (name: string): string => shape.node.getAttribute(name) ?? '';
    const set = (name: string, change: (to: string) => void): void => {
      if (pen.get(name) !== value(name)) change(value(name));
      pen.set(name, value(name));
    };
    const [filled, stroked] = [value('fill') !== 'none', value('stroke') !== ''];
    if (filled) set('fill', (colour) => document.fillColor(colour));
    if (stroked) {
      set('stroke', (colour) => document.strokeColor(colour));
      set('stroke-width', (width) => document.lineWidth(Number(width)));
      set('stroke-linejoin', (join) =>
        (join === 'miter' ? document.miterLimit(MITER_LIMIT) : document).lineJoin(join as 'round'),
      );
      set('stroke-linecap', (cap) => document.lineCap((cap || 'butt') as 'butt'));
      set('stroke-dasharray', (dash) =>
        dash === '' ? document.undash() : document.dash(dash.split(/[ ,]+/).map((part) => Number(part) || DOT)),
      );
    }
    trace(document, shape);
    const rule = value('fill-rule') === 'evenodd' ? 'even-odd' : 'non-zero';
    if (!filled) document.stroke();
    else if (stroked) document.fillAndStroke(undefined, undefined, rule);
    else document.fill(rule);
  }
  document.restore();
}

/** Shapes appear in their part's file and again in kit.pdf, and are drawn only for the first. */
const drawn = new WeakMap<Element, string>();

export function drawShapes(document: PDFKit.PDFDocument, group: Element): void {
  const operators = drawn.get(group) ?? gathered(document, () => drawGroup(document, group));
  drawn.set(group, operators);
  document.addContent(operators);
}
