import { existsSync, type FSWatcher, realpathSync, statSync, watch } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { ifPossible } from './failures.js';

/** An editor's save is several writes and renames; this long a silence means that it is over. */
const QUIET_MS = 15;
/** For network and container folders that send no events. */
const POLL_MS = 500;

export interface Watcher {
  /** Watches a file from now on. It need not exist yet. */
  add(path: string): void;
  /** Waits until some file differs from when this last returned, or from when it was added. */
  changed(): Promise<void>;
  close(): void;
}

function fingerprint(path: string): string {
  const stats = ifPossible(() => statSync(path));
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : '';
}

/** Watches folders rather than files, because many editors save by putting a new file in the old one's place. */
export function watchFiles(): Watcher {
  const seen = new Map<string, string>();
  const folders = new Map<string, FSWatcher | undefined>();
  let wake: (() => void) | undefined;
  let quiet: NodeJS.Timeout | undefined;

  function look(): void {
    if (wake === undefined || [...seen].every(([path, last]) => fingerprint(path) === last)) return;
    for (const path of seen.keys()) seen.set(path, fingerprint(path));
    wake();
    wake = undefined;
  }

  function lookSoon(): void {
    clearTimeout(quiet);
    quiet = setTimeout(look, QUIET_MS);
  }

  const poll = setInterval(lookSoon, POLL_MS);
  return {
    add(path) {
      if (!seen.has(path)) seen.set(path, fingerprint(path));
      const folder = dirname(ifPossible(() => realpathSync(path)) ?? resolve(path));
      if (folders.has(folder) || !existsSync(folder)) return;
      folders.set(
        folder,
        ifPossible(() => watch(folder, lookSoon).on('error', lookSoon)),
      );
    },
    changed: () =>
      new Promise((resolved) => {
        wake = resolved;
        lookSoon();
      }),
    close() {
      clearInterval(poll);
      clearTimeout(quiet);
      for (const watcher of folders.values()) watcher?.close();
    },
  };
}
