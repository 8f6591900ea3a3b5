import { G, type Shape } from '@svgdotjs/svg.js';
import { type Box, centreOf, type Point } from '../geometry.js';
import type { Typeface } from '../text/fonts.js';
import { type BoxStyle, boxLabels, lineLabel, type TextStyle } from '../text/labels.js';
import type { Art, Label, Mark } from './art.js';
import type { Paint } from './ink.js';
import { type Fitting, fitted, type Grouping, insetOf, type Placing } from './placing.js';
import { ellipseShape, painted, pathShape, rectShape } from './shapes.js';

/** A group has no size of its own: what is in it may lie anywhere. */
const UNBOUNDED = { width: 0, height: 0 };
const ORIGIN: Point = { x: 0, y: 0 };

/** Builds one piece of art, painted in the order of the calls. Shapes are svg.js's; text is measured with our fonts. */
export class Sketch {
  private readonly marks: Mark[] = [];

  constructor(
    private readonly typeface: Typeface,
    private readonly textColour: string,
    readonly width: number,
    readonly height: number,
  ) {}

  private add(shape: () => Shape, paint: Paint): this {
    if (paint.fill === undefined && paint.stroke === undefined) return this;
    const last = this.marks.at(-1);
    const group = last?.kind === 'shapes' ? last.group : new G();
    if (last?.kind !== 'shapes') this.marks.push({ kind: 'shapes', group });
    group.add(painted(shape(), paint));
    return this;
  }

  /** Any SVG path data. */
  path(data: string, paint: Paint): this {
    return data === '' ? this : this.add(() => pathShape(data), paint);
  }

  rect(area: Box, paint: Paint, radius = 0): this {
    return this.add(() => rectShape(area, radius), paint);
  }

  circle(x: number, y: number, radius: number, paint: Paint): this {
    return this.ellipse(x, y, radius, radius, paint);
  }

  ellipse(x: number, y: number, across: number, down: number, paint: Paint): this {
    return this.add(() => ellipseShape(x, y, across, down), paint);
  }

  /** Draws with the origin at `x, y`, turned, scaled and mirrored about it, and clipped. Groups nest. */
  group({ x = 0, y = 0, ...placing }: Grouping, draw: (group: Sketch) => void): this {
    const group = new Sketch(this.typeface, this.textColour, this.width, this.height);
    draw(group);
    this.marks.push(insetOf({ ...UNBOUNDED, marks: group.marks }, ORIGIN, { x, y }, placing));
    return this;
  }

  /** Puts other art with its centre at `x, y`. */
  place(art: Art, x: number, y: number, placing: Placing = {}): this {
    this.marks.push(insetOf(art, centreOf(art), { x, y }, placing));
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

  /** Puts other art as large as fits a box, or as small as covers it, and never stretched. */
  frame(art: Art, area: Box, fitting: Fitting = {}): this {
    const { x, y, ...placing } = fitted(art, area, fitting);
    return this.place(art, x, y, placing);
  }

  /** Text that is already set. */
  text(...labels: readonly Label[]): this {
    this.marks.push(...labels);
    return this;
  }

  /** One line of text, with the middle of its capitals at `y`. For text whose length is known to fit. */
  label(text: string, x: number, y: number, style: TextStyle): this {
    return this.text(lineLabel(this.typeface, text, x, y, { ...style, colour: style.colour ?? this.textColour }));
  }

  /** Text that wraps and shrinks to stay in a box, or is refused by name. */
  fit(text: string, space: Box, style: BoxStyle): this {
    return this.text(...boxLabels(this.typeface, text, space, { ...style, colour: style.colour ?? this.textColour }));
  }

  done(): Art {
    return { width: this.width, height: this.height, marks: this.marks };
  }
}
