import type { Command } from 'commander';
import { LIMITS } from '../../core/limits.js';
import { UsageProblem } from '../../core/problem.js';
import { grouped } from '../../core/words/phrases.js';
import { fold, quoted } from '../../core/words/text.js';
import { wholeFlag } from '../../core/words/typed-values.js';

const SLOWEST_PACE = 3600;

/** The flags that `simulate` and `tune` share. */
export function addLabFlags(command: Command, maxRounds: string): Command {
  return command
    .option(
      '--seed <n>',
      'the same seed gives the same figures (default: 1)',
      wholeFlag('--seed', 0, Number.MAX_SAFE_INTEGER),
    )
    .option('--workers <n>', 'threads (default: one for each core)', wholeFlag('--workers', 1, 64))
    .option(
      '--max-rounds <n>',
      `count a longer game as unfinished (default: ${maxRounds})`,
      wholeFlag('--max-rounds', 1, LIMITS.simulatedRounds),
    );
}

/** `20`, `7.5` or `20s`. */
export function readPace(typed: string): number {
  const seconds = Number(/^(\d+([.,]\d\d?)?) ?(s|secs?|seconds?)?$/.exec(fold(typed))?.[1]?.replace(',', '.'));
  if (seconds > 0 && seconds <= SLOWEST_PACE) return seconds;
  throw new UsageProblem(
    `--pace must be a number of seconds above 0 and up to ${grouped(SLOWEST_PACE)}, such as 20, not ${quoted(typed)}.`,
  );
}

/** `6-12`, or `8` for just that. */
export function readRounds(typed: string): readonly [number, number] {
  const [, from, to = from] = /^(\d+)(?: ?(?:-|\.\.|to) ?(\d+))?$/.exec(fold(typed)) ?? [];
  if (from === undefined || to === undefined)
    throw new UsageProblem(`--rounds is written like 6-12, not ${quoted(typed)}.`);
  const whole = wholeFlag('Each end of --rounds', 1, LIMITS.simulatedRounds);
  if (whole(from) > whole(to))
    throw new UsageProblem(`--rounds ${quoted(typed)} runs backwards. Put the smaller count first.`);
  return [whole(from), whole(to)];
}
