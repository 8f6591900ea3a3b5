import type { Command } from 'commander';
import { splitWords } from '../../core/typed-list.js';
import { parseOffset, parseSize } from '../../print/lengths.js';
import { BACKS, CARD_SIZES, FORMATS, PARTS, type Part } from '../../print/options.js';
import { addRuleFlags } from '../flags/rules.js';
import { addSheetFlags, lengthFlag } from '../flags/sheets.js';
import { choiceFlag, pathFlag, wholeFlag } from '../flags/values.js';
import { examples } from '../terminal/help.js';
import type { PrintFlags } from './print-run.js';

function readParts(typed: string, earlier: readonly Part[] = []): Part[] {
  return [...earlier, ...splitWords(typed).map(choiceFlag('--only', PARTS))];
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
      '--cell <length>',
      'a hex across its flats, or the least length of a space; tiles if needed',
      lengthFlag('cell'),
    )
    .option(
      '--card-size <size>',
      `${Object.keys(CARD_SIZES).join(', ')}, or WxH in mm, cm or in (default: standard)`,
      (typed) => parseSize('--card-size', typed, 'card'),
    )
    .option('--backs <kind>', `${BACKS.join(', ')} (default: long-edge)`, choiceFlag('--backs', BACKS))
    .option('--back-offset <x,y>', 'how far to shift the backs right and down; see calibrate', (typed) =>
      parseOffset('--back-offset', typed),
    )
    .option('--bleed <length>', "art beyond each card's edge (default: 0)", lengthFlag('bleed'))
    .option('--format <kind>', `${FORMATS.join(', ')} (default: pdf)`, choiceFlag('--format', FORMATS))
    .option('--dpi <n>', 'the resolution of PNG files (default: 300)', wholeFlag('--dpi', 10, 1_000_000))
    .option('--watch', 'print again whenever the design, deck or templates change');
  addRuleFlags(command)
    .addHelpText(
      'after',
      examples(
        'print',
        'print gtk --paper letter --cell 30 --players 4',
        'print gtk --card-size 2.5x3.5in --bleed 1/8in',
        'print gtk --only cards --backs fold --ink low',
        'print --design design.yaml --watch',
      ),
    )
    .action(async (games: string[], flags: PrintFlags) => (await import('./print-run.js')).runPrint(games, flags));
}
