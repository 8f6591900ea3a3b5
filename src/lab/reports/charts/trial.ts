import { percent } from '../../../core/words/phrases.js';
import type { Art } from '../../../print/art/art.js';
import type { Studio } from '../../../print/studio.js';
import { lengths, type TrialResult } from '../../results/trial.js';
import { interval, shareOf } from '../../statistics.js';
import type { Rate } from '../../study.js';
import { type Bar, barChart, type Level } from './bars.js';
import { lengthsSince } from './lengths.js';

/** More bars than this need the whole width for their labels. */
const FEW_BARS = 8;

export interface Chart {
  readonly title: string;
  /** Its figures in words. */
  readonly alt: string;
  draw(): Art;
}

interface Options {
  /** Whether each card, and the like, is charted too. */
  readonly inDetail: boolean;
  /** The same table under the rules before, to draw beside each bar. */
  readonly earlier?: TrialResult;
  /** The width of a chart with few bars, in millimetres. */
  readonly narrow?: number;
}

export function asPercent(value: number): string {
  return percent(value);
}

export function fairLevel(studio: Studio, fair: number): Level {
  return { value: fair, label: studio.phrase('chart-fair', { share: percent(fair) }) };
}

function shareIfAny(rate: Rate | undefined): number | undefined {
  return rate?.of ? shareOf(rate) : undefined;
}

function inWords(bars: readonly Bar[]): string {
  return bars
    .map(
      ({ label, value, earlier }) =>
        `${label}: ${percent(value)}${earlier === undefined ? '' : `, was ${percent(earlier)}`}`,
    )
    .join('; ');
}

export function trialCharts(studio: Studio, result: TrialResult, { inDetail, earlier, narrow }: Options): Chart[] {
  const { finished, rounds, wins, fair, breakdowns } = result;
  if (finished === 0) return [];
  const level = fairLevel(studio, fair);
  const seats = wins.map((rate, seat) => ({
    label: String(seat + 1),
    value: shareOf(rate),
    interval: interval(rate),
    earlier: shareIfAny(earlier?.wins[seat]),
  }));
  const labelled = seats.map((bar) => ({ ...bar, label: `${bar.label}: ${percent(bar.value, narrow ? 0 : 1)}` }));
  const [median, was] = [lengths(result).median, earlier && lengths(earlier).median];
  return [
    {
      title: studio.phrase('chart-length'),
      alt: `Median rounds: ${median}${was ? `, was ${was}` : ''}`,
      draw: () => lengthsSince(studio, rounds, earlier?.finished ? earlier.rounds : undefined, narrow),
    },
    {
      title: studio.phrase('chart-wins'),
      alt: inWords(seats),
      draw: () =>
        barChart(studio, labelled, { across: studio.phrase('chart-seat'), format: asPercent, width: narrow }, level),
    },
    ...(inDetail ? breakdowns : []).map(({ name, title, rows, unfair, decisive }) => {
      const before = earlier?.breakdowns.find((other) => other.name === name)?.rows;
      const bars = rows.map((row) => ({
        label: row.label,
        value: shareOf(row),
        earlier: shareIfAny(before?.find(({ label }) => label === row.label)),
      }));
      const axes = { across: '', format: asPercent, width: bars.length > FEW_BARS ? undefined : narrow };
      return { title, alt: inWords(bars), draw: () => barChart(studio, bars, axes, (unfair ?? decisive) && level) };
    }),
  ];
}
