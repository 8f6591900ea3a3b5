import type { Glyph } from 'fontkit';
import type { Art, Inset, Label, Picture } from '../art/art.js';
import { rounded } from '../art/paths.js';
import { MM_PER_POINT } from '../geometry.js';
import { shaped, wordsOf } from '../text/shaping.js';
import { insetPlacement, labelPlacement, matrixOf, type Placement } from './placement.js';

const ORIGIN: Placement = { x: 0, y: 0, scale: 1, turn: 0 };

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[mark] ?? '&quot;');
}

function transform(placement: Placement): string {
  return `transform="matrix(${matrixOf(placement)
    .map((value) => Math.round(value * 1e6) / 1e6)
    .join(' ')})"`;
}

/** A standalone SVG at true size. Text is drawn as outlines, so it needs no font; its words stay as labels. */
export function writeSvg({ art, alt }: Picture): string {
  const glyphIds = new Map<Glyph, string>();
  const definitions: string[] = [];

  function glyphId(glyph: Glyph): string {
    const known = glyphIds.get(glyph);
    if (known !== undefined) return known;
    const id = `g${glyphIds.size}`;
    glyphIds.set(glyph, id);
    definitions.push(`<path id="${id}" d="${glyph.path.toSVG()}"/>`);
    return id;
  }

  function label(mark: Label): string {
    const em = mark.size * MM_PER_POINT;
    let start = 0;
    const runs = mark.runs.map(({ font, text, width }) => {
      let pen = 0;
      const uses = wordsOf(text).flatMap((word) => {
        const { glyphs, positions } = shaped(font, word);
        return glyphs.map((glyph, index) => {
          const { xOffset = 0, yOffset = 0, xAdvance = 0 } = positions[index] ?? {};
          const place = `x="${pen + xOffset}"${yOffset ? ` y="${yOffset}"` : ''}`;
          pen += xAdvance;
          return glyph.path.commands.length > 0 ? `<use xlink:href="#${glyphId(glyph)}" ${place}/>` : '';
        });
      });
      const unit = Number((em / font.unitsPerEm).toPrecision(6));
      const group = `<g transform="matrix(${unit} 0 0 ${-unit} ${rounded(start)} 0)">${uses.join('')}</g>`;
      start += width * em;
      return group;
    });
    const words = escaped(mark.runs.map((run) => run.text).join(''));
    return `<g aria-label="${words}" fill="${mark.colour}" ${transform(labelPlacement(ORIGIN, mark))}>${runs.join('')}</g>`;
  }

  function inset(mark: Inset): string {
    const group = `<g ${transform(insetPlacement(ORIGIN, mark))}>${contents(mark.art)}</g>`;
    if (mark.clip === undefined) return group;
    const { x, y, width, height } = mark.clip;
    const id = `c${definitions.length}`;
    definitions.push(
      `<clipPath id="${id}"><rect x="${rounded(x)}" y="${rounded(y)}" width="${rounded(width)}" height="${rounded(height)}"/></clipPath>`,
    );
    return `<g clip-path="url(#${id})">${group}</g>`;
  }

  function contents({ shapes, marks }: Art): string {
    return shapes + marks.map((mark) => (mark.kind === 'label' ? label(mark) : inset(mark))).join('\n');
  }

  const body = contents(art);
  const [width, height] = [rounded(art.width), rounded(art.height)];
  return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}mm" height="${height}mm" viewBox="0 0 ${width} ${height}" role="img">
<title>${escaped(alt)}</title>
<defs>${definitions.join('')}</defs>
<rect width="${width}" height="${height}" fill="#ffffff"/>
${body}
</svg>
`;
}
