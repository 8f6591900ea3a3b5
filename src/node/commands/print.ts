import type { Command } from 'commander';
import { UsageProblem } from '../../core/problem.js';
import { fold, quoted } from '../../core/text.js';
import type { Point } from '../../print/geometry.js';
import { BACKS, CARD_SIZES, FORMATS, PARTS, type Part, parseSize } from '../../print/options.js';
import { addRuleFlags } from '../flags/rules.js';
import { addSheetFlags, lengthFlag } from '../flags/sheets.js';
import { choiceFlag, pathFlag, wholeFlag } from '../flags/values.js';
import { examples } from '../terminal/help.js';
import type { PrintFlags } from './print-run.js';

function readParts(typed: string, earlier: readonly Part[] = []): Part[] {
  return [...earlier, ...typed.split(',').map(choiceFlag('--only', PARTS))];
}

function readOffset(typed: string): Point {
  const [, x, y] = /^([+-]?\d*\.?\d+) ?, ?([+-]?\d*\.?\d+)$/.exec(fold(typed)) ?? [];
  if (x === undefined)
    throw new UsageProblem(`--back-offset is two lengths in mm, right and down, such as 1.5,-2, not ${quoted(typed)}.`);
  return { x: Number(x), y: Number(y) };
}

export function addPrint(program: Command): void {
  const command = program
    .command('print [games...]')
    .description('write the kits, for both games unless you name one')
    .option('--out <folder>', 'where to write', pathFlag('--out'), 'output')
    .option('--only <parts>', `some of ${PARTS.join(', ')}, and no kit.pdf`, readParts);
  addSheetFlags(command)
    .option('--players <count|names>', 'mark only the keys for this many players')
    .option(
      '--cell <mm>',
      'a hex across its flats, or the least length of a space; tiles if needed',
      lengthFlag('--cell', 1000),
    )
    .option('--card-size <size>', `${Object.keys(CARD_SIZES).join(', ')}, or WxH in mm (default: standard)`, (typed) =>
      parseSize('--card-size', typed, CARD_SIZES),
    )
    .option('--backs <kind>', `${BACKS.join(', ')} (default: long-edge)`, choiceFlag('--backs', BACKS))
    .option('--back-offset <x,y>', 'mm to shift the backs right and down; see calibrate', readOffset)
    .option('--bleed <mm>', "art beyond each card's edge (default: 0)", lengthFlag('--bleed', 50))
    .option('--format <kind>', `${FORMATS.join(', ')} (default: pdf)`, choiceFlag('--format', FORMATS))
    .option('--dpi <n>', 'the resolution of PNG files (default: 300)', wholeFlag('--dpi', 10, 1_000_000))
    .option('--watch', 'print again whenever the design, deck or templates change');
  addRuleFlags(command)
    .addHelpText(
      'after',
      examples(
        'print',
        'print gtk --paper letter --cell 30 --players 4',
        'print gtk --only cards --backs fold --ink low',
        'print --design design.yaml --watch',
      ),
    )
    .action(async (games: string[], flags: PrintFlags) => (await import('./print-run.js')).runPrint(games, flags));
}
