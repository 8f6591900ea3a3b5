import { CommanderError } from 'commander';
import { Problem, UsageProblem } from '../../core/problem.js';
import { errorCode } from '../files/failures.js';
import { warn } from '../terminal/screen.js';
import { type AddCommand, buildProgram } from './program.js';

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
