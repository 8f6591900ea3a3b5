import { join, parse } from 'node:path';
import type { Command } from 'commander';
import { counted } from '../../core/words.js';
import { entryOf, findGame } from '../../games/index.js';
import { addSheetFlags, type SheetFlags, sheetOptions } from '../flags/sheets.js';
import { pathFlag } from '../flags/values.js';
import { examples } from '../terminal/help.js';
import { show, warn } from '../terminal/screen.js';

async function report(file: string | undefined, flags: SheetFlags & { readonly out: string }): Promise<void> {
  const [{ latestSave, loadSave }, { storyReport }, { replaceFiles }, { checkOutputs }, { showProgress }] =
    await Promise.all([
      import('../files/saves.js'),
      import('../../lab/reports/story.js'),
      import('../files/write.js'),
      import('../flags/outputs.js'),
      import('../terminal/results.js'),
    ]);
  const source = file ?? latestSave();
  const path = /\.pdf$/i.test(flags.out) ? flags.out : join(flags.out, `${parse(source).name}-report.pdf`);
  checkOutputs([path], [source]);
  const save = loadSave(source, findGame);
  if (save.torn) warn(`The last row (${save.torn.number}) is torn, and is left out of the report.`);
  const entry = entryOf(save.game);
  const parts = { study: await entry.study(), kit: await entry.kit(), notation: await entry.notation() };
  const { data, pages, notes } = await storyReport(save, parts, await sheetOptions(flags), showProgress).finally(() =>
    showProgress(undefined),
  );
  replaceFiles([{ path, data }]);
  for (const note of notes) warn(note);
  show([`Wrote ${path} (${counted(pages, 'page')})`]);
}

export function addReport(program: Command): void {
  const command = program
    .command('report [file]')
    .description('write the story of a saved game as a PDF, by default the latest')
    .option('--out <path>', 'a .pdf file, or the folder to write in', pathFlag('--out'), 'output');
  addSheetFlags(command)
    .addHelpText('after', examples('report', 'report friday.jsonl --out friday.pdf'))
    .action(report);
}
