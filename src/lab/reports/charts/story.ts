import { at, range, sum } from '../../../core/lists.js';
import { assignPawns } from '../../../core/players/pawns.js';
import { percent } from '../../../core/words/phrases.js';
import type { Art } from '../../../print/art/art.js';
import type { Studio } from '../../../print/studio.js';
import type { Playthrough } from '../../../referee/saves/file.js';
import { LONGEST_TURN_MINUTES, type Moment, type Standing } from '../../story/moments.js';
import type { Distribution, Study } from '../../study.js';
import { type Histogram, occurring, total } from '../../tally.js';
import { barChart } from './bars.js';
import { type Line, lineChart } from './lines.js';
import { presenceChart } from './presence.js';

const MOST_BARS = 60;

function short(value: number): string {
  return String(Number(value.toPrecision(3)));
}

/** Each player under their latest name, from the moment that they sat down. */
function playerLines(
  { game, setup, history }: Playthrough,
  moments: readonly Moment[],
  pick: (standing: Standing) => number | undefined,
): Line[] {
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
