import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { ifPossible } from './failures.js';

/** Polling also works in network and container folders, which send no events. */
const POLL_MS = 40;
/** An editor's save is several writes and renames. */
const SETTLE_MS = 15;

/** Differs whenever the file does. Empty while there is no file. */
export function fileStamp(path: string): string {
  const stats = ifPossible(() => statSync(path));
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : '';
}

function nearestThatExists(path: string): string {
  return fileStamp(path) || dirname(path) === path ? path : nearestThatExists(dirname(path));
}

/** Waits until a file differs from its stamp, which was taken before it was read: an edit made during a print counts. */
export async function untilChanged(stamps: ReadonlyMap<string, string>): Promise<void> {
  const { watch } = await import('chokidar');
  const isChanged = (): boolean => [...stamps].some(([path, stamp]) => fileStamp(path) !== stamp);
  while (!isChanged()) {
    const paths = new Set([...stamps.keys()].map((path) => nearestThatExists(resolve(path))));
    const ignored = (path: string): boolean => !paths.has(resolve(path));
    const watcher = watch([...paths], { ignored, usePolling: true, interval: POLL_MS, binaryInterval: POLL_MS });
    await new Promise((wake) =>
      watcher
        .on('raw', wake)
        .on('ready', () => isChanged() && wake(undefined))
        .on('error', () => {}),
    );
    await Promise.all([watcher.close(), pause(SETTLE_MS)]);
  }
}
