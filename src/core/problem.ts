import type { Result } from './result.js';

/** Something the user can put right. The message is a sentence naming the cause and the way out. */
export class Problem extends Error {
  override readonly name: string = 'Problem';
}

/** A wrong flag or argument, which the command reports with exit status 2. */
export class UsageProblem extends Problem {
  override readonly name: string = 'UsageProblem';
}

/** The value, or the failure's sentence thrown as a problem. */
export function demand<Value>(result: Result<Value, string>, Kind: typeof Problem = Problem): Value {
  if (!result.ok) throw new Kind(result.error);
  return result.value;
}
