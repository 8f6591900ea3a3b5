import { Unzip, UnzipInflate } from 'fflate/browser';
import { decodeText } from '../encoding.js';

/** Deflate grows data about a thousandfold at most, so one step overshoots a limit by no more than a megabyte. */
const STEP_BYTES = 1024;

/**
 * The text of each XML file in a zip, by its path in lower case. `count` hears of bytes as they come out, whatever
 * sizes the zip claims, and stops the work by throwing.
 */
export function unpackXml(bytes: Uint8Array, count: (bytes: number) => void): Map<string, string> {
  const parts = new Map<string, string>();
  const unzip = new Unzip((file) => {
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      count(chunk.length);
      chunks.push(chunk);
      if (!isLast || !/\.(xml|rels)$/i.test(file.name)) return;
      const whole = Uint8Array.from(chunks.flatMap((part) => Array.from(part)));
      parts.set(file.name.replaceAll('\\', '/').toLowerCase(), decodeText(whole).text);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    unzip.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
  }
  return parts;
}
