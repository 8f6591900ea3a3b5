import { Command, CommanderError } from 'commander';
import { Problem, UsageProblem } from '../../core/problem.js';
import { VERSION } from '../../core/version.js';
import { listed } from '../../core/words/phrases.js';
import { printable } from '../../core/words/text.js';
import { GAMES } from '../../games/index.js';
import { errorCode } from '../files/failures.js';
import { examples } from '../terminal/help.js';
import { warn } from '../terminal/screen.js';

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
      examples('print', 'app', 'referee gtk --players Ada,Ben', 'simulate gtk --compare edition=original,balanced'),
    );
  for (const add of commands) add(program);
  return program;
}

function exitStatus(error: unknown): number {
  // Commander has already said what was wrong.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof Problem) {
    warn(error.message);
    return error instanceof UsageProblem ? 2 : 1;
  }
  if (process.env.PRINTPLAY_DEBUG) throw error;
  const cause = error instanceof Error ? error.message : String(error);
  warn(`printplay failed unexpectedly: ${cause}. To report it, run the command again with PRINTPLAY_DEBUG=1.`);
  return 1;
}

/** Runs the command line and sets the exit status. */
export async function main(commands: readonly AddCommand[]): Promise<void> {
  // Nobody is left to tell, and the status must still say how the work went.
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error) => {
    // A reader such as `head` has seen enough. Anything that was answered is already saved.
    if (errorCode(error) !== 'EPIPE') warn(`Can't write to standard output: ${error.message}.`);
    process.exit(errorCode(error) === 'EPIPE' ? (process.exitCode ?? 0) : 1);
  });
  try {
    await buildProgram(commands).parseAsync();
  } catch (error) {
    process.exitCode = exitStatus(error);
  }
}
