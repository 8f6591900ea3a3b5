import { range } from '../../core/lists.js';
import { percent } from '../../core/words.js';
import type { Art } from '../../print/art/art.js';
import type { Studio } from '../../print/studio.js';
import { quantile } from '../statistics.js';
import { type Histogram, total } from '../tally.js';
import { barChart } from './bars.js';

const MOST_BARS = 30;

/** How long games last. The last bar takes in the long tail; `own` marks one game among them. */
export function lengthChart(studio: Studio, rounds: Histogram, own?: number): Art {
  const longest = Math.max(4, quantile(rounds, 0.995), own ?? 0);
  const width = Math.ceil(longest / MOST_BARS);
  const count = Math.ceil(longest / width);
  const bars = range(0, count - 1).map((index) => {
    const from = index * width + 1;
    const isTail = index === count - 1 && rounds.length > from + width;
    const games = total(rounds, from) - (isTail ? 0 : total(rounds, from + width));
    const holdsOwn = own !== undefined && own >= from && own < from + width;
    return {
      label: `${from}${isTail ? '+' : ''}`,
      value: games / (total(rounds) || 1),
      callout: holdsOwn ? studio.phrase('chart-this-game') : undefined,
    };
  });
  return barChart(studio, bars, {
    across: studio.phrase('chart-rounds', { width, binned: width > 1 }),
    format: (value) => percent(value),
  });
}
