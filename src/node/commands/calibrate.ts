import { join } from 'node:path';
import type { Command } from 'commander';
import { choiceFlag, pathFlag } from '../../core/words/typed-values.js';
import type { Flip } from '../../print/writers/pdf.js';
import { addSheetFlags, type SheetFlags, sheetInputs, sheetOptions } from '../flags/sheets.js';
import { FORCE } from '../flags/values.js';
import { examples } from '../terminal/help.js';
import { show } from '../terminal/screen.js';

interface CalibrateFlags extends SheetFlags {
  readonly out: string;
  readonly backs?: Flip;
  readonly force?: boolean;
}

async function calibrate(flags: CalibrateFlags): Promise<void> {
  const [{ calibrationPdf }, { singleFile, writeOutputs }] = await Promise.all([
    import('../../print/sheets/calibration.js'),
    import('../files/outputs.js'),
  ]);
  const { backs = 'long-edge' } = flags;
  const path = join(flags.out, 'calibration.pdf');
  const data = await calibrationPdf(await sheetOptions(flags), backs);
  writeOutputs([singleFile(path, data)], { force: flags.force, inputs: await sheetInputs(flags) });
  show([
    `Wrote ${path}: 1 sheet. Print it double-sided at 100%, flipping on the ${backs.replace('-', ' ')}.`,
    'It shows the two numbers to pass to print --back-offset.',
  ]);
}

export function addCalibrate(program: Command): void {
  const command = program
    .command('calibrate')
    .description("write a sheet that measures a printer's scale and duplex offset")
    .option('--out <folder>', 'where to write', pathFlag('--out'), 'output')
    .option(
      '--backs <kind>',
      'long-edge or short-edge (default: long-edge)',
      choiceFlag('--backs', ['long-edge', 'short-edge']),
    )
    .option(...FORCE);
  addSheetFlags(command)
    .addHelpText('after', examples('calibrate', 'calibrate --paper letter --backs short-edge'))
    .action(calibrate);
}
