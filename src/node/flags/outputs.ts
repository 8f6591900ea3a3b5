import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { UsageProblem } from '../../core/problem.js';
import { ifPossible } from '../files/failures.js';
import { SAVE_ENDING } from '../files/home.js';

function realPath(path: string): string {
  return ifPossible(() => realpathSync(path)) ?? resolve(path);
}

/** Refuses an output that would replace a saved game, an input or another output. */
export function checkOutputs(outputs: readonly (string | undefined)[], inputs: readonly (string | undefined)[]): void {
  const taken = new Set(inputs.flatMap((path) => (path === undefined ? [] : [realPath(path)])));
  for (const path of outputs) {
    if (path === undefined) continue;
    if (taken.has(realPath(path)) || path.endsWith(SAVE_ENDING)) {
      throw new UsageProblem(
        `Writing ${path} could replace a saved game or a file that this command uses. Choose another name.`,
      );
    }
    taken.add(realPath(path));
  }
}
