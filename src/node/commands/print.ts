import type { Command } from 'commander';
import { BACKS, CARD_SIZES, FORMATS, PARTS, type Part } from '../../print/options.js';
import { addRuleFlags } from '../flags/rules.js';
import { addSheetFlags, settingFlag } from '../flags/sheets.js';
import { FORCE } from '../flags/values.js';
import { examples } from '../terminal/help.js';
import type { PrintFlags } from './run/print-plans.js';

function readParts(typed: string, earlier: readonly Part[] = []): Part[] {
  return [...earlier, ...settingFlag('only')(typed)];
}

export function addPrint(program: Command): void {
  const command = program
    .command('print [games...]')
    .description('write the kits, for both games unless you name one')
    .optionsGroup('What to print:')
    .option('--only <parts>', `some of ${PARTS.join(', ')}, and no kit.pdf; a box is made only when named`, readParts)
    .option('--players <count|names>', 'print pieces for only this many players')
    .option(
      '--since <design>',
      'also write changes.pdf: what differs from an earlier design file, or an edition',
      settingFlag('since'),
    )
    .option(
      '--link <url>',
      "where the app is: a QR code on the rule sheet opens it, set to this kit's rules",
      settingFlag('link'),
    );
  addRuleFlags(command.optionsGroup('Which rules:'));
  addSheetFlags(command.optionsGroup('Paper, ink and words:'), true)
    .optionsGroup('The board:')
    .option(
      '--cell <length>',
      'a hex across its flats, or the least length of a space; tiles if needed',
      settingFlag('cell'),
    )
    .option('--board-sheets <n>', 'the largest cells that fit this many sheets', settingFlag('boardSheets'))
    .optionsGroup('The cards:')
    .option(
      '--card-size <size>',
      `${Object.keys(CARD_SIZES).join(', ')}, or WxH in mm, cm or in (default: standard)`,
      settingFlag('cardSize'),
    )
    .option('--backs <kind>', `${BACKS.join(', ')} (default: long-edge)`, settingFlag('backs'))
    .option(
      '--back-offset <x,y>',
      'how far to shift the backs right and down; see calibrate',
      settingFlag('backOffset'),
    )
    .option('--bleed <length>', "art beyond each card's edge (default: 0)", settingFlag('bleed'))
    .optionsGroup('The files:')
    .option('--out <folder>', 'where to write (default: output)', settingFlag('out'))
    .option(...FORCE)
    .option('--format <kind>', `${FORMATS.join(', ')} (default: pdf)`, settingFlag('format'))
    .option('--dpi <n>', 'the resolution of PNG files (default: 300)', settingFlag('dpi'))
    .option('--watch', 'print again whenever the design, deck, pictures or templates change')
    .option('--no-watch', 'print once, though the design says to watch')
    .optionsGroup('More:')
    .helpOption('-h, --help')
    .addHelpText(
      'after',
      examples(
        'print',
        'print gtk --paper letter --board-sheets 2 --players 4',
        'print gtk --paper card --card-size 2.5x3.5in --bleed 1/8in',
        'print gtk --only cards,box --backs fold --ink low',
        'print --design design.yaml --watch',
        'print --design v2/design.yaml --since v1/design.yaml',
      ),
    )
    .action(async (games: string[], flags: PrintFlags) => (await import('./run/print.js')).runPrint(games, flags));
}
