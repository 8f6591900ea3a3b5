import { at } from '../../core/lists.js';
import { type Art, figure, type Tag } from '../art/art.js';
import type { Sketch } from '../art/sketch.js';
import { MM_PER_POINT } from '../geometry.js';
import type { Studio } from '../studio.js';
import { openParagraph, type Paragraph, type SetLine } from '../text/paragraph.js';
import type { Illustration, Spans } from './prose.js';

const LEADING = 1.27;
/** In a line of text, dice and other pictures are this many ems tall. */
const [DICE_HEIGHT, PICTURE_HEIGHT] = [1.45, 1.15];
/** The room that a picture in a line is told of, in millimetres. */
const PICTURE_ROOM = 12;

export interface LineStyle {
  readonly size: number;
  readonly rtl: boolean;
  readonly colour?: string;
  readonly spacing?: number;
  readonly leading?: number;
}

/** One line of mixed text and pictures. */
export interface ProseLine {
  readonly width: number;
  readonly height: number;
  readonly rtl: boolean;
  draw(sketch: Sketch, x: number, top: number, tag: Tag): void;
}

/** A sheet is tried at several sizes, and its words are measured once for them all. */
const measured = new WeakMap<Spans, Paragraph>();

export function inlineArt(picture: Illustration): Art {
  return picture.draw(PICTURE_ROOM);
}

function paragraphOf(studio: Studio, spans: Spans, { rtl, spacing }: LineStyle): Paragraph {
  const stretches = spans.map((span) => {
    if ('text' in span) return span;
    const art = inlineArt(span);
    return { width: (art.width / art.height) * (span.isDice ? DICE_HEIGHT : PICTURE_HEIGHT) };
  });
  return openParagraph(studio.typeface, stretches, { rtl, spacing });
}

function makeLine(studio: Studio, spans: Spans, paragraph: Paragraph, line: SetLine, style: LineStyle): ProseLine {
  const { size, colour = studio.ink.text, leading = studio.theme.leading ?? LEADING } = style;
  const em = size * MM_PER_POINT;
  const hasDice = line.parts.map((part) => at(spans, part.stretch)).some((span) => 'isDice' in span && span.isDice);
  const height = em * (hasDice ? DICE_HEIGHT + 0.2 : leading);
  const draw: ProseLine['draw'] = (sketch, left, top, tag) => {
    const y = top + height / 2;
    for (const part of line.parts) {
      const [span, x] = [at(spans, part.stretch), left + part.x * em];
      if ('text' in span) {
        // Without the space that ends a line, a screen reader would run two words together.
        const spaced = line.spaced && part === line.parts.at(-1) && part.level === 0;
        const runs = spaced ? [...part.runs, ...studio.typeface.voice(' ', span.face).runs(' ', false, 0)] : part.runs;
        const shift = { x: 0, y: (paragraph.capMiddle - 0.04) * em };
        sketch.text({ kind: 'label', words: part.words, runs, x, y, size, colour, turn: 0, shift, tag });
      } else {
        const art = inlineArt(span);
        const scale = (part.width * em) / art.width;
        sketch.place(art, x + (part.width * em) / 2, y, { scale, tag: span.alt ? figure(span.alt, tag) : undefined });
      }
    }
  };
  return { width: line.width * em, height, rtl: paragraph.rtl, draw };
}

/** Breaks spans into lines no wider than `width`. There is always at least one. */
export function breakLines(studio: Studio, spans: Spans, width: number, style: LineStyle): ProseLine[] {
  const paragraph = measured.get(spans) ?? paragraphOf(studio, spans, style);
  measured.set(spans, paragraph);
  return paragraph
    .lines((width + 0.01) / (style.size * MM_PER_POINT), true)
    .map((line) => makeLine(studio, spans, paragraph, line, style));
}
