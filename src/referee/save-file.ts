import * as v from 'valibot';
import type { Game, Setup } from '../core/game.js';
import { demand } from '../core/problem.js';
import { err, ok, type Result } from '../core/result.js';
import { History } from './history.js';
import { type FindGame, formatHeader, type Header, parseHeader, rowSchema } from './save-format.js';
import { CTRL_Z, formatRows, type RowText, rowNumber, saveRows } from './save-rows.js';
import type { Keeper } from './table.js';

/** A game with its history, before a notation gives it a voice. */
export interface Sitting extends Header {
  readonly history: History;
  readonly keeper?: Keeper;
}

export interface Save extends Sitting {
  /** The file up to the end of its last whole row. */
  readonly whole: Uint8Array;
  /** A last row that a crash cut short. */
  readonly torn?: { readonly number: number; readonly bytes: Uint8Array };
  /** Where rows can't be added to `whole` as it is: the text that must take its place before the first one. */
  readonly rewritten?: string;
  /** The name of the encoding that some of its text was taken to be in. */
  readonly guessedEncoding?: string;
}

export interface Damage {
  /** Completes a sentence that starts with the file's name. */
  readonly why: string;
  /** What comes before the damaged row, which is a save in itself. Absent when the header is at fault. */
  readonly good?: { readonly bytes: Uint8Array; readonly lines: number; readonly rows: number };
}

/** A game that starts now, and the text that its save begins with. */
export function newSave(game: Game, setup: Setup, now: Date): { readonly sitting: Sitting; readonly text: string } {
  return {
    sitting: { game, setup, time: now.toISOString(), history: new History(game, demand(game.start(setup))) },
    text: formatRows([formatHeader(game, setup, now)]),
  };
}

/** A save's first row, without replaying the rest. */
export function readHeader(bytes: Uint8Array, findGame: FindGame): Result<Header, string> {
  return parseHeader(saveRows(bytes).next().value?.value, findGame);
}

/** Whether UTF-8 rows can follow these and leave a file of JSON Lines. */
function canGrow(whole: Uint8Array, rows: readonly RowText[]): boolean {
  return !whole.includes(CTRL_Z) && rows.every(({ encoding, text }) => !encoding && !/[\r\n]/.test(text));
}

/** Replays a save, in whatever form an editor left it. */
export function readSave(bytes: Uint8Array, findGame: FindGame): Result<Save, Damage> {
  const rows = saveRows(bytes);
  const top = rows.next().value;
  const header = parseHeader(top?.value, findGame);
  if (!header.ok) return err({ why: header.error });
  const { game, setup } = header.value;
  const first = game.start(setup);
  if (!first.ok) return err({ why: `is damaged in row 1: ${first.error}` });
  const history = new History(game, first.value);
  const schema = rowSchema(game, setup.players.length);
  const taken: RowText[] = [top];

  const save = (whole: Uint8Array): Save => ({
    ...header.value,
    history,
    whole,
    rewritten: canGrow(whole, taken) ? undefined : formatRows(taken.map(({ value }) => value)),
    guessedEncoding: taken.find(({ encoding }) => encoding?.isGuess)?.encoding?.name,
  });
  const damage = (row: RowText, why: string): Result<never, Damage> => {
    const number = rowNumber(bytes, row);
    const good = { bytes: bytes.subarray(0, row.offset), lines: history.rowCount, rows: number - 1 };
    return err({ why: `is damaged at row ${number}: ${why}.`, good });
  };

  for (const row of rows) {
    if (row.value === undefined && rows.next().done) {
      const torn = { number: rowNumber(bytes, row), bytes: bytes.subarray(row.offset) };
      return ok({ ...save(bytes.subarray(0, row.offset)), torn });
    }
    const checked = v.safeParse(schema, row.value);
    if (!checked.success) return damage(row, 'the row is not readable');
    if (!history.record(checked.output)) return damage(row, 'the row does not follow from those before it');
    taken.push(row);
  }
  return ok(save(bytes));
}
