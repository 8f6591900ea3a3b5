import { getBOMEncoding, legacyHookDecode, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { Problem } from '../core/problem.js';

export const ZIP_SIGNATURE = 'PK\x03\x04';
/** Zipped and older office files, and rich text. */
const OFFICE_SIGNATURES = [ZIP_SIGNATURE, '\xd0\xcf\x11\xe0', '{\\rtf'];

export const SAVE_AS_UTF8 = 'Save it as UTF-8: in Notepad, Save As with the encoding UTF-8.';

export function hasSignature(bytes: Uint8Array, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}

/** Text by its byte-order mark, or else in `encoding`. `faultAt` is the place of the first thing that is not such text. */
export function decode(bytes: Uint8Array, encoding = 'utf-8'): { text: string; faultAt?: number } {
  const text = legacyHookDecode(bytes, encoding);
  // Zeros come of a picture, or of UTF-16 that lacks its mark.
  if (text.includes('\0')) return { text, faultAt: text.indexOf('\0') };
  try {
    // U+FFFD stands for bytes that could not be read, but sound text may hold it too.
    if (text.includes('\ufffd')) new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true }).decode(bytes);
    return { text };
  } catch {
    return { text, faultAt: text.indexOf('\ufffd') };
  }
}

function withLineFeeds(text: string): string {
  return text.replace(/(\r+)(\n?)/g, (_, returns: string, feed: string) => feed || '\n'.repeat(returns.length));
}

function deckAdvice(text: string, encoding: string | undefined): string {
  const save = 'Save it as UTF-8, which Excel calls "CSV UTF-8".';
  if (text.includes('\0')) return save;
  if (encoding) return `${save} Or correct the design's encoding.`;
  return `${save} Or name its encoding in the design. For Excel on Windows in Western Europe and the Americas, add the line:\nencoding: windows-1252`;
}

/** A text file that a user wrote, with plain line feeds. `what` is like "design file". */
export function fileText(bytes: Uint8Array, path: string, what: string, encoding?: string): string {
  const isDeck = what === 'deck';
  if (OFFICE_SIGNATURES.some((signature) => hasSignature(bytes, signature))) {
    const forms = isDeck ? '.xlsx or .ods without a password, or as CSV' : 'plain text';
    throw new Problem(`${path} is a workbook or an office document that can't be read. Save the ${what} as ${forms}.`);
  }
  const { text, faultAt } = decode(bytes, encoding);
  if (faultAt !== undefined) {
    const line = withLineFeeds(text.slice(0, faultAt)).split('\n').length;
    const advice = isDeck ? deckAdvice(text, encoding) : SAVE_AS_UTF8;
    throw new Problem(`${path}, line ${line}: this is not ${encoding ?? 'UTF-8'} text. ${advice}`);
  }
  // Some programs add a second byte-order mark, and old DOS ones end a file with Ctrl-Z.
  return withLineFeeds(text.slice(0, text.endsWith('\x1a') ? -1 : undefined).replace(/^\ufeff+/, ''));
}
