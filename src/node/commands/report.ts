import type { Command } from 'commander';
import { addSheetFlags } from '../flags/sheets.js';
import { pathFlag } from '../flags/values.js';
import { examples } from '../terminal/help.js';
import type { ReportFlags } from './report-run.js';

async function report(file: string | undefined, flags: ReportFlags): Promise<void> {
  await (await import('./report-run.js')).runReport(file, flags);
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
