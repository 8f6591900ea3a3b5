import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { localDay, localTime } from '../../core/words/phrases.js';
import { ifPossible } from '../files/failures.js';
import { realPath } from '../files/read.js';
import { replaceFiles } from '../files/write.js';

export const SAVE_ENDING = '.jsonl';

/** The user's data folder, where games are safe from a cleaned `output/`. */
export function dataHome(): string {
  const { PRINTPLAY_HOME, APPDATA, XDG_DATA_HOME } = process.env;
  if (PRINTPLAY_HOME) return resolve(PRINTPLAY_HOME);
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'printplay');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'printplay');
  // The XDG specification says to ignore a relative path, which would scatter games among working folders.
  const shared = XDG_DATA_HOME && isAbsolute(XDG_DATA_HOME) ? XDG_DATA_HOME : join(homedir(), '.local', 'share');
  return join(shared, 'printplay');
}

function savesFolder(): string {
  return join(dataHome(), 'saves');
}

/** Names the latest game that was saved outside the data folder. */
function pointerFile(): string {
  return join(dataHome(), 'elsewhere');
}

/** The path, without its ending, for a game that starts now. */
export function newSaveStem(gameId: string, now: Date): string {
  return join(savesFolder(), `${gameId}-${localDay(now)}-${localTime(now).replace(':', '')}`);
}

/** Lets a bare `resume` find a game wherever it was saved. The game itself doesn't depend on this. */
export function rememberSave(path: string, { onlyIfLost = false } = {}): void {
  ifPossible(() => {
    if (onlyIfLost && existsSync(readFileSync(pointerFile(), 'utf8'))) return;
    // Node goes on giving the old name of a working folder that has moved.
    const full = existsSync(resolve(path)) ? resolve(path) : realPath(path);
    if (dirname(full) !== savesFolder()) replaceFiles([{ path: pointerFile(), data: full }]);
  });
}

/** Windows and macOS don't tell `.JSONL` from `.jsonl`. */
export function hasSaveEnding(path: string): boolean {
  return path.toLowerCase().endsWith(SAVE_ENDING);
}

export interface SaveEntry {
  readonly path: string;
  readonly changed: Date;
}

/** The saved games we know of, latest first. */
export function knownSaves(): SaveEntry[] {
  const names = ifPossible(() => readdirSync(savesFolder())) ?? [];
  const paths = names.filter(hasSaveEnding).map((name) => join(savesFolder(), name));
  const elsewhere = ifPossible(() => readFileSync(pointerFile(), 'utf8'));
  return (elsewhere === undefined ? paths : [...paths, elsewhere])
    .flatMap((path) => ifPossible(() => [{ path, changed: statSync(path).mtime }]) ?? [])
    .sort((a, b) => b.changed.getTime() - a.changed.getTime());
}
