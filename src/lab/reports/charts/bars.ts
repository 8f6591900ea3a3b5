import type { Art } from '../../../print/art/art.js';
import { HUES, WHITE } from '../../../print/art/ink.js';
import { segment } from '../../../print/art/paths.js';
import { box } from '../../../print/geometry.js';
import type { Studio } from '../../../print/studio.js';
import { type Axes, LABEL_SIZE, labelBelow, openPlot } from './axes.js';

/** Darker than the tint of the bar beside it, so that the two differ without colour. */
export const EARLIER_GREY = '#767b82';

export interface Bar {
  readonly label: string;
  readonly value: number;
  readonly interval?: readonly [number, number];
  /** Drawn as a dot, for what the bar would be on average. */
  readonly expected?: number;
  /** Drawn as a grey bar on its left, for the same under the rules before. */
  readonly earlier?: number;
  /** Words above the bar, which is then set apart. */
  readonly callout?: string;
}

/** A level to judge the bars by, such as the fair share. */
export interface Level {
  readonly value: number;
  readonly label: string;
}

export function barChart(studio: Studio, bars: readonly Bar[], axes: Axes, level?: Level): Art {
  const { ink } = studio;
  const highest = Math.max(
    level?.value ?? 0,
    ...bars.map((bar) => Math.max(bar.value, bar.interval?.[1] ?? 0, bar.expected ?? 0, bar.earlier ?? 0)),
  );
  const plot = openPlot(studio, axes, highest);
  const { sketch, area, y } = plot;
  const pitch = area.width / Math.max(1, bars.length);
  const isPaired = bars.some(({ earlier }) => earlier !== undefined);
  const width = Math.min(22, pitch * 0.74) / (isPaired ? 2 : 1);
  const widest = Math.max(...bars.map((bar) => studio.measure(bar.label, LABEL_SIZE)));
  const every = Math.ceil((widest + 0.3) / pitch);
  const dark = { stroke: ink.text, width: 0.3 };
  for (const [index, { label, value, interval, expected, earlier, callout }] of bars.entries()) {
    const middle = area.x + (index + 0.5) * pitch;
    const x = isPaired ? middle + width / 2 : middle;
    if (earlier)
      sketch.rect(box(middle - width, y(earlier), width, y(0) - y(earlier)), { fill: ink.shade(EARLIER_GREY) });
    const hue = callout ? HUES.gold : studio.hue;
    if (value > 0)
      sketch.rect(box(x - width / 2, y(value), width, y(0) - y(value)), {
        fill: ink.tint(hue, callout ? 0.9 : 0.35),
        stroke: ink.line(callout ? HUES.night : studio.hue),
        width: 0.2,
      });
    if (interval)
      sketch.path(
        segment(x, y(interval[0]), x, y(interval[1])) +
          interval.map((end) => segment(x - 2, y(end), x + 2, y(end))).join(''),
        dark,
      );
    if (expected !== undefined) sketch.circle(x, y(expected), 0.9, { fill: ink.text, stroke: WHITE, width: 0.2 });
    if (callout) {
      const align = index < bars.length / 8 ? 'start' : index > bars.length * 0.85 ? 'end' : 'middle';
      sketch
        .path(segment(x, y(value), x, area.y - 0.8), { ...dark, dash: '0.6 0.6' })
        .label(callout, x, area.y - 2.8, { size: LABEL_SIZE, face: 'bold', align });
    }
    if (index % every === 0) labelBelow(studio, plot, label, middle);
  }
  if (level) {
    const right = area.x + area.width;
    sketch
      .path(
        segment(area.x, y(level.value), right, y(level.value)) +
          segment(area.x, area.y - 2.8, area.x + 7, area.y - 2.8),
        { stroke: ink.line(HUES.vermilion), width: 0.4, dash: '1.4 0.9' },
      )
      .label(level.label, area.x + 8.5, area.y - 2.8, { size: LABEL_SIZE, face: 'bold' });
  }
  return sketch.done();
}
