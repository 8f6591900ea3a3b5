import { Circle, type Element, G, Path, Rect, registerWindow } from '@svgdotjs/svg.js';
import { createSVGWindow } from 'svgdom';
import { type Box, centreOf, MM_PER_POINT } from '../geometry.js';
import { type FitStyle, fitText, LINE_SPACING, SMALLEST_TYPE } from '../text/fit.js';
import { CAP_MIDDLE, type Typeface } from '../text/fonts.js';
import type { Art, Inset, Label, Tag } from './art.js';
import type { Paint } from './ink.js';
import { rounded } from './paths.js';

const window = createSVGWindow();
registerWindow(window, window.document);

const ALIGNMENTS = { start: 0, middle: 0.5, end: 1 } as const;

export interface TextStyle extends FitStyle {
  readonly colour?: string;
  readonly align?: keyof typeof ALIGNMENTS;
  readonly turn?: number;
  readonly tag?: Tag;
}

export type Placing = Partial<Pick<Inset, 'scale' | 'turn' | 'clip' | 'tag'>>;

/** Builds one piece of art. Shapes are drawn with svg.js; text is measured with our own fonts. */
export class Sketch {
  private group: G | undefined;
  private readonly marks: (Label | Inset)[] = [];

  constructor(
    private readonly typeface: Typeface,
    private readonly textColour: string,
    readonly width: number,
    readonly height: number,
  ) {}

  private add(
    shape: Element,
    geometry: Record<string, string | number>,
    { fill, stroke, width = 0.2, dash }: Paint,
  ): this {
    if (fill === undefined && stroke === undefined) return this;
    const outline = stroke && { stroke, 'stroke-width': rounded(width), ...(dash && { 'stroke-dasharray': dash }) };
    this.group ??= new G().attr({ 'fill-rule': 'evenodd', 'stroke-linejoin': 'round' });
    this.group.add(shape.attr({ ...geometry, fill: fill ?? 'none', ...outline }));
    return this;
  }

  path(data: string, paint: Paint): this {
    return data === '' ? this : this.add(new Path(), { d: data }, paint);
  }

  rect({ x, y, width, height }: Box, paint: Paint, radius = 0): this {
    const geometry = { x: rounded(x), y: rounded(y), width: rounded(width), height: rounded(height) };
    return this.add(new Rect(), radius > 0 ? { ...geometry, rx: rounded(radius) } : geometry, paint);
  }

  circle(x: number, y: number, radius: number, paint: Paint): this {
    return this.add(new Circle(), { cx: rounded(x), cy: rounded(y), r: rounded(radius) }, paint);
  }

  /** Puts other art with its centre at `x, y`. */
  place(art: Art, x: number, y: number, { scale = 1, turn = 0, clip, tag }: Placing = {}): this {
    this.marks.push({ kind: 'inset', art, x, y, scale, turn, clip, tag });
    return this;
  }

  /** Puts other art with its top left corner at `x, y`. */
  put(art: Art, x: number, y: number, placing: Omit<Placing, 'turn'> = {}): this {
    const { scale = 1 } = placing;
    return this.place(art, x + (art.width * scale) / 2, y + (art.height * scale) / 2, placing);
  }

  /** Puts an icon or other art, `width` wide, with its centre at `x, y`. */
  stamp(art: Art, x: number, y: number, width: number, turn = 0): this {
    return this.place(art, x, y, { scale: width / art.width, turn });
  }

  /** One line of text, with the middle of its capitals at `y`. For text whose length is known to fit. */
  label(text: string, x: number, y: number, style: TextStyle): this {
    const { face = 'regular', colour = this.textColour, align = 'start', turn = 0, tag, what } = style;
    const size = Math.max(SMALLEST_TYPE, style.size);
    const em = size * MM_PER_POINT;
    const shift = { x: -this.typeface.width(text, face, what) * em * ALIGNMENTS[align], y: CAP_MIDDLE * em };
    this.marks.push({ kind: 'label', runs: this.typeface.runs(text, face), x, y, size, colour, turn, shift, tag });
    return this;
  }

  /** Text that wraps and shrinks to stay in a box, or is refused by name. */
  fit(text: string, space: Box, style: Omit<TextStyle, 'turn'> & { readonly atTop?: boolean }): this {
    const { size, lines } = fitText(this.typeface, text, space, style);
    const x = space.x + space.width * ALIGNMENTS[style.align ?? 'start'];
    const pitch = size * MM_PER_POINT * LINE_SPACING;
    const top = style.atTop
      ? space.y + (size * MM_PER_POINT) / 2
      : centreOf(space).y - ((lines.length - 1) * pitch) / 2;
    for (const [index, line] of lines.entries()) this.label(line, x, top + index * pitch, { ...style, size });
    return this;
  }

  done(): Art {
    return { width: this.width, height: this.height, shapes: this.group?.svg() ?? '', marks: this.marks };
  }
}
