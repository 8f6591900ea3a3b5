import { Command } from 'commander';
import { VERSION } from '../../core/version.js';
import { listed } from '../../core/words/phrases.js';
import { printable } from '../../core/words/text.js';
import { GAMES } from '../../games/index.js';
import { examples } from '../terminal/help.js';

export type AddCommand = (program: Command) => void;

/** A shell splits an unquoted name, list or path at its spaces, and the rest arrives as stray arguments. */
function withAdvice(message: string): string {
  return message.includes('too many arguments')
    ? `${message}Put quotes round a list or a path that holds spaces, as in --players "Ada, Ben".\n`
    : message;
}

export function buildProgram(commands: readonly AddCommand[]): Command {
  const program = new Command('printplay')
    .description(`Print, referee and playtest ${listed(GAMES.map(({ game, alias }) => `${game.title} (${alias})`))}.`)
    .version(VERSION)
    .exitOverride()
    .configureHelp({ subcommandTerm: (command) => `${command.name()} ${command.usage()}`.replace(' [options]', '') })
    .configureOutput({ outputError: (message, write) => write(printable(withAdvice(message))) })
    .showHelpAfterError('Add --help to see what is accepted.')
    .addHelpText(
      'after',
      examples('print', 'app', 'referee gtk --players Ada,Ben', 'simulate gtk --compare edition=original,tuned'),
    );
  for (const add of commands) add(program);
  return program;
}
