import { parseMarkup, type Span } from '../../../../core/design/markup.js';
import type { Art } from '../../../../print/art/art.js';
import { drawingArt } from '../../../../print/art/drawings.js';
import type { Studio } from '../../../../print/studio.js';
import type { Face } from '../../../../print/text/faces.js';
import { textIcon } from '../../../../print/text/icons.js';
import type { Stretch } from '../../../../print/text/paragraph.js';
import { SIGNS } from '../../cards.js';
import { signOrDrawing } from '../emblems.js';

/** An icon's height, and the most that it may be wide, in ems. */
const ICON = { height: 1.02, widest: 1.3 };

/** Nothing where the app doesn't hold the drawing, since its name may well be right. */
function iconArt(studio: Studio, name: string, what: string): Art | undefined {
  if (Object.hasOwn(SIGNS, name)) return signOrDrawing(studio, name, { fill: studio.ink.text });
  const { host, ink } = studio;
  const data = textIcon(host, name, what, SIGNS);
  if (data) return studio.once(`text icon ${name}`, () => drawingArt(studio.sketch, data, { fill: ink.text }));
  studio.typeface.note(`In ${what}, :${name}: is printed as words. ${host.lacksDrawing?.(name)}`);
  return undefined;
}

/** Emphasis within italics is upright. */
function faceOf({ bold, italic = false }: Span, inItalics: boolean): Face {
  if (italic === inItalics) return bold ? 'bold' : 'regular';
  return bold ? 'boldItalic' : 'italic';
}

/** A card's marked-up text, as words in their faces and icons. */
export function markedText(studio: Studio, text: string, inItalics: boolean, what: string): Stretch[] {
  return parseMarkup(text).map((span, index, spans) => {
    const face = faceOf(span, inItalics);
    // An amount stays on one line with its icon.
    if (!span.icon) return { face, text: spans[index + 1]?.icon ? span.text.replace(/(\d) $/, '$1\u00a0') : span.text };
    const art = iconArt(studio, span.text, what);
    if (!art) return { face, text: span.text.replaceAll('-', ' ') };
    return { art, width: Math.min(ICON.widest, (ICON.height * art.width) / art.height) };
  });
}
