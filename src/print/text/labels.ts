import { at } from '../../core/lists.js';
import type { Art, Label, Tag } from '../art/art.js';
import { type Box, MM_PER_POINT, type Point } from '../geometry.js';
import { type FitStyle, fitText, SMALLEST_TYPE, type Text } from './fit.js';
import type { Typeface } from './fonts.js';
import { openParagraph, type Paragraph, type SetLine } from './paragraph.js';

const ALIGNMENTS = { start: 0, middle: 0.5, end: 1 } as const;

export interface TextStyle extends FitStyle {
  readonly colour?: string;
  readonly align?: keyof typeof ALIGNMENTS;
  readonly turn?: number;
  readonly tag?: Tag;
}

export interface BoxStyle extends Omit<TextStyle, 'turn'> {
  readonly atTop?: boolean;
}

type Inked<Style> = Style & { readonly colour: string };
type ParagraphLine = SetLine & { readonly paragraph: Paragraph };

function oneLine(typeface: Typeface, text: string, style: FitStyle): ParagraphLine {
  const paragraph = openParagraph(
    typeface,
    [{ text: text.replaceAll('\n', ' '), face: style.face ?? 'regular' }],
    style,
  );
  const { parts, width, spaced } = at(paragraph.lines(Number.POSITIVE_INFINITY), 0);
  return { parts, width, spaced, paragraph };
}

/** `share` of the line lies left of `x`. */
function labelOf(line: ParagraphLine, x: number, y: number, share: number, style: Inked<TextStyle>): Label {
  const { size, colour, turn = 0, tag } = style;
  const em = size * MM_PER_POINT;
  const runs = [...line.parts].sort((a, b) => a.x - b.x).flatMap((part) => part.runs);
  const shift = { x: -line.width * em * share, y: line.paragraph.capMiddle * em };
  return {
    kind: 'label',
    words: line.parts.map((part) => part.words).join(''),
    runs,
    x,
    y,
    size,
    colour,
    turn,
    shift,
    tag,
  };
}

/** The length of a line of text, in millimetres. */
export function lengthOf(typeface: Typeface, text: string, style: FitStyle): number {
  return oneLine(typeface, text, style).width * style.size * MM_PER_POINT;
}

/** One line of text, with the middle of its capitals at `y`. */
export function lineLabel(typeface: Typeface, text: string, x: number, y: number, style: Inked<TextStyle>): Label {
  const size = Math.max(SMALLEST_TYPE, style.size);
  return labelOf(oneLine(typeface, text, style), x, y, ALIGNMENTS[style.align ?? 'start'], { ...style, size });
}

/** A picture among words, by its middle and its width. */
export interface Inline extends Point {
  readonly art: Art;
  readonly width: number;
}

/** A line with pictures in it, as a label for each part of its words. */
function inParts(line: ParagraphLine, left: number, y: number, style: Inked<TextStyle>): (Label | Inline)[] {
  const em = style.size * MM_PER_POINT;
  return line.parts.map((part) => {
    const stretch = at(line.paragraph.stretches, part.stretch);
    const [x, width] = [left + part.x * em, part.width * em];
    if ('art' in stretch && stretch.art) return { art: stretch.art, x: x + width / 2, y, width };
    return labelOf({ ...line, parts: [part] }, x, y, 0, style);
  });
}

/**
 * Text that wraps and shrinks to stay in a box. Right-to-left paragraphs start at the box's right, but a lone
 * line stays at the left, beside the picture that it names.
 */
export function boxText(
  typeface: Typeface,
  text: Text,
  space: Box,
  style: Inked<BoxStyle>,
): { labels: Label[]; pictures: Inline[]; size: number; height: number } {
  const { size, lines, height } = fitText(typeface, text, space, style);
  const em = size * MM_PER_POINT;
  const top = space.y + (style.atTop ? 0 : (space.height - height) / 2) + em / 2;
  const aligned = ALIGNMENTS[style.align ?? 'start'];
  const set = lines.flatMap((line) => {
    const share = line.paragraph.rtl && aligned === 0 && (lines.length > 1 || style.atTop) ? 1 : aligned;
    const [x, y] = [space.x + space.width * share, top + line.drop * em];
    return line.paragraph.stretches.some((stretch) => 'art' in stretch)
      ? inParts(line, x - line.width * em * share, y, { ...style, size })
      : labelOf(line, x, y, share, { ...style, size });
  });
  return { labels: set.filter((one) => 'runs' in one), pictures: set.filter((one) => 'art' in one), size, height };
}

export function boxLabels(typeface: Typeface, text: string, space: Box, style: Inked<BoxStyle>): Label[] {
  return boxText(typeface, text, space, style).labels;
}
