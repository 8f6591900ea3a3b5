import { readdirSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { ifPossible } from './failures.js';
import { replaceFiles } from './write.js';

export const SAVE_ENDING = '.jsonl';

/** The user's data folder, where games are safe from a cleaned `output/`. */
export function dataHome(): string {
  const { PRINTPLAY_HOME, APPDATA, XDG_DATA_HOME } = process.env;
  if (PRINTPLAY_HOME) return resolve(PRINTPLAY_HOME);
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData', 'Roaming'), 'printplay');
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'printplay');
  return join(XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'printplay');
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
  const two = (number: number): string => String(number).padStart(2, '0');
  const day = `${now.getFullYear()}-${two(now.getMonth() + 1)}-${two(now.getDate())}`;
  return join(savesFolder(), `${gameId}-${day}-${two(now.getHours())}${two(now.getMinutes())}`);
}

/** Lets a bare `resume` find a game wherever it was saved. The game itself doesn't depend on this. */
export function rememberSave(path: string): void {
  if (dirname(resolve(path)) === savesFolder()) return;
  ifPossible(() => replaceFiles([{ path: pointerFile(), data: resolve(path) }]));
}

export interface SaveEntry {
  readonly path: string;
  readonly changed: Date;
}

/** The saved games we know of, latest first. */
export function knownSaves(): SaveEntry[] {
  const names = ifPossible(() => readdirSync(savesFolder())) ?? [];
  const paths = names.filter((name) => name.endsWith(SAVE_ENDING)).map((name) => join(savesFolder(), name));
  const elsewhere = ifPossible(() => readFileSync(pointerFile(), 'utf8'));
  return (elsewhere === undefined ? paths : [...paths, elsewhere])
    .flatMap((path) => ifPossible(() => [{ path, changed: statSync(path).mtime }]) ?? [])
    .sort((a, b) => b.changed.getTime() - a.changed.getTime());
}
