import { range } from '../../../core/lists.js';
import { percent } from '../../../core/words/phrases.js';
import type { Art } from '../../../print/art/art.js';
import type { Studio } from '../../../print/studio.js';
import { quantile } from '../../statistics.js';
import { type Histogram, total } from '../../tally.js';
import { barChart } from './bars.js';

const MOST_BARS = 30;

/** Ranges of length that reach at least so far. The last takes in the long tail. */
function binned(studio: Studio, rounds: Histogram, reach: number, other: Histogram = []) {
  const longest = Math.max(4, quantile(rounds, 0.995), reach);
  const width = Math.ceil(longest / MOST_BARS);
  const count = Math.ceil(longest / width);
  const bins = range(0, count - 1).map((index) => {
    const from = index * width + 1;
    const isTail = index === count - 1 && Math.max(rounds.length, other.length) > from + width;
    const games = (lengths: Histogram): number => total(lengths, from) - (isTail ? 0 : total(lengths, from + width));
    const holds = (length: number): boolean => length >= from && length < from + width;
    return { label: `${from}${isTail ? '+' : ''}`, share: games(rounds) / (total(rounds) || 1), games, holds };
  });
  return { bins, across: studio.phrase('chart-rounds', { width, binned: width > 1 }) };
}

/** How long games last. `own` marks one game among them. */
export function lengthChart(studio: Studio, rounds: Histogram, own = 0): Art {
  const { bins, across } = binned(studio, rounds, own);
  const bars = bins.map(({ label, share, holds }) => ({
    label,
    value: share,
    callout: holds(own) ? studio.phrase('chart-this-game') : undefined,
  }));
  return barChart(studio, bars, { across, format: (value) => percent(value) });
}

/** How long games last, beside how long they did under the rules before, if any. */
export function lengthsSince(studio: Studio, rounds: Histogram, before?: Histogram, width?: number): Art {
  const { bins, across } = binned(studio, rounds, before ? quantile(before, 0.995) : 0, before);
  const bars = bins.map(({ label, share, games }) => ({
    label,
    value: share,
    earlier: before && games(before) / (total(before) || 1),
  }));
  return barChart(studio, bars, { across, format: (value) => percent(value), width });
}

/** Real games by length, with what the bots' lengths would give for as many. */
export function lengthsBeside(studio: Studio, real: Histogram, bots: Histogram): Art {
  const { bins, across } = binned(studio, bots, real.length - 1);
  const bars = bins.map(({ label, share, games }) => ({
    label,
    value: games(real),
    expected: share > 0 ? share * total(real) : undefined,
  }));
  return barChart(studio, bars, { across, format: String, height: 46, isCount: true });
}
