import { at } from '../../../core/lists.js';
import { percent } from '../../../core/words/phrases.js';
import type { Art } from '../../../print/art/art.js';
import type { Studio } from '../../../print/studio.js';
import type { TableFigures } from '../../pool/lengths-and-seats.js';
import type { Use } from '../../pool/use.js';
import { barChart } from './bars.js';

export function seatsChart(studio: Studio, { finished, winsBySeat, winIntervals, fair, bots }: TableFigures): Art {
  const bars = winsBySeat.map((wins, seat) => ({
    label: studio.phrase('chart-seat-wins', { seat: seat + 1, wins }),
    value: wins / finished,
    interval: at(winIntervals, seat),
    expected: bots?.winShares?.[seat],
  }));
  const level = { value: fair, label: studio.phrase('chart-fair', { share: percent(fair) }) };
  return barChart(studio, bars, { across: '', format: (value) => percent(value), height: 46 }, level);
}

export function useChart(studio: Studio, rows: Readonly<Record<string, Use>>): Art {
  const bars = Object.entries(rows).map(([label, { count, bots }]) => ({
    label,
    value: count,
    expected: bots ?? undefined,
  }));
  return barChart(studio, bars, { across: '', format: String, height: 46, isCount: true });
}
