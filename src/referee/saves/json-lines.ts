import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { decode } from '../../formats/text-file.js';

/** One row of a JSON Lines file. */
export interface RowText {
  /** Where the row starts, in bytes. */
  readonly offset: number;
  readonly text: string;
  /** Undefined when the row is not JSON. */
  readonly value: unknown;
  /** False when its bytes are not UTF-8, nor UTF-16 after a mark. */
  readonly isText: boolean;
}

/** A line with ink on it, or an object that a formatter has spread over indented lines. */
const ROW = /(?:\ufeff|ï»¿)?\{[\r\n]+[ \t].*?(?:[\r\n]\}|$)|[^\r\n\t ][^\r\n]*/gs;
const LINE_BREAK = /\r{0,2}\n|\r/g;
const NOT_ASCII = /[^ -~\s]|\u00a0/;
/** Old DOS programs end a file with Ctrl-Z. */
export const CTRL_Z = 0x1a;

export function formatRows(rows: readonly unknown[]): string {
  return rows.map((row) => `${JSON.stringify(row)}\n`).join('');
}

export function isWide(bytes: Uint8Array): boolean {
  return getBOMEncoding(bytes)?.startsWith('utf-16') ?? false;
}

/** A character for each code unit, so that a place in the text is a place in the bytes. */
function units(bytes: Uint8Array): string {
  return isWide(bytes) ? decode(bytes).text : new TextDecoder('latin1').decode(bytes);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The rows of a save, one at a time. Each is decoded alone, because a crash can cut the last in the middle of a letter. */
export function* saveRows(bytes: Uint8Array): Generator<RowText> {
  const wide = isWide(bytes);
  for (const { 0: found, index } of units(bytes).matchAll(ROW)) {
    const own = bytes.subarray(index, index + found.length);
    const { text: line, faultAt } = wide || !NOT_ASCII.test(found) ? { text: found, faultAt: undefined } : decode(own);
    const text = (line.charCodeAt(line.length - 1) === CTRL_Z ? line.slice(0, -1) : line).trim();
    if (text === '') continue;
    yield { offset: wide ? 2 + 2 * index : index, text, value: parsed(text), isText: faultAt === undefined };
  }
}

/** From 1, as an editor counts lines. */
export function rowNumber(bytes: Uint8Array, { offset }: RowText): number {
  let number = 1;
  for (const _ of units(bytes.subarray(0, offset)).matchAll(LINE_BREAK)) number++;
  return number;
}

/** Whether a save holds nothing but the first rows of another, or all of them, however the two are encoded. */
export function isStartOf(part: Uint8Array, whole: Uint8Array): boolean {
  const others = saveRows(whole);
  for (const { text, value } of saveRows(part)) {
    const other: RowText | undefined = others.next().value;
    if (other === undefined) return false;
    // A copy that was made during a write ends in part of a row.
    const agrees =
      value === undefined ? other.text.startsWith(text) : JSON.stringify(value) === JSON.stringify(other.value);
    if (!agrees) return false;
  }
  return true;
}

/** Whether a file's first bytes are a save's, whatever follows. */
export function startsLikeSave(bytes: Uint8Array): boolean {
  return /^[^"]{0,20}\{\s*"formatVersion"\s*:/.test(units(bytes));
}
