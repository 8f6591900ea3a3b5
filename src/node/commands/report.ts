import type { Command } from 'commander';
import { pathFlag } from '../../core/words/typed-values.js';
import { addSheetFlags } from '../flags/sheets.js';
import { FORCE } from '../flags/values.js';
import { examples } from '../terminal/help.js';
import type { ReportFlags } from './run/report.js';

async function report(saves: readonly string[], flags: ReportFlags): Promise<void> {
  await (await import('./run/report.js')).runReport(saves, flags);
}

export function addReport(program: Command): void {
  const command = program
    .command('report [saves...]')
    .description('tell the story of a saved game, by default the latest, or pool several or a folder')
    .option('--out <path>', 'a .pdf file, or the folder to write in (default: output)', pathFlag('--out'))
    .option('--json', 'give the pooled figures in JSON, and a PDF only with --out')
    .option('--csv <file>', 'also write the pooled figures for a spreadsheet', pathFlag('--csv'))
    .option(...FORCE);
  addSheetFlags(command)
    .addHelpText('after', examples('report', 'report friday.jsonl --out friday.pdf', 'report saves --csv figures.csv'))
    .action(report);
}
