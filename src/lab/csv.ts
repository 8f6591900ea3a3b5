import { changedRules } from '../core/rules.js';
import type { Subject } from './play.js';
import { lengths, type TrialResult } from './results.js';
import { interval, shareOf } from './statistics.js';
import type { Rate } from './study.js';

type Cell = string | number | null;

/** A spreadsheet runs text that starts like a formula, so such text gets a leading apostrophe. */
function formatCell(cell: Cell): string {
  if (typeof cell !== 'string') return cell === null ? '' : String(Math.round(cell * 1e6) / 1e6);
  const inert = /^\s*[=+\-@＝＋－＠]/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

function rateCells(rate: Rate, withInterval: boolean): Cell[] {
  if (rate.of === 0) return [null, rate.count, rate.of, null, null];
  return [shareOf(rate), rate.count, rate.of, ...(withInterval ? interval(rate) : [null, null])];
}

function figureRows(result: TrialResult): Cell[][] {
  const plain = (name: string, item: string, value: number | null): Cell[] => [
    name,
    item,
    value,
    null,
    null,
    null,
    null,
  ];
  return [
    plain('games', '', result.trial.games),
    plain('finished', '', result.finished),
    ...Object.entries(lengths(result)).map(([name, value]) => plain('rounds', name, value)),
    ...result.wins.map((rate, seat) => ['winsBySeat', seat + 1, ...rateCells(rate, true)]),
    ...result.measures.map((measure) => [measure.name, '', ...rateCells(measure, false)]),
    ...result.breakdowns.flatMap(({ name, rows }) => rows.map((row) => [name, row.label, ...rateCells(row, false)])),
  ];
}

/** One row for each figure of each trial. The byte-order mark tells Excel that it is UTF-8. */
export function formatCsv({ game }: Subject, results: readonly TrialResult[]): string {
  const header = [
    'title',
    'variants',
    'players',
    'bots',
    'seed',
    'figure',
    'item',
    'value',
    'count',
    'of',
    'low95',
    'high95',
  ];
  const rows = results.flatMap((result) => {
    const { setup, bots, seed } = result.trial;
    const variants = changedRules(game, setup.rules).join(' ') || 'standard';
    return figureRows(result).map((cells) => [
      setup.rules.title,
      variants,
      bots.length,
      bots.join(' '),
      String(seed),
      ...cells,
    ]);
  });
  return `\ufeff${[header, ...rows].map((cells) => `${cells.map(formatCell).join(',')}\r\n`).join('')}`;
}
