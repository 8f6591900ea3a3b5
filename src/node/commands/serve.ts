import type { Command } from 'commander';
import { wholeFlag } from '../../core/words/typed-values.js';
import { addTableFlags } from '../flags/table.js';
import { examples } from '../terminal/help.js';
import type { ServeFlags } from './run/serve.js';

export function addServe(program: Command): void {
  const command = program
    .command('serve [game]')
    .description('referee on a web page, for the phones at the table')
    .option('--lan', 'let other devices on your network in, and show a QR code')
    .option('--host <address>', 'the address in the QR code (default: the likeliest for Wi-Fi)')
    .option('--port <n>', 'the port, or 0 for any free one (default: 7711)', wholeFlag('--port', 0, 65_535))
    .option('--resume [file]', 'go on with a saved game, by default the last on the table, at the same address')
    .option('--new-token', 'revoke every earlier address, to shut out those who have one');
  addTableFlags(command)
    .addHelpText(
      'after',
      examples('serve --lan', 'serve gtk --lan --players Ada,Ben --rule start=corners', 'serve --lan --resume'),
    )
    .action(async (game: string | undefined, flags: ServeFlags) =>
      (await import('./run/serve.js')).runServe(game, flags),
    );
}
