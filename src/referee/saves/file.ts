import * as v from 'valibot';
import type { Game, Setup } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { demand } from '../../core/problem.js';
import { err, ok, type Result } from '../../core/result.js';
import { quoted } from '../../core/words/text.js';
import { SAVE_AS_UTF8 } from '../../formats/text-file.js';
import { History } from '../history/history.js';
import type { Keeper } from '../table.js';
import {
  type FindGame,
  formatHeader,
  type Header,
  parseHeader,
  rowSchema,
  upgradeHeader,
  upgradeRow,
} from './format.js';
import { CTRL_Z, formatRows, isWide, type RowText, rowNumber, saveRows } from './json-lines.js';

/** A game with its history, before a notation gives it a voice. */
export interface Playthrough extends Header {
  readonly history: History;
  readonly keeper?: Keeper;
}

export interface Save extends Playthrough {
  /** The file up to the end of its last whole row. */
  readonly whole: Uint8Array;
  /** A last row that a crash cut short. */
  readonly torn?: { readonly number: number; readonly bytes: Uint8Array };
  /** Where rows can't be added to `whole` as it is: the text that must take its place before the first one. */
  readonly rewritten?: string;
}

export interface Damage {
  /** Completes a sentence that starts with the file's name. */
  readonly why: string;
  /** What comes before the damaged row, which is a save in itself. Absent when the header is at fault. */
  readonly good?: { readonly bytes: Uint8Array; readonly lines: number; readonly rows: number };
}

/** No crash ends a row with a comma before its brace, so such a row was edited and can be put right. */
const EDITED_END = /,\s?\}$/;

const NO_SEQUEL = 'the row does not follow from those before it';

/** A game that starts now, and the text that its save begins with. */
export function newSave(
  game: Game,
  setup: Setup,
  now: Date,
): { readonly playthrough: Playthrough; readonly text: string } {
  return {
    playthrough: { game, setup, time: now.toISOString(), history: new History(game, demand(game.start(setup))) },
    text: formatRows([formatHeader(game, setup, now)]),
  };
}

function headerIn(row: RowText | undefined, findGame: FindGame): Result<Header, string> {
  const notSave = (why: string): Result<never, string> => err(`is not a printplay save as it stands: ${why}.`);
  if (row === undefined) return notSave('it is empty, with no row 1');
  if (row.text.startsWith('[')) return notSave('row 1 opens a list, and a save has one JSON object on each line');
  if (row.value !== undefined) return parseHeader(row.value, findGame);
  return row.text.startsWith('{')
    ? err('is damaged in row 1: it is not valid JSON.')
    : notSave(`row 1 is ${quoted(row.text)}. If a save follows, delete the lines that were put around it`);
}

/** Whether UTF-8 rows can follow these and leave a file of JSON Lines. */
function canGrow(whole: Uint8Array, rows: readonly RowText[]): boolean {
  return !whole.includes(CTRL_Z) && !isWide(whole) && rows.every(({ text }) => !/[\r\n]/.test(text));
}

/** In a history that can't be played: how many rows reach to one that breaks it. Halving keeps this to a few replays. */
function breakingRow(history: History): number {
  let [good, bad] = [0, history.rowCount];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    if (history.upTo(middle).isPlayable) good = middle;
    else bad = middle;
  }
  return bad;
}

/** Replays a save, in whatever form an editor left it. */
export function readSave(bytes: Uint8Array, findGame: FindGame): Result<Save, Damage> {
  const rows = saveRows(bytes);
  const top = rows.next().value;
  // Nothing is lost from such a file, so no part of it is offered in its place.
  const notText = (row: RowText): Result<never, Damage> =>
    err({ why: `is not UTF-8 text at row ${rowNumber(bytes, row)}. ${SAVE_AS_UTF8}` });
  if (top?.isText === false) return notText(top);
  const header = headerIn(top, findGame);
  if (!header.ok) return err({ why: header.error });
  const { game, setup } = header.value;
  const first = game.start(setup);
  if (!first.ok) return err({ why: `is damaged in row 1: ${first.error}` });
  const history = new History(game, first.value);
  const schema = rowSchema(game);
  const taken: RowText[] = [top];
  const upgraded = upgradeHeader(top?.value);

  const save = (whole: Uint8Array): Save => ({
    ...header.value,
    history,
    whole,
    rewritten:
      canGrow(whole, taken) && upgraded === undefined
        ? undefined
        : formatRows(taken.map(({ value }, index) => (index === 0 && upgraded) || value)),
  });
  const damage = (row: RowText, why: string): Result<never, Damage> => {
    const number = rowNumber(bytes, row);
    const good = {
      bytes: bytes.subarray(0, row.offset),
      lines: taken.indexOf(row) > 0 ? taken.indexOf(row) - 1 : history.rowCount,
      rows: number - 1,
    };
    return err({ why: `is damaged at row ${number}: ${why}.`, good });
  };

  const read = (): Result<Save, Damage> => {
    for (const row of rows) {
      if (row.value === undefined && !EDITED_END.test(row.text) && rows.next().done) {
        const torn = { number: rowNumber(bytes, row), bytes: bytes.subarray(row.offset) };
        return ok({ ...save(bytes.subarray(0, row.offset)), torn });
      }
      if (row.value === undefined) return damage(row, 'the row is not valid JSON');
      if (!row.isText) return notText(row);
      const value = upgradeRow(row.value, () => game.seating(history.state));
      const checked = v.safeParse(schema, value);
      if (!checked.success)
        return damage(row, `the field ${v.getDotPath(checked.issues[0]) ?? 'type'} is missing or wrong`);
      if (!history.record(checked.output)) return damage(row, NO_SEQUEL);
      taken.push({ ...row, value });
    }
    return ok(save(bytes));
  };
  const result = read();
  return history.isPlayable ? result : damage(at(taken, breakingRow(history)), NO_SEQUEL);
}
