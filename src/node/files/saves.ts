import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import type { Game, Setup } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { demand, Problem } from '../../core/problem.js';
import { counted } from '../../core/words.js';
import { History } from '../../referee/history.js';
import { type FindGame, formatHeader, type Header, parseHeader, rowSchema } from '../../referee/save-format.js';
import type { Keeper } from '../../referee/table.js';
import { ifPossible } from './failures.js';
import { knownSaves, newSaveStem, rememberSave, SAVE_ENDING } from './home.js';
import { formatRows, type JournalRow, journalRows, openJournal } from './journal.js';
import { lockFile } from './lock.js';
import { readBytes } from './read.js';
import { createFile, createNumbered } from './write.js';

/** A game with its history, before a notation gives it a voice. */
export interface Sitting extends Header {
  readonly history: History;
  readonly keeper?: Keeper;
}

export interface LoadedSave extends Sitting {
  /** The file up to the end of its last whole row. */
  readonly whole: Buffer;
  /** A last row that a crash cut short. */
  readonly torn?: { readonly number: number; readonly bytes: Buffer };
}

/** Where a new game goes: a named file, a new file in the data folder, or nowhere. */
export type SavePlace = string | boolean;

function keep(path: string, whole: Buffer, unlock: () => void): Keeper {
  const journal = openJournal(path, whole);
  rememberSave(path);
  return {
    path,
    append: journal.append,
    close() {
      journal.close();
      unlock();
    },
  };
}

export function writeSave(path: string, rows: string): string {
  if (createFile({ path, data: rows })) return path;
  throw new Problem(
    `${path} already exists, and a save is never overwritten. Choose another name, or resume that game.`,
  );
}

export function startGame(game: Game, setup: Setup, place: SavePlace): Sitting {
  const now = new Date();
  const sitting = { game, setup, time: now.toISOString(), history: new History(game, demand(game.start(setup))) };
  if (place === false) return sitting;
  const header = formatRows([formatHeader(game, setup, now)]);
  const path =
    place === true ? createNumbered(newSaveStem(game.id, now), SAVE_ENDING, header) : writeSave(place, header);
  return { ...sitting, keeper: keep(path, Buffer.from(header), lockFile(path)) };
}

/** Leaves the damaged file as it is, and puts the rows before the damage in a new one. */
function damage(path: string, bytes: Buffer, row: JournalRow, why: string, goodRows: number): Problem {
  const good = bytes.subarray(0, row.offset);
  const stem = `${path.replace(/\.jsonl$/, '')}.recovered`;
  const madeBefore = ifPossible(() => readFileSync(stem + SAVE_ENDING).equals(good));
  const copy = madeBefore ? stem + SAVE_ENDING : ifPossible(() => createNumbered(stem, SAVE_ENDING, good));
  const offer = copy
    ? `The good part (${counted(goodRows, 'line')}) is in a new file. To go on from there: printplay resume "${copy}"`
    : `To go on, copy its first ${counted(row.number - 1, 'row')} to a new file and resume that.`;
  return new Problem(`${path} is damaged at row ${row.number}: ${why}. The file is untouched. ${offer}`);
}

/** Replays a saved game without changing its file. */
export function loadSave(path: string, findGame: FindGame): LoadedSave {
  const bytes = readBytes(path, 'saved game', LIMITS.saveBytes);
  const rows = journalRows(bytes);
  const header = parseHeader(rows.next().value?.value, findGame);
  if (!header.ok) throw new Problem(`${path} ${header.error}`);
  const { game, setup } = header.value;
  const first = game.start(setup);
  if (!first.ok) throw new Problem(`${path} is damaged in row 1: ${first.error}`);
  const history = new History(game, first.value);
  const schema = rowSchema(game, setup.players.length);
  for (const row of rows) {
    if (row.value === undefined && row.isLast) {
      const torn = { number: row.number, bytes: bytes.subarray(row.offset) };
      return { ...header.value, history, whole: bytes.subarray(0, row.offset), torn };
    }
    const checked = v.safeParse(schema, row.value);
    if (!checked.success) throw damage(path, bytes, row, 'the row is not readable', history.rowCount);
    if (!history.record(checked.output))
      throw damage(path, bytes, row, 'the row does not follow from those before it', history.rowCount);
  }
  return { ...header.value, history, whole: bytes };
}

/** Opens a saved game to go on with it. `warn` hears of a torn row that was set aside. */
export function resumeGame(path: string, findGame: FindGame, warn: (warning: string) => void): LoadedSave {
  const unlock = lockFile(path);
  try {
    const save = loadSave(path, findGame);
    if (save.torn) {
      const aside = createNumbered(path, '.torn', save.torn.bytes);
      warn(
        `The last row (${save.torn.number}) was torn, as by a crash, and is set aside in ${aside}. Type that line again.`,
      );
    }
    return { ...save, keeper: keep(path, save.whole, unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}

export function latestSave(): string {
  const [latest] = knownSaves();
  if (latest === undefined) throw new Problem('There is no saved game yet. Start one with: printplay referee GAME');
  return latest.path;
}

export interface SaveSummary extends Header {
  readonly path: string;
  readonly changed: Date;
}

/** The latest saves whose first rows can be read, without replaying them. */
export function recentSaves(findGame: FindGame, most: number): SaveSummary[] {
  return knownSaves()
    .slice(0, most)
    .flatMap(({ path, changed }) => {
      const header = ifPossible(() =>
        parseHeader(journalRows(readBytes(path, 'saved game', LIMITS.saveBytes)).next().value?.value, findGame),
      );
      return header?.ok ? [{ ...header.value, path, changed }] : [];
    });
}
