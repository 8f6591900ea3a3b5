import { UsageProblem } from '../../core/problem.js';
import { quoted } from '../../core/words/text.js';

/** The flag of every command that writes, and its help. */
export const FORCE = ['--force', 'replace files of your own too, but never a save or an input of this run'] as const;

/** For a flag that may be given several times. */
export function repeated(typed: string, earlier: readonly string[] = []): string[] {
  return [...earlier, typed];
}

/** Splits `name=value`. */
export function splitAssignment(flag: string, typed: string, example: string): readonly [string, string] {
  const equals = typed.indexOf('=');
  if (equals < 1) throw new UsageProblem(`${flag} is written like ${example}, not ${quoted(typed)}.`);
  return [typed.slice(0, equals), typed.slice(equals + 1)];
}
