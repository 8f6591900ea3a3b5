import { Problem } from '../core/problem.js';
import { decodeText, describeGuess } from './encoding.js';
import type { Warn } from './host.js';

export const ZIP_SIGNATURE = 'PK\x03\x04';
/** Zipped and older office files, and rich text. */
const OFFICE_SIGNATURES = [ZIP_SIGNATURE, '\xd0\xcf\x11\xe0', '{\\rtf'];

export function hasSignature(bytes: Uint8Array, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}

/** A text file that a user wrote, in whatever encoding their program saved it, with plain line feeds. */
export function fileText(bytes: Uint8Array, path: string, what: string, warn: Warn): string {
  const isDeck = what === 'deck';
  if (OFFICE_SIGNATURES.some((signature) => hasSignature(bytes, signature))) {
    const forms = isDeck ? '.xlsx without a password, or as CSV' : 'plain text';
    throw new Problem(`${path} is a workbook or an office document that can't be read. Save the ${what} as ${forms}.`);
  }
  const decoded = decodeText(bytes);
  if (decoded.text.includes('\0')) throw new Problem(`${path} is not a text file. Save the ${what} as UTF-8 text.`);
  if (decoded.guessed) {
    const how = isDeck ? 'in Excel, Save As "CSV UTF-8"' : 'in Notepad, Save As with the encoding UTF-8';
    warn(`${describeGuess(path, decoded)} To be sure, save it as UTF-8: ${how}.`);
  }
  // Old DOS programs end a file with Ctrl-Z.
  const text = decoded.text.endsWith('\x1a') ? decoded.text.slice(0, -1) : decoded.text;
  return text.replace(/(\r+)(\n?)/g, (_, returns: string, feed: string) => feed || '\n'.repeat(returns.length));
}
