import { wideEncoding } from '../formats/encoding.js';

/** One row of a JSON Lines file. */
export interface RowText {
  /** Where the row starts, in bytes. */
  readonly offset: number;
  readonly text: string;
  /** Undefined when the row is not JSON. */
  readonly value: unknown;
  /** The encoding that it was read in, if that is not UTF-8. */
  readonly encoding?: { readonly name: string; readonly isGuess: boolean };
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

function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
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
  for (const { 0: found, index } of units(bytes).matchAll(ROW)) {
    const own = bytes.subarray(index, index + found.length);
    const known = wide || !NOT_ASCII.test(found) ? found : asUtf8(own);
    const text = (known ?? new TextDecoder('windows-1252').decode(own, { stream: true })).trim();
    if (text === '' || text === String.fromCharCode(CTRL_Z)) continue;
    const guess = known === undefined ? { name: 'Windows-1252', isGuess: true } : undefined;
    const encoding = wide ? { name: 'UTF-16', isGuess: false } : guess;
    yield { offset: wide ? 2 * index : index, text, value: parsed(text), encoding };
  }
}

/** From 1, as an editor counts lines. */
export function rowNumber(bytes: Uint8Array, { offset }: RowText): number {
  let number = 1;
  for (const _ of units(bytes.subarray(0, offset)).matchAll(LINE_BREAK)) number++;
  return number;
}
