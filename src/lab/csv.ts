import { changedRules } from '../core/rules.js';
import type { Subject } from './play.js';
import { caveats, lengths, minutes, type TrialResult } from './results.js';
import { interval, shareOf } from './statistics.js';
import type { Rate } from './study.js';

export type Cell = string | number | null;

/** A spreadsheet runs text that starts like a formula, so such text gets a leading apostrophe. */
function formatCell(cell: Cell): string {
  if (typeof cell !== 'string') return cell === null ? '' : String(Math.round(cell * 1e6) / 1e6);
  const inert = /^\s*[=+\-@＝＋－＠]/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** The byte-order mark tells Excel that it is UTF-8. */
export function csvText(rows: readonly (readonly Cell[])[]): string {
  return `\ufeff${rows.map((cells) => `${cells.map(formatCell).join(',')}\r\n`).join('')}`;
}

function rateCells(rate: Rate, withInterval: boolean): Cell[] {
  if (rate.of === 0) return [null, rate.count, rate.of, null, null];
  return [shareOf(rate), rate.count, rate.of, ...(withInterval ? interval(rate) : [null, null])];
}

function figureRows(subject: Subject, result: TrialResult): Cell[][] {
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
    ...(result.trial.pace === undefined ? [] : [plain('pace', 'seconds', result.trial.pace)]),
    ...Object.entries(minutes(result) ?? {}).map(([name, value]) => plain('minutes', name, value)),
    ...result.wins.map((rate, seat) => ['winsBySeat', seat + 1, ...rateCells(rate, true)]),
    ...result.measures.map((measure) => [measure.name, '', ...rateCells(measure, false)]),
    ...result.breakdowns.flatMap(({ name, rows }) => rows.map((row) => [name, row.label, ...rateCells(row, false)])),
    ...caveats(subject, [result]).map((caveat) => plain('note', caveat, null)),
  ];
}

/** One row for each figure of each trial. */
export function formatCsv(subject: Subject, results: readonly TrialResult[]): string {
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
    'trial',
    'edition',
    'version',
  ];
  const rows = results.flatMap((result) => {
    const { setup, bots, seed } = result.trial;
    const variants = changedRules(subject.game, setup.rules).join(' ') || 'standard';
    return figureRows(subject, result).map((cells) => [
      setup.rules.title,
      variants,
      bots.length,
      bots.join(' '),
      String(seed),
      ...cells,
      result.label,
      setup.rules.edition ?? 'original',
      setup.rules.version ?? '',
    ]);
  });
  return csvText([header, ...rows]);
}
