import { chmodSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { ifPossible } from '../files/failures.js';
import { realPath } from '../files/read.js';
import { createFile, draftBeside, flush, numbered, prepareFolder } from '../files/write.js';
import { SAVE_ENDING } from './home.js';

/** Puts bytes in a file of their own, under the first name that is free or that holds them already. */
export function keepCopy(stem: string, ending: string, data: Uint8Array): string {
  for (let number = 1; ; number++) {
    const path = numbered(stem, number, ending);
    if (ifPossible(() => readFileSync(path).equals(data)) || createFile({ path, data })) return path;
  }
}

/** A save beside another, such as `friday.recovered.jsonl`. Undefined if it can't be written. */
export function keepBeside(path: string, label: string, data: Uint8Array): string | undefined {
  return ifPossible(() => keepCopy(`${path.replace(/\.jsonl$/i, '')}.${label}`, SAVE_ENDING, data));
}

/** Gives a file new contents, keeping its permissions and any symbolic link. A crash leaves all of the old or the new. */
export function rewriteFile(path: string, data: Uint8Array): void {
  const real = realPath(path);
  prepareFolder(dirname(real));
  const draft = draftBeside(real);
  try {
    writeFileSync(draft, data, { mode: 0o600 });
    flush(draft, 'r+');
    // Some memory sticks have no permissions.
    ifPossible(() => chmodSync(draft, statSync(real).mode));
    renameSync(draft, real);
    ifPossible(() => flush(dirname(real), 'r'));
  } finally {
    ifPossible(() => rmSync(draft, { force: true }));
  }
}
