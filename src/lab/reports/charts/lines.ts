import { at, range } from '../../../core/lists.js';
import type { Pawn } from '../../../core/players/pawns.js';
import type { Art } from '../../../print/art/art.js';
import { mixed } from '../../../print/art/ink.js';
import { through } from '../../../print/art/paths.js';
import { pawnMark } from '../../../print/art/pieces.js';
import { box, type Point } from '../../../print/geometry.js';
import type { Studio } from '../../../print/studio.js';
import { type Axes, CHART_WIDTH, labelBeats, openPlot } from './axes.js';

/** A longer game is drawn through this many evenly spaced points. */
const MOST_POINTS = 300;
const MARKS_ON_A_LINE = 8;
export const DOTTED = { dash: '0.01 1.2', cap: 'round' } as const;
const LEGEND = { columns: 4, row: 6.4 };

export interface Trace {
  readonly name: string;
  readonly pawn: Pawn;
  /** One for each turn or round, undefined before the player joined. The line to an `away` point is dotted. */
  readonly points: readonly ({ readonly value: number; readonly away: boolean } | undefined)[];
}

interface Spot extends Point {
  readonly away: boolean;
}

/** Cuts a line wherever its player leaves or comes back. Each stretch starts where the last one ended. */
export function stretches(spots: readonly Spot[]): Spot[][] {
  const all: Spot[][] = [];
  for (const [index, spot] of spots.slice(1).entries()) {
    const stretch = all.at(-1);
    if (stretch?.at(-1)?.away === spot.away) stretch.push(spot);
    else all.push([at(spots, index), spot]);
  }
  return all;
}

export function lineColour(studio: Studio, pawn: Pawn): string {
  return studio.ink.line(mixed(pawn.colour, 0.88, '#000000'));
}

/** A line for each player, told apart by the pawn's shape as well as its colour. */
export function lineChart(studio: Studio, lines: readonly Trace[], axes: Axes, least: number): Art {
  const last = Math.max(1, (lines[0]?.points.length ?? 0) - 1);
  const count = Math.min(last, MOST_POINTS);
  const beats = range(0, count).map((point) => Math.round((point * last) / count));
  const highest = Math.max(least, ...lines.flatMap(({ points }) => beats.map((beat) => points[beat]?.value ?? 0)));
  const plot = openPlot(studio, axes, highest, Math.ceil(lines.length / LEGEND.columns) * LEGEND.row - 2);
  const { sketch, area, y } = plot;
  const x = labelBeats(studio, plot, last);
  const every = Math.ceil(count / MARKS_ON_A_LINE);
  const pitch = (CHART_WIDTH - area.x) / LEGEND.columns;
  for (const [seat, { name, pawn, points }] of lines.entries()) {
    const spots = beats.flatMap((beat): Spot[] => {
      const point = points[beat];
      return point ? [{ x: x(beat), y: y(point.value), away: point.away }] : [];
    });
    const mark = pawnMark(studio, pawn);
    const stroke = lineColour(studio, pawn);
    for (const stretch of stretches(spots))
      sketch.path(through(stretch), { stroke, width: 0.5, ...(stretch.at(-1)?.away && DOTTED) });
    for (const [index, spot] of spots.entries()) {
      const isEnd = index === spots.length - 1 || (index === 0 && points[0] === undefined);
      // Each player's marks fall on different points, so that level lines don't hide them.
      if (isEnd || (index % every === seat % every && !spot.away)) sketch.stamp(mark, spot.x, spot.y, 3.1);
    }
    const [left, top] = [area.x + (seat % LEGEND.columns) * pitch, Math.floor(seat / LEGEND.columns) * LEGEND.row];
    sketch
      .stamp(mark, left + 1.8, top + LEGEND.row / 2, 3.6)
      .fit(clipped(studio, name, pitch - 6), box(left + 4.6, top, pitch - 5.6, LEGEND.row), { size: 9.5 });
  }
  return sketch.done();
}

/** A name too long for the legend ends in an ellipsis, so that it doesn't stop the report. */
export function clipped(studio: Studio, name: string, width: number): string {
  const fitsLegend = (text: string): boolean => studio.measure(text, 6) <= 1.5 * width;
  if (fitsLegend(name)) return name;
  const characters = [...name];
  while (!fitsLegend(`${characters.join('')}…`)) characters.pop();
  return `${characters.join('')}…`;
}
