import { figure, type Tag } from '../art/art.js';
import type { Sketch } from '../art/sketch.js';
import { MM_PER_POINT } from '../geometry.js';
import type { Studio } from '../studio.js';
import { breakWord } from '../text/fit.js';
import { wordsOf } from '../text/shaping.js';
import type { Span } from './blocks.js';

const LEADING = 1.27;
/** Dice in a line of text are this many ems tall. */
const PICTURE_HEIGHT = 1.45;

export interface LineStyle {
  readonly size: number;
  readonly colour?: string;
}

/** One line of mixed text and pictures. */
export interface Line {
  readonly width: number;
  readonly height: number;
  draw(sketch: Sketch, x: number, top: number, tag: Tag): void;
}

function spanWidth(studio: Studio, span: Span, size: number): number {
  if ('text' in span) return span.text === '\n' ? 0 : studio.measure(span.text, size, span.face);
  return (span.art.width / span.art.height) * PICTURE_HEIGHT * size * MM_PER_POINT;
}

/** Runs of spans with no place to break inside: a word, with any change of face and its trailing space. */
function clusters(studio: Studio, spans: readonly Span[], width: number, size: number): Span[][] {
  const all: Span[][] = [];
  let open = false;
  for (const span of spans) {
    if (!('text' in span)) {
      all.push([...(open ? (all.pop() ?? []) : []), span]);
      open = true;
      continue;
    }
    for (const word of wordsOf(span.text)) {
      const fitsLine = (text: string): boolean =>
        text === '\n' || studio.measure(text, size, span.face) <= width + size / 10;
      for (const [index, text] of breakWord(word, fitsLine).entries()) {
        all.push([...(open && index === 0 && text !== '\n' ? (all.pop() ?? []) : []), { text, face: span.face }]);
        open = !/[ \n]$/.test(text);
      }
    }
  }
  return all;
}

function trailingSpace(studio: Studio, spans: readonly Span[], size: number): number {
  const last = spans.at(-1);
  return last && 'text' in last && last.text.endsWith(' ') ? studio.measure(' ', size, last.face) : 0;
}

function makeLine(studio: Studio, spans: readonly Span[], width: number, { size, colour }: LineStyle): Line {
  const em = size * MM_PER_POINT;
  const height = em * (spans.some((span) => 'art' in span) ? PICTURE_HEIGHT + 0.2 : LEADING);
  const draw: Line['draw'] = (sketch, left, top, tag) => {
    const joined: Span[] = [];
    for (const span of spans) {
      const last = joined.at(-1);
      if (last && 'text' in last && 'text' in span && last.face === span.face)
        joined[joined.length - 1] = { ...last, text: last.text + span.text };
      else joined.push(span);
    }
    let x = left;
    for (const span of joined) {
      const length = spanWidth(studio, span, size);
      if ('text' in span)
        sketch.label(span.text, x, top + height / 2 - 0.04 * em, { size, face: span.face, colour, tag });
      else
        sketch.place(span.art, x + length / 2, top + height / 2, {
          scale: length / span.art.width,
          tag: figure(span.alt, tag),
        });
      x += length;
    }
  };
  return { width: width - trailingSpace(studio, spans, size), height, draw };
}

/** Breaks spans into lines no wider than `width`. There is always at least one. */
export function breakLines(studio: Studio, spans: readonly Span[], width: number, style: LineStyle): Line[] {
  const lines: Line[] = [];
  let current: Span[] = [];
  let used = 0;
  for (const cluster of clusters(studio, spans, width, style.size)) {
    const length = cluster.reduce((sum, span) => sum + spanWidth(studio, span, style.size), 0);
    const forced = cluster.some((span) => 'text' in span && span.text === '\n');
    if (forced || (current.length > 0 && used + length - trailingSpace(studio, cluster, style.size) > width + 0.01)) {
      lines.push(makeLine(studio, current, used, style));
      [current, used] = [[], 0];
    }
    if (forced) continue;
    current.push(...cluster);
    used += length;
  }
  return [...lines, makeLine(studio, current, used, style)];
}
