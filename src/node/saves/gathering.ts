import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import { grouped } from '../../core/words/phrases.js';
import { readSave, type Save } from '../../referee/saves/file.js';
import type { FindGame } from '../../referee/saves/format.js';
import { attempt, ifPossible } from '../files/failures.js';
import { holdsSave, RECORD_ENDING } from '../files/outputs.js';
import { isFolder, readSaveBytes, realPath } from '../files/read.js';
import { hasSaveEnding } from './home.js';

export interface Skipped {
  readonly file: string;
  /** A whole sentence, with the file's name in it. */
  readonly why: string;
}

/** Why a file that was only found in a folder is not worth reading, if it isn't. */
function passOver(file: string): string | undefined {
  if (isFolder(file)) return `${file} is a folder. To pool the saves in it too, name it.`;
  const isSave = ifPossible(() => statSync(file).isFile() && (hasSaveEnding(file) || holdsSave(file)));
  return isSave ? undefined : `${file} is not a printplay save.`;
}

/** The files named, and those directly in the folders named, each once however it was reached. */
function filesIn(sources: readonly string[]): (Partial<Skipped> & { readonly file: string })[] {
  const found = sources.flatMap((source) =>
    attempt(`read ${source}`, () => {
      if (!statSync(source).isDirectory()) return [{ file: source, why: undefined }];
      const files = readdirSync(source)
        .filter((name) => !name.endsWith(RECORD_ENDING))
        .sort()
        .map((name) => join(source, name));
      return files.map((file) => ({ file, why: passOver(file) }));
    }),
  );
  const named = new Set(sources.filter(isFolder).map(realPath));
  const byPath = new Map(found.map((one) => [ifPossible(() => realPath(one.file)) ?? one.file, one]));
  return [...byPath].flatMap(([path, one]) => (named.has(path) ? [] : one));
}

function checkCount(saves: number): void {
  if (saves <= LIMITS.pooledSaves) return;
  throw new Problem(`That is more than the limit of ${grouped(LIMITS.pooledSaves)} saves in one report. Name fewer.`);
}

/** Replays saves one at a time, and changes no file. Warnings about any of them go to `tell`. */
export function* gatherSaves(
  sources: readonly string[],
  findGame: FindGame,
  tell: (message: string) => void,
): Generator<Skipped | { readonly file: string; readonly save: Save; readonly share: number }> {
  const files = filesIn(sources);
  if (files.length > LIMITS.pooledSaves)
    checkCount(files.filter(({ file }) => ifPossible(() => holdsSave(file))).length);
  let saves = 0;
  for (const [index, { file, why }] of files.entries()) {
    let save: Save;
    try {
      if (why !== undefined) throw new Problem(why);
      const read = readSave(readSaveBytes(file), findGame);
      if (!read.ok) throw new Problem(`${file} ${read.error.why}`);
      save = read.value;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      yield { file, why: error.message };
      continue;
    }
    checkCount(++saves);
    if (save.torn) tell(`The last row (${save.torn.number}) of ${file} is torn, and is left out of the report.`);
    yield { file, save, share: index / files.length };
  }
}
