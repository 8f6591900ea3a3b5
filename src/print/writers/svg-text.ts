import { type Container, Matrix } from '@svgdotjs/svg.js';
import type { Glyph } from 'fontkit';
import type { Label } from '../art/art.js';
import { rounded } from '../art/paths.js';
import { labelMatrix } from '../art/placing.js';
import { MM_PER_POINT } from '../geometry.js';

/** Draws text as outlines, so that it needs no font. Each glyph is defined once, and the words stay as a label. */
export function letterer(definitions: Container): (parent: Container, label: Label) => void {
  const glyphIds = new Map<Glyph, string>();

  function glyphId(glyph: Glyph): string {
    const known = glyphIds.get(glyph);
    if (known !== undefined) return known;
    const id = `g${glyphIds.size}`;
    glyphIds.set(glyph, id);
    definitions.path().attr({ id, d: glyph.path.toSVG() });
    return id;
  }

  return (parent, label) => {
    const em = label.size * MM_PER_POINT;
    const line = parent.group().attr({
      'aria-label': label.words,
      fill: label.colour,
      transform: new Matrix(labelMatrix(label).map(rounded)),
    });
    let start = 0;
    for (const { font, glyphs, width } of label.runs) {
      const unit = Number((em / font.unitsPerEm).toPrecision(6));
      const run = line.group().attr('transform', new Matrix(unit, 0, 0, -unit, rounded(start), 0));
      let pen = 0;
      for (const { glyph, xOffset, yOffset, xAdvance } of glyphs) {
        if (glyph.path.commands.length > 0)
          run.use(glyphId(glyph)).attr({ x: rounded(pen + xOffset), y: yOffset || null });
        pen += xAdvance;
      }
      start += width * em;
    }
  };
}
