import type { Element } from '@svgdotjs/svg.js';
import { remembered } from '../../core/remembered.js';
import { rounded } from '../art/paths.js';
import { stepsOf } from '../art/steps.js';
import { gathered } from './pdf-stream.js';

/** SVG's, where PDF's and a canvas's would be 10. */
export const MITER_LIMIT = 4;
/** pdfkit refuses a dash of no length, which is how SVG makes dots. */
const DOT = 0.001;

type Attributes = Partial<Record<string, string>>;

/** All at once, since svgdom lists them afresh for each one that is asked for. */
export function attributesOf({ node }: Element): Attributes {
  const attributes: Attributes = {};
  for (const { name, value } of node.attributes) attributes[name] = value;
  return attributes;
}

function traceSteps(document: PDFKit.PDFDocument, data: string): void {
  for (const step of stepsOf(data)) {
    if (step[0] === 'C') {
      document.bezierCurveTo(
        rounded(step[1]),
        rounded(step[2]),
        rounded(step[3]),
        rounded(step[4]),
        rounded(step[5]),
        rounded(step[6]),
      );
    } else if (step[0] === 'Z') document.closePath();
    else if (step[0] === 'M') document.moveTo(rounded(step[1]), rounded(step[2]));
    else document.lineTo(rounded(step[1]), rounded(step[2]));
  }
}

const tracedIn = remembered<PDFKit.PDFDocument, Map<string, string>>(() => new Map());

/** A quarter of a deck's path data comes again in another paint, as an outline under its fill does. */
function tracePath(document: PDFKit.PDFDocument, data: string): void {
  const traced = tracedIn(document);
  const operators = traced.get(data) ?? gathered(document, () => traceSteps(document, data));
  traced.set(data, operators);
  document.addContent(operators);
}

/** Makes a shape the current path. */
export function trace(document: PDFKit.PDFDocument, shape: Element, attributes = attributesOf(shape)): void {
  const { d = '', x = 0, y = 0, width = 0, height = 0, cx = 0, cy = 0, rx = 0, ry = 0 } = attributes;
  if (shape.type === 'path') tracePath(document, d);
  else if (shape.type === 'ellipse') document.ellipse(+cx, +cy, +rx, +ry);
  else if (+rx === 0) document.rect(+x, +y, +width, +height);
  else document.roundedRect(+x, +y, +width, +height, +rx);
}

function setStroke(document: PDFKit.PDFDocument, wanted: Attributes, last: Attributes): void {
  const {
    stroke,
    'stroke-width': width,
    'stroke-linejoin': join,
    'stroke-linecap': cap,
    'stroke-dasharray': dash,
  } = wanted;
  if (stroke !== last.stroke) document.strokeColor(stroke ?? '');
  if (width !== last['stroke-width']) document.lineWidth(Number(width));
  if (join !== last['stroke-linejoin'])
    (join === 'miter' ? document.miterLimit(MITER_LIMIT) : document).lineJoin(join as 'round');
  if (cap !== last['stroke-linecap']) document.lineCap((cap ?? 'butt') as 'butt');
  if (dash === last['stroke-dasharray']) return;
  if (dash) document.dash(dash.split(/[ ,]+/).map((part) => Number(part) || DOT));
  else document.undash();
}

/** The pen is set only where it changes, and put back at the end. */
function drawGroup(document: PDFKit.PDFDocument, group: Element): void {
  let lastFill: string | undefined;
  let lastStroked: Attributes = {};
  document.save();
  for (const shape of group.children()) {
    const attributes = attributesOf(shape);
    const { fill = 'none', stroke } = attributes;
    if (fill !== 'none' && fill !== lastFill) {
      document.fillColor(fill);
      lastFill = fill;
    }
    if (stroke) {
      setStroke(document, attributes, lastStroked);
      lastStroked = attributes;
    }
    trace(document, shape, attributes);
    const rule = attributes['fill-rule'] === 'evenodd' ? 'even-odd' : 'non-zero';
    if (fill === 'none') document.stroke();
    else if (stroke) document.fillAndStroke(undefined, undefined, rule);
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
