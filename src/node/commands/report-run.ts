import { join, parse } from 'node:path';
import { counted } from '../../core/words.js';
import { entryOf, findGame, GAMES } from '../../games/index.js';
import { type GameParts, storyReport } from '../../lab/reports/story.js';
import type { Sitting } from '../../referee/save-file.js';
import { latestSave, loadSave } from '../files/saves.js';
import { replaceFiles } from '../files/write.js';
import { checkOutputs } from '../flags/outputs.js';
import { type SheetFlags, sheetOptions } from '../flags/sheets.js';
import { showProgress } from '../terminal/results.js';
import { show, warn } from '../terminal/screen.js';

export interface ReportFlags extends SheetFlags {
  readonly out: string;
}

async function partsOf({ game }: Sitting): Promise<GameParts> {
  const entry = entryOf(game);
  const studies = await Promise.all(GAMES.map(({ study }) => study()));
  const knownSeries = studies.flatMap(({ series = [] }) => series.map(({ name }) => name));
  return { study: await entry.study(), kit: await entry.kit(), notation: await entry.notation(), knownSeries };
}

export async function runReport(file: string | undefined, flags: ReportFlags): Promise<void> {
  const source = file ?? latestSave();
  const path = /\.pdf$/i.test(flags.out) ? flags.out : join(flags.out, `${parse(source).name}-report.pdf`);
  checkOutputs([path], [source]);
  const save = loadSave(source, findGame);
  if (save.torn) warn(`The last row (${save.torn.number}) is torn, and is left out of the report.`);
  const writing = storyReport(save, await partsOf(save), await sheetOptions(flags), showProgress);
  const { data, pages, notes } = await writing.finally(() => showProgress(undefined));
  replaceFiles([{ path, data }]);
  for (const note of notes) warn(note);
  show([`Wrote ${path} (${counted(pages, 'page')})`]);
}
