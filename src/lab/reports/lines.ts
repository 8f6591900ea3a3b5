import { range } from '../../core/lists.js';
import type { Pawn } from '../../core/pawns.js';
import type { Art } from '../../print/art/art.js';
import { mixed } from '../../print/art/ink.js';
import { through } from '../../print/art/paths.js';
import { pawnMark } from '../../print/art/pieces.js';
import { box, type Point } from '../../print/geometry.js';
import type { Studio } from '../../print/studio.js';
import { type Axes, CHART_WIDTH, labelBelow, openPlot, roundStep } from './axes.js';

/** A longer game is drawn through this many evenly spaced points. */
const MOST_POINTS = 300;
const MARKS_ON_A_LINE = 8;
const LEGEND = { columns: 4, row: 6.4 };

export interface Series {
  readonly name: string;
  readonly pawn: Pawn;
  readonly values: readonly number[];
}

/** A line for each player, told apart by the pawn's shape as well as its colour. */
export function lineChart(studio: Studio, series: readonly Series[], axes: Axes, least: number): Art {
  const last = Math.max(1, (series[0]?.values.length ?? 0) - 1);
  const count = Math.min(last, MOST_POINTS);
  const beats = range(0, count).map((point) => Math.round((point * last) / count));
  const highest = Math.max(least, ...series.flatMap(({ values }) => beats.map((beat) => values[beat] ?? 0)));
  const plot = openPlot(studio, axes, highest, Math.ceil(series.length / LEGEND.columns) * LEGEND.row - 2);
  const { sketch, area, y } = plot;
  const x = (beat: number): number => area.x + (beat / last) * area.width;
  const step = Math.max(1, roundStep(last, 14));
  for (let beat = 0; beat <= last; beat += step) labelBelow(studio, plot, String(beat), x(beat));
  const every = Math.ceil(count / MARKS_ON_A_LINE);
  const pitch = (CHART_WIDTH - area.x) / LEGEND.columns;
  for (const [seat, { name, pawn, values }] of series.entries()) {
    const points = beats.map((beat): Point => ({ x: x(beat), y: y(values[beat] ?? 0) }));
    const mark = pawnMark(studio, pawn);
    sketch.path(through(points), { stroke: studio.ink.line(mixed(pawn.colour, 0.88, '#000000')), width: 0.5 });
    // Each player's marks fall on different points, so that level lines don't hide them.
    for (const [index, point] of points.entries())
      if (index % every === seat % every || index === count) sketch.stamp(mark, point.x, point.y, 3.1);
    const [left, top] = [area.x + (seat % LEGEND.columns) * pitch, Math.floor(seat / LEGEND.columns) * LEGEND.row];
    sketch
      .stamp(mark, left + 1.8, top + LEGEND.row / 2, 3.6)
      .fit(clipped(studio, name, pitch - 6), box(left + 4.6, top, pitch - 5.6, LEGEND.row), { size: 9.5 });
  }
  return sketch.done();
}

/** A legend is no reason to refuse a report, so a name too long for it is cut, visibly. */
function clipped(studio: Studio, name: string, width: number): string {
  const fitsLegend = (text: string): boolean => studio.measure(text, 6) <= 1.5 * width;
  if (fitsLegend(name)) return name;
  const characters = [...name];
  while (!fitsLegend(`${characters.join('')}…`)) characters.pop();
  return `${characters.join('')}…`;
}
