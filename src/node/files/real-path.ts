import { realpathSync } from 'node:fs';
import { ifPossible } from './failures.js';

/** The system's own answer follows a working folder that has moved, and gives the letter case that is on the disk. */
export function realPath(path: string): string {
  return ifPossible(() => realpathSync.native(path)) ?? realpathSync(path);
}
