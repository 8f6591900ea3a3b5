// A design's games, pooled as `report` pools a folder of saves.
import { strToU8 } from 'fflate';
import { kitName } from '../../../core/design/editions.js';
import type { BaseRules } from '../../../core/design/rules.js';
import { at } from '../../../core/lists.js';
import { demand } from '../../../core/problem.js';
import { findGame, reportParts } from '../../../games/index.js';
import { botSaves, type DesignFigures, designFigures } from '../../../lab/pool/figures.js';
import { type Played, readPlayed } from '../../../lab/pool/played.js';
import { designKey, gamesByDesign, likelyCopies, poolGames } from '../../../lab/pool/pool.js';
import { pooledReport } from '../../../lab/reports/pool.js';
import { company, figure, resultFacts } from '../../../lab/reports/pool-facts.js';
import { optionsFrom } from '../../../print/settings.js';
import { readSave } from '../../../referee/saves/file.js';
import { type Shelf, workerHost } from './host.js';
import { type Made, readTyped, type Typed } from './kit.js';
import { keepPages } from './picture.js';

export interface PoolOrder {
  readonly game: string;
  /** The design's versions, oldest first, and then the design as it is now. */
  readonly stages: readonly BaseRules[];
  /** `isOwn` is for a game that was started from this design. Any other counts only if it has a stage's very rules and names. */
  readonly saves: readonly { readonly file: string; readonly text: string; readonly isOwn: boolean }[];
}

export interface PooledStage extends Pick<DesignFigures, 'notes' | 'feedback' | 'corrections' | 'saves'> {
  /** Its place among the stages, or -1 for a draft that was never kept. */
  readonly stage: number;
  readonly rules: BaseRules;
  /** A header, then a row for each size of table. */
  readonly rows: readonly (readonly string[])[];
}

export interface Pooled {
  readonly stages: readonly PooledStage[];
  /** Why any of the design's own games could not be read. */
  readonly unread: readonly string[];
  /** How many games only bots played. */
  readonly botGames: number;
}

/** Each game takes the rules of its stage, so that those played before a version had its name count for that version. */
async function gather({ game: id, stages, saves }: PoolOrder) {
  const game = demand(findGame(id));
  const { study, notation, kit } = await reportParts(game);
  const named = (rules: BaseRules): string => designKey({ game, rules });
  const nameless = (rules: BaseRules): string => named({ ...rules, title: '', version: undefined });
  const played: Played[] = [];
  const skipped: { readonly file: string; readonly why: string }[] = [];
  for (const { file, text, isOwn } of saves) {
    const save = readSave(strToU8(text), findGame);
    if (!save.ok) {
      if (isOwn) skipped.push({ file, why: `${file} ${save.error.why}` });
      continue;
    }
    const { rules } = save.value.setup;
    const alike = (keyOf: typeof named) => stages.find((one) => keyOf(one) === keyOf(rules));
    const own = alike(named) ?? (isOwn ? (alike(nameless) ?? rules) : undefined);
    if (own) played.push({ ...readPlayed(file, save.value, study, notation), rules: own });
  }
  return { played, skipped, kit };
}

function tableRows({ tables }: DesignFigures): string[][] {
  const rows = tables.map((table) => {
    const { games, finished, rounds, minutes } = resultFacts(table);
    const wins = `${table.winsBySeat.map(figure).join(', ')}${table.botSeats > 0 ? `; bots ${table.botWins}` : ''}`;
    return [company(table), `${finished} of ${games}`, rounds, minutes, wins];
  });
  return [['Players', 'Finished', 'Rounds', 'Minutes', 'Wins by seat'], ...rows];
}

/** For the screen, which leaves the bots' predictions to the report and so shows at once. */
export async function poolFigures(order: PoolOrder): Promise<Pooled> {
  const { played, skipped } = await gather(order);
  const stages = gamesByDesign(played).map((design) => {
    const figures = designFigures(design);
    const { notes, feedback, corrections, saves } = figures;
    const { rules } = design;
    return { stage: order.stages.indexOf(rules), rules, notes, feedback, corrections, saves, rows: tableRows(figures) };
  });
  return { stages, unread: skipped.map(({ why }) => why), botGames: botSaves(played).length };
}

/** Bots' games take about this much of a report's time. */
const BOTS_SHARE = 0.7;

export async function makePooledReport(
  shelf: Shelf,
  order: PoolOrder,
  typed: Typed,
  report: (doing: string, share: number) => void,
): Promise<Made> {
  const { played, skipped, kit } = await gather(order);
  const designs = await poolGames(played, (share) => report('Letting bots play the same rules', share * BOTS_SHARE));
  const copies = likelyCopies(designs).flat().length;
  const pool = { designs, figures: designs.map(designFigures), botSaves: botSaves(played), skipped, copies };
  const options = { ...optionsFrom(readTyped(typed)), host: workerHost(shelf) };
  const { data, pages, art, notes } = await pooledReport(pool, kit, options);
  const name = `${kitName(order.game, at(order.stages, order.stages.length - 1))}-games.pdf`;
  const file = { name, title: 'The report', data, sheets: pages, howToPrint: 'single-sided', pages: keepPages(art) };
  return { files: [file], notes };
}
