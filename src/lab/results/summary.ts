import { variantsOf } from '../../core/design/from-rules.js';
import { range } from '../../core/lists.js';
import { grouped, percent } from '../../core/words/phrases.js';
import { byUse } from '../findings/weaknesses.js';
import type { Subject } from '../simulation/play.js';
import { interval, shareOf } from '../statistics.js';
import type { Breakdown, Measure, Rate } from '../study.js';
import { lengths, minutes, type TrialResult } from './trial.js';

/** Stands for a figure that no game gave. */
export const NONE = '–';

function formatMeasure(measure: Measure): string {
  if (measure.of === 0) return NONE;
  // A sample is small, and a decimal would claim too much.
  if (measure.isSample) return `${percent(shareOf(measure))} of ${grouped(measure.of)} rated`;
  return measure.kind === 'share' ? percent(shareOf(measure), 1) : shareOf(measure).toFixed(2);
}

function formatMinutes(value: number | null | undefined): string {
  return typeof value === 'number' ? grouped(Number(value.toFixed(value < 10 ? 1 : 0))) : NONE;
}

function formatLeastUsed(breakdown: Breakdown | undefined): string {
  const least = breakdown && byUse(breakdown)[0];
  return least ? `${least.label}: ${percent(shareOf(least), 1)}` : NONE;
}

export function formatWins(rate: Rate | undefined): string {
  if (rate === undefined || rate.of === 0) return NONE;
  const [low, high] = interval(rate);
  return `${percent(shareOf(rate), 1)} (${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)})`;
}

/** Trials side by side: a header, then a row for each figure. */
export function summaryRows(results: readonly TrialResult[]): string[][] {
  const row = (label: string, cell: (result: TrialResult) => string): string[] => [label, ...results.map(cell)];
  const seats = Math.max(...results.map((result) => result.wins.length));
  // Trials may differ in their house rules.
  const labels = new Map(results.flatMap(({ measures }) => measures.map(({ name, label }) => [name, label])));
  const pace = results[0]?.trial.pace;
  const timed = [
    row("Seconds a player's turn or roll", () => String(pace)),
    row('Minutes: median', (result) => formatMinutes(minutes(result)?.median)),
    row('Minutes: 95% are within', (result) => formatMinutes(minutes(result)?.p95)),
  ];
  return [
    row('Figure', (result) => result.label || 'Result'),
    row('Games finished', (result) => `${grouped(result.finished)} of ${grouped(result.trial.games)}`),
    row('Rounds: mean', (result) => lengths(result).mean?.toFixed(1) ?? NONE),
    row('Rounds: median', (result) => String(lengths(result).median ?? NONE)),
    row('Rounds: 95% are within', (result) => String(lengths(result).p95 ?? NONE)),
    ...(pace === undefined ? [] : timed),
    ...range(0, seats - 1).map((seat) =>
      row(`Seat ${seat + 1} wins (95% interval)`, (result) => formatWins(result.wins[seat])),
    ),
    ...[...labels].map(([name, label]) =>
      row(label, ({ measures }) => {
        const measure = measures.find((one) => one.name === name);
        return measure ? formatMeasure(measure) : NONE;
      }),
    ),
    ...(results[0]?.breakdowns ?? []).flatMap(({ seldom }, index) =>
      seldom ? [row(seldom.label, ({ breakdowns }) => formatLeastUsed(breakdowns[index]))] : [],
    ),
  ];
}

export function isOneTable(results: readonly TrialResult[]): boolean {
  return new Set(results.map(({ wins }) => wins.length)).size === 1;
}

/** What all the trials' rules have in common, and the author's game has not. */
export function sharedRules({ game }: Subject, results: readonly TrialResult[]): string[] {
  const [first = [], ...others] = results.map(({ trial }) => {
    const { rules } = trial.setup;
    const version = [rules.version && `version ${rules.version}`, rules.edition && `edition=${rules.edition}`];
    return [...version.flatMap((words) => words ?? []), ...variantsOf(game, rules)];
  });
  return first.filter((rule) => others.every((own) => own.includes(rule)));
}

/** So many at a time, so that a wide comparison is shown as several tables. */
export function inGroups<Item>(items: readonly Item[], most: number): Item[][] {
  const size = Math.ceil(items.length / Math.ceil(items.length / most));
  return range(0, Math.ceil(items.length / size) - 1).map((group) => items.slice(group * size, (group + 1) * size));
}
