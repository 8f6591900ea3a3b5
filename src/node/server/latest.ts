import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ifPossible } from '../files/failures.js';
import { replaceFiles } from '../files/write.js';
import { dataHome } from '../saves/home.js';

function pointerFile(): string {
  return join(dataHome(), 'servers', 'on-the-table');
}

export function rememberServed(savePath: string): void {
  replaceFiles([{ path: pointerFile(), data: resolve(savePath), mode: 0o600 }]);
}

/** The save that a server last had on its table, which need not be the file last written. */
export function lastServed(): string | undefined {
  const path = ifPossible(() => readFileSync(pointerFile(), 'utf8'));
  return path && existsSync(path) ? path : undefined;
}
