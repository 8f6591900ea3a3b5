import type { Element } from '@svgdotjs/svg.js';
import type { Glyph } from 'fontkit';
import type { Art, Inset, Label } from '../../../print/art/art.js';
import { labelMatrix } from '../../../print/art/placing.js';
import { MM_PER_POINT } from '../../../print/geometry.js';
import { attributesOf, MITER_LIMIT } from '../../../print/writers/pdf-shapes.js';

type Pen = OffscreenCanvasRenderingContext2D;

const outlines = new WeakMap<Glyph, Path2D>();

function pathOf(shape: Element, attributes = attributesOf(shape)): Path2D {
  const { d, x = 0, y = 0, width = 0, height = 0, cx = 0, cy = 0, rx = 0, ry = 0 } = attributes;
  const path = new Path2D(d);
  if (shape.type === 'ellipse') path.ellipse(+cx, +cy, +rx, +ry, 0, 0, 2 * Math.PI);
  else if (shape.type === 'rect') path.roundRect(+x, +y, +width, +height, +rx);
  return path;
}

function paintShape(pen: Pen, shape: Element): void {
  const attributes = attributesOf(shape);
  const { fill = 'none', stroke } = attributes;
  const path = pathOf(shape, attributes);
  if (fill !== 'none') {
    pen.fillStyle = fill;
    pen.fill(path, attributes['fill-rule'] === 'evenodd' ? 'evenodd' : 'nonzero');
  }
  if (!stroke) return;
  pen.strokeStyle = stroke;
  pen.lineWidth = Number(attributes['stroke-width']);
  pen.lineJoin = (attributes['stroke-linejoin'] ?? 'miter') as CanvasLineJoin;
  pen.lineCap = (attributes['stroke-linecap'] ?? 'butt') as CanvasLineCap;
  pen.miterLimit = MITER_LIMIT;
  pen.setLineDash(attributes['stroke-dasharray']?.split(/[ ,]+/).map(Number) ?? []);
  pen.stroke(path);
}

function paintLabel(pen: Pen, label: Label): void {
  const em = label.size * MM_PER_POINT;
  const line = new Path2D();
  let start = 0;
  for (const { font, glyphs, width } of label.runs) {
    const unit = em / font.unitsPerEm;
    let advance = 0;
    for (const { glyph, xOffset, yOffset, xAdvance } of glyphs) {
      const outline = outlines.get(glyph) ?? new Path2D(glyph.path.toSVG());
      outlines.set(glyph, outline);
      line.addPath(outline, { a: unit, d: -unit, e: start + (advance + xOffset) * unit, f: -yOffset * unit });
      advance += xAdvance;
    }
    start += width * em;
  }
  pen.transform(...labelMatrix(label));
  pen.fillStyle = label.colour;
  pen.fill(line);
}

function paintInset(pen: Pen, { art, matrix: { a, b, c, d, e, f }, clip }: Inset): void {
  if (clip) pen.clip(pathOf(clip), 'evenodd');
  pen.transform(a, b, c, d, e, f);
  paint(pen, art);
}

/** All but a designer's picture files, which a worker can't be relied on to decode. */
export function paint(pen: Pen, { marks }: Art): void {
  for (const mark of marks) {
    pen.save();
    if (mark.kind === 'shapes') for (const shape of mark.group.children()) paintShape(pen, shape);
    else if (mark.kind === 'label') paintLabel(pen, mark);
    else if (mark.kind === 'inset') paintInset(pen, mark);
    pen.restore();
  }
}
