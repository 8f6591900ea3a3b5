import { accessSync, constants, truncateSync } from 'node:fs';
import type { Game, Setup } from '../../core/game.js';
import { Problem } from '../../core/problem.js';
import { counted } from '../../core/words/phrases.js';
import { type Damage, newSave, type Playthrough, readSave, type Save } from '../../referee/saves/file.js';
import type { FindGame } from '../../referee/saves/format.js';
import type { Keeper } from '../../referee/table.js';
import { attempt } from '../files/failures.js';
import { readSaveBytes } from '../files/read.js';
import { createFile, createNumbered } from '../files/write.js';
import { commandLine } from '../terminal/help.js';
import { warn } from '../terminal/screen.js';
import { shellPath } from '../terminal/shell.js';
import { keepBeside, keepCopy } from './copies.js';
import { knownSaves, newSaveStem, rememberSave, SAVE_ENDING } from './home.js';
import { openJournal } from './journal.js';
import { beforeLeaving } from './leaving.js';
import { type Lock, lockFile } from './lock.js';

/** Where a new game goes: a named file, a new file in the data folder, or nowhere. */
export type SavePlace = string | boolean;

function keep(path: string, save: Pick<Save, 'whole' | 'rewritten'>, lock: Lock): Keeper {
  const journal = openJournal(path, save, lock);
  rememberSave(path);
  const close = beforeLeaving(() => {
    try {
      journal.settle();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      warn(error.message);
    } finally {
      // The working folder may have moved, and the save with it.
      rememberSave(path, { onlyIfLost: true });
      lock.release();
    }
  });
  return { path, append: journal.append, close };
}

export function writeSave(path: string, rows: string): string {
  if (createFile({ path, data: rows })) return path;
  throw new Problem(
    `${path} already exists, and a save is never overwritten. Choose another name, or resume that game.`,
  );
}

export function startGame(game: Game, setup: Setup, place: SavePlace): Playthrough {
  const now = new Date();
  const { playthrough, text: header } = newSave(game, setup, now);
  if (place === false) return playthrough;
  const path =
    place === true ? createNumbered(newSaveStem(game.id, now), SAVE_ENDING, header) : writeSave(place, header);
  return { ...playthrough, keeper: keep(path, { whole: Buffer.from(header) }, lockFile(path)) };
}

/** Leaves the damaged file as it is, and puts the rows before the damage in a new one. */
function damage(path: string, { why, good }: Damage): Problem {
  if (good === undefined) return new Problem(`${path} ${why}`);
  const copy = keepBeside(path, 'recovered', good.bytes);
  const offer = copy
    ? `The good part (${counted(good.lines, 'line')}) is in a new file. To go on from there: ${commandLine(`resume ${shellPath(copy)}`)}`
    : `To go on, copy its first ${counted(good.rows, 'row')} to a new file and resume that.`;
  return new Problem(`${path} ${why} The file is untouched. ${offer}`);
}

/** Replays a saved game without changing its file. */
export function loadSave(path: string, findGame: FindGame): Save {
  const save = readSave(readSaveBytes(path), findGame);
  if (!save.ok) throw damage(path, save.error);
  return save.value;
}

/** Opens a saved game to go on with it. `tell` hears of a torn row that was set aside. */
export function resumeGame(path: string, findGame: FindGame, tell = warn): Playthrough {
  const lock = lockFile(path);
  try {
    const save = loadSave(path, findGame);
    attempt(`write to ${path}`, () => accessSync(path, constants.W_OK));
    if (save.torn) {
      const aside = keepCopy(path, '.torn', save.torn.bytes);
      attempt(`write to ${path}`, () => truncateSync(path, save.whole.length));
      tell(
        `The last row (${save.torn.number}) was torn, as by a crash, and is set aside in ${aside}. Type that line again.`,
      );
    }
    return { ...save, keeper: keep(path, save, lock) };
  } catch (error) {
    lock.release();
    throw error;
  }
}

export function latestSave(): string {
  const [latest] = knownSaves();
  if (latest === undefined)
    throw new Problem(`There is no saved game yet. Start one with: ${commandLine('referee GAME')}`);
  return latest.path;
}
