import { at } from '../../../core/lists.js';
import type { Art } from '../../../print/art/art.js';
import { segment } from '../../../print/art/paths.js';
import { pawnMark } from '../../../print/art/pieces.js';
import { box } from '../../../print/geometry.js';
import type { Studio } from '../../../print/studio.js';
import { CHART_WIDTH, LABEL_SIZE, labelBeats } from './axes.js';
import { clipped, DOTTED, type Line, lineColour, stretches } from './lines.js';

const LANE = 6;
const NAME_WIDTH = 34;

/** A lane for each player: a bar while they were at the table, and dots while they were away. */
export function presenceChart(studio: Studio, lines: readonly Line[], across: string): Art {
  const last = Math.max(1, (lines[0]?.points.length ?? 0) - 1);
  const area = box(NAME_WIDTH + 7, 0, CHART_WIDTH - NAME_WIDTH - 10, lines.length * LANE);
  const sketch = studio.sketch(CHART_WIDTH, area.height + 10);
  const x = labelBeats(studio, { sketch, area }, last);
  for (const [seat, { name, pawn, points }] of lines.entries()) {
    const y = (seat + 0.5) * LANE;
    sketch
      .stamp(pawnMark(studio, pawn), 2, y, 3.6)
      .fit(clipped(studio, name, NAME_WIDTH), box(5, y - LANE / 2, NAME_WIDTH, LANE), { size: 9.5 });
    // A newcomer's first point is at the end of their first turn or round, so their bar starts one earlier.
    const first = points.findIndex((point) => point !== undefined);
    const spots = points.flatMap((point, beat) =>
      first >= 0 && beat >= first - 1 ? [{ x: x(beat), y, away: point?.away ?? false }] : [],
    );
    for (const stretch of stretches(spots)) {
      const [from, to] = [at(stretch, 0), at(stretch, stretch.length - 1)];
      const paint = to.away ? { width: 0.6, ...DOTTED } : { width: 2.4 };
      sketch.path(segment(from.x, y, to.x, y), { stroke: lineColour(studio, pawn), ...paint });
    }
  }
  const caption = box(area.x, sketch.height - 4.4, area.width, 4.4);
  return sketch.fit(across, caption, { size: LABEL_SIZE, colour: studio.ink.soft, align: 'middle' }).done();
}
