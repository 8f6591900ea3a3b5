import { at, range } from '../../../core/lists.js';
import { segment } from '../../../print/art/paths.js';
import type { Sketch } from '../../../print/art/sketch.js';
import { type Box, box } from '../../../print/geometry.js';
import type { Studio } from '../../../print/studio.js';

/** As wide as the text of a page; on narrower paper a chart is scaled down. */
export const CHART_WIDTH = 186;
export const LABEL_SIZE = 9;

export interface Axes {
  /** What the horizontal axis counts. */
  readonly across: string;
  /** Writes a value of the vertical axis. */
  format(value: number): string;
  readonly width?: number;
  readonly height?: number;
  /** Whether the vertical axis has only whole numbers. */
  readonly isCount?: boolean;
}

export interface Plot {
  readonly sketch: Sketch;
  readonly area: Box;
  y(value: number): number;
}

/** A step of 1, 2 or 5 times a power of ten that cuts `span` into at most `parts`. */
function roundStep(span: number, parts: number): number {
  const power = 10 ** Math.floor(Math.log10(span / parts));
  const steps = [1, 2, 5, 10].map((factor) => factor * power);
  return steps.find((step) => span / step <= parts + 1e-9) ?? at(steps, 3);
}

/** An empty chart from zero to a round number at or above `highest`, with `legend` mm free above it. */
export function openPlot(
  studio: Studio,
  { across, format, width = CHART_WIDTH, height = 52, isCount }: Axes,
  highest: number,
  legend = 0,
): Plot {
  const { ink } = studio;
  const step = Math.max(isCount ? 1 : 0, roundStep(highest || 1, 5));
  const steps = Math.ceil((highest || 1) / step - 1e-9);
  const sketch = studio.sketch(width, height + legend);
  const area = box(13, legend + 4.5, width - 16, height - 14.5);
  const y = (value: number): number => area.y + area.height * (1 - value / (steps * step));
  for (const value of range(0, steps).map((index) => index * step)) {
    sketch
      .path(segment(area.x, y(value), area.x + area.width, y(value)), {
        stroke: value === 0 ? ink.text : ink.line(ink.faint, 0.45),
        width: 0.15,
      })
      .label(format(value), area.x - 1.5, y(value), { size: LABEL_SIZE, colour: ink.soft, align: 'end' });
  }
  sketch.fit(across, box(area.x, sketch.height - 4.4, area.width, 4.4), {
    size: LABEL_SIZE,
    colour: ink.soft,
    align: 'middle',
  });
  return { sketch, area, y };
}

export function labelBelow(
  studio: Studio,
  { sketch, area }: Pick<Plot, 'sketch' | 'area'>,
  text: string,
  x: number,
): void {
  sketch.label(text, x, area.y + area.height + 3, { size: LABEL_SIZE, colour: studio.ink.soft, align: 'middle' });
}

/** Numbers the turns or rounds from 0 to `last` along the bottom, and gives the place of each. */
export function labelBeats(
  studio: Studio,
  plot: Pick<Plot, 'sketch' | 'area'>,
  last: number,
): (beat: number) => number {
  const x = (beat: number): number => plot.area.x + (beat / last) * plot.area.width;
  const step = Math.max(1, roundStep(last, 14));
  for (let beat = 0; beat <= last; beat += step) labelBelow(studio, plot, String(beat), x(beat));
  return x;
}
