import { variantsOf } from '../../core/design/from-rules.js';
import { type Cell, csvText } from '../../formats/csv-writer.js';
import type { Subject } from '../simulation/play.js';
import { interval, shareOf } from '../statistics.js';
import type { Rate } from '../study.js';
import { rungFigures } from './ladder.js';
import { caveats, lengths, minutes, type TrialResult } from './trial.js';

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
    ...caveats(subject, [result]).map((caveat) => plain('note', caveat, null)),
    plain('games', '', result.trial.games),
    plain('finished', '', result.finished),
    ...Object.entries(lengths(result)).map(([name, value]) => plain('rounds', name, value)),
    ...(result.trial.pace === undefined ? [] : [plain('pace', 'seconds', result.trial.pace)]),
    ...Object.entries(minutes(result) ?? {}).map(([name, value]) => plain('minutes', name, value)),
    ...result.wins.map((rate, seat) => ['winsBySeat', seat + 1, ...rateCells(rate, true)]),
    ...result.measures.map((measure) => [measure.name, '', ...rateCells(measure, measure.isSample === true)]),
    ...result.breakdowns.flatMap(({ name, rows }) => rows.map((row) => [name, row.label, ...rateCells(row, false)])),
    ...(result.ladder ?? []).flatMap((rung) => {
      const item = `${rung.bot} against ${rung.against}`;
      return [['ladder', item, ...rateCells(rung.wins, true)], plain('ladderGain', item, rungFigures(rung).gain)];
    }),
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
    const variants = variantsOf(subject.game, setup.rules).join(' ') || 'standard';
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
