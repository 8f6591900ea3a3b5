import { type Cell, csvText } from '../../formats/csv-writer.js';
import type { BotSave, DesignFigures, PooledRemark } from './figures.js';
import type { TableFigures } from './lengths-and-seats.js';

const OF_DESIGN = ['design', 'title', 'edition', 'version', 'variants'] as const;
const OF_FIGURE = [
  'players',
  'figure',
  'item',
  'value',
  'of',
  'low95',
  'high95',
  'bots',
  'file',
  'round',
  'text',
  'botSeats',
] as const;

type Figure = { readonly [Column in (typeof OF_FIGURE)[number]]?: Cell };

function tableRows({
  players,
  botSeats,
  botWins,
  games,
  finished,
  rounds,
  minutes,
  pace,
  winsBySeat,
  winIntervals,
  bots,
}: TableFigures): Figure[] {
  const spread = (figure: string, values: object | null, median?: number | null): Figure[] =>
    Object.entries(values ?? {}).map(([item, value]) => ({
      figure,
      item,
      value,
      bots: item === 'median' ? median : null,
    }));
  const wins = winsBySeat.map((count, seat) => {
    const [low95, high95] = winIntervals[seat] ?? [];
    return {
      figure: 'winsBySeat',
      item: seat + 1,
      value: count / finished,
      of: finished,
      low95,
      high95,
      bots: bots?.winShares?.[seat],
    };
  });
  return [
    { figure: 'games', value: games, bots: bots?.games },
    { figure: 'finished', value: finished, bots: bots?.finished },
    ...spread('rounds', rounds, bots?.rounds?.median),
    ...spread('minutes', minutes, bots?.minutes),
    ...(pace === null ? [] : [{ figure: 'pace', item: 'seconds', value: pace }]),
    ...(finished > 0 ? wins : []),
    ...(botSeats > 0 ? [{ figure: 'botWins', value: botWins, of: finished }] : []),
  ].map((figure) => ({ players, botSeats, ...figure }));
}

function designRows({
  tables,
  use,
  undos,
  correctionKinds,
  corrections,
  notes,
  feedback,
  saves,
}: DesignFigures): Figure[] {
  const remark = ({ kind, file, round, text }: PooledRemark): Figure => ({
    figure: kind ? 'correction' : 'note',
    item: kind,
    file,
    round,
    text,
  });
  return [
    ...tables.flatMap(tableRows),
    ...Object.entries(use).flatMap(([figure, rows]) =>
      Object.entries(rows).map(([item, { count, bots }]) => ({ figure, item, value: count, bots })),
    ),
    { figure: 'undos', value: undos },
    ...correctionKinds.map(({ kind, count }) => ({ figure: 'corrections', item: kind, value: count })),
    ...[...corrections, ...notes].map(remark),
    ...Object.entries(feedback.marks).flatMap(([item, { counts, mean }]) =>
      mean === null ? [] : { figure: 'feedback', item, value: mean, of: counts.reduce((a, b) => a + b) },
    ),
    ...Object.entries(feedback.words).flatMap(([item, texts]) =>
      texts.map((text) => ({ figure: 'feedback', item, text })),
    ),
    ...saves.flatMap(({ file, players, winners, rounds, minutes }) =>
      [
        { item: winners.length > 0 ? 'rounds' : 'roundsSoFar', value: rounds, text: winners.join(', ') },
        ...(minutes === null ? [] : [{ item: 'minutes', value: minutes }]),
      ].map((figure) => ({ figure: 'game', players: players.length, file, ...figure })),
    ),
  ];
}

/** One row for each figure, remark and answer of each design, and one for each game of bots alone. */
export function pooledCsv(designs: readonly DesignFigures[], botSaves: readonly BotSave[]): string {
  const rows = designs.flatMap((design, index) => {
    const { title, edition, version, variants } = design;
    const about = [index + 1, title, edition, version, variants.join(' ') || 'standard'];
    return designRows(design).map((figure) => [...about, ...OF_FIGURE.map((column) => figure[column] ?? null)]);
  });
  const ofBots = botSaves.map(({ title, version, players, file }) => {
    const figure: Figure = { players: players.length, botSeats: players.length, figure: 'botGame', file };
    return [null, title, null, version, null, ...OF_FIGURE.map((column) => figure[column] ?? null)];
  });
  return csvText([[...OF_DESIGN, ...OF_FIGURE], ...rows, ...ofBots]);
}
