import { at, range, sum } from '../../../core/lists.js';
import { assignPawns } from '../../../core/players/pawns.js';
import { percent } from '../../../core/words/phrases.js';
import type { Art } from '../../../print/art/art.js';
import { segment } from '../../../print/art/paths.js';
import { pawnMark } from '../../../print/art/pieces.js';
import { box } from '../../../print/geometry.js';
import type { Studio } from '../../../print/studio.js';
import type { Playthrough } from '../../../referee/saves/file.js';
import { LONGEST_TURN_MINUTES, type Moment, type Standing } from '../../story/moments.js';
import type { Distribution, Study } from '../../study.js';
import { type Histogram, occurring, total } from '../../tally.js';
import { CHART_WIDTH, LABEL_SIZE, labelBeats } from './axes.js';
import { barChart } from './bars.js';
import { clipped, DOTTED, lineChart, lineColour, stretches, type Trace } from './lines.js';

const LANE = 6;
const NAME_WIDTH = 34;

/** A lane for each player: a bar while they were at the table, and dots while they were away. */
function presenceChart(studio: Studio, lines: readonly Trace[], across: string): Art {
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

const MOST_BARS = 60;

function short(value: number): string {
  return String(Number(value.toPrecision(3)));
}

/** Each player under their latest name, from the moment that they sat down. */
function playerLines(
  { game, setup, history }: Playthrough,
  moments: readonly Moment[],
  pick: (standing: Standing) => number | undefined,
): Trace[] {
  const seating = game.seating(history.state);
  const byArrival = seating.toSorted((a, b) => a.id - b.id);
  const pawns = assignPawns(byArrival.map(({ id, name }) => setup.players[id] ?? name));
  return seating.map((player) => ({
    name: player.name,
    pawn: at(pawns, byArrival.indexOf(player)),
    points: moments.map(({ standings }) => {
      const standing = standings.get(player.id);
      return standing && { value: pick(standing) ?? 0, away: standing.away };
    }),
  }));
}

/** A long game's turns are averaged in groups. */
function minutesChart(studio: Studio, minutes: readonly number[], across: string): Art {
  const width = Math.ceil(minutes.length / MOST_BARS);
  const bars = range(0, Math.ceil(minutes.length / width) - 1).map((index) => {
    const played = minutes.slice(index * width, (index + 1) * width).filter((length) => length <= LONGEST_TURN_MINUTES);
    return { label: String(index * width + 1), value: sum(played) / (played.length || 1) };
  });
  return barChart(studio, bars, { across, format: short });
}

export function diceChart(studio: Studio, { counts }: Distribution, rolled: Histogram = []): Art {
  const bars = occurring(counts).map(([value, count]) => ({
    label: String(value),
    value: rolled[value] ?? 0,
    expected: (count / total(counts)) * total(rolled),
  }));
  return barChart(studio, bars, { across: '', format: short, height: 46 });
}

/** The charts that run along a game's turns or rounds: `race`, `presence`, `minutes` and the study's own series. */
export function courseCharts(
  studio: Studio,
  playthrough: Playthrough,
  { beat, series = [] }: Study,
  moments: readonly Moment[],
): Record<string, () => Art> {
  const across = studio.phrase(`chart-${beat}`);
  const race = playerLines(playthrough, moments, ({ progress }) => progress);
  const minutes = moments.slice(1).map((moment) => moment.minutes);
  const own = series.map(({ name, least }, index) => {
    const lines = playerLines(playthrough, moments, ({ counts }) => counts[index]);
    return [name, () => lineChart(studio, lines, { across, format: short }, least)];
  });
  return {
    race: () => lineChart(studio, race, { across, format: (value) => percent(value), height: 66 }, 1),
    presence: () => presenceChart(studio, race, across),
    minutes: () => minutesChart(studio, minutes, across),
    ...Object.fromEntries(own),
  };
}
