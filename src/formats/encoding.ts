import { isUtf8 } from 'node:buffer';

/** UTF-16 shows itself by a byte-order mark, or by the zero bytes between Latin letters. */
export function wideEncoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  return undefined;
}

/** UTF-8, or Windows-1252 when the bytes can't be UTF-8. */
export function decodeNarrow(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  // Without `stream`, some Node releases decode this as Latin-1 and lose curly quotes and the euro sign.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

export function decodeText(bytes: Buffer): string {
  const wide = wideEncoding(bytes);
  const text = wide ? new TextDecoder(wide).decode(bytes) : decodeNarrow(bytes);
  return text.replace(/^(\ufeff|ï»¿)+/, '');
}
