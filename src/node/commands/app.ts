import type { Command } from 'commander';
import { pathFlag } from '../../core/words/typed-values.js';
import { FORCE } from '../flags/values.js';
import { examples } from '../terminal/help.js';
import type { AppFlags } from './run/app.js';

export function addApp(program: Command): void {
  program
    .command('app')
    .description('write the referee and the kits as one web page that needs no install')
    .option('--design <file>', 'a design for the app to offer first', pathFlag('--design'))
    .option('--out <folder>', 'where to write the folder app', pathFlag('--out'), 'output')
    .option(...FORCE)
    .addHelpText('after', examples('app', 'app --design design.yaml --out site'))
    .action(async (flags: AppFlags) => (await import('./run/app.js')).runApp(flags));
}
