import { asUtf8, decodeText, wideEncoding } from '../../formats/encoding.js';
import { decodeAs } from '../../formats/encodings/code-pages.js';

/** One row of a JSON Lines file. */
export interface RowText {
  /** Where the row starts, in bytes. */
  readonly offset: number;
  readonly text: string;
  /** Undefined when the row is not JSON. */
  readonly value: unknown;
  /** The label of the encoding that it was read in. Any but `utf-8` and `utf-16…` is a guess. */
  readonly encoding: string;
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

/** A character for each code unit, so that a place in the text is a place in the bytes. */
function units(bytes: Uint8Array): string {
  return new TextDecoder(wideEncoding(bytes) ?? 'latin1', { ignoreBOM: true }).decode(bytes);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * The rows of a save, one at a time. Each is decoded alone, because a crash can cut the last in the middle of a
 * letter, and because UTF-8 rows may have been added to a file that an editor saved otherwise.
 */
export function* saveRows(bytes: Uint8Array): Generator<RowText> {
  const wide = wideEncoding(bytes);
  let guess: string | undefined;
  for (const { 0: found, index } of units(bytes).matchAll(ROW)) {
    const own = bytes.subarray(index, index + found.length);
    const known = wide || !NOT_ASCII.test(found) ? found : asUtf8(own);
    if (known === undefined) guess ??= decodeText(bytes).encoding;
    const encoding = wide ?? (known === undefined ? guess : undefined) ?? 'utf-8';
    const line = known ?? decodeAs(encoding, own);
    const text = (line.charCodeAt(line.length - 1) === CTRL_Z ? line.slice(0, -1) : line).trim();
    if (text === '') continue;
    yield { offset: wide ? 2 * index : index, text, value: parsed(text), encoding };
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
