import { CODE_PAGES, decodeAs } from './encodings/code-pages.js';
import { likeliestPage } from './encodings/guess.js';

/** Plenty to tell encodings apart, and little enough to read in all of them at once. */
const SAMPLE_BYTES = 8000;

export interface Decoded {
  /** Without any byte-order mark. Line ends are as they were. */
  readonly text: string;
  /** A label such as `utf-8`, `utf-16le` or `windows-1251`. */
  readonly encoding: string;
  /** Whether the bytes were not Unicode, so that the encoding is only the likeliest. */
  readonly guessed: boolean;
}

/** UTF-16 shows itself by a byte-order mark, or by the zero bytes between Latin letters. */
export function wideEncoding(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  return undefined;
}

/** Undefined if the bytes are not UTF-8. A byte-order mark is kept. */
export function asUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function asUtf32(bytes: Uint8Array): Decoded | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const little = [true, false].find((order) => bytes.length >= 4 && view.getUint32(0, order) === 0xfeff);
  if (little === undefined) return undefined;
  const codes = Array.from({ length: bytes.length >> 2 }, (_, index) => view.getUint32(4 * index, little));
  const text = codes.map((code) => String.fromCodePoint(code > 0x10ffff ? 0xfffd : code)).join('');
  return { text, encoding: little ? 'utf-32le' : 'utf-32be', guessed: false };
}

function* linesOf(bytes: Uint8Array): Generator<Uint8Array> {
  for (let start = 0; start < bytes.length; ) {
    const end = bytes.indexOf(0x0a, start) + 1 || bytes.length;
    yield bytes.subarray(start, end);
    start = end;
  }
}

/** The bytes beyond ASCII in the lines that aren't UTF-8, each with a few neighbours. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  const isHigh = (byte: number): boolean => byte > 0x7f;
  for (const line of linesOf(bytes)) {
    if (!line.some(isHigh) || asUtf8(line) !== undefined) continue;
    for (const [index, byte] of line.entries()) {
      const isNear = line.subarray(Math.max(index - 4, 0), index + 4).some(isHigh);
      if (isNear || sample.at(-1) !== 0x20) sample.push(isNear ? byte : 0x20);
      if (sample.length >= SAMPLE_BYTES) return Uint8Array.from(sample);
    }
  }
  return Uint8Array.from(sample);
}

/** A file that two programs wrote to has lines of UTF-8 among the rest. Other pages hit on such lines only by chance. */
function decodeLines(label: string, bytes: Uint8Array): string {
  const whole = decodeAs(label, bytes).match(/[^\n]*\n|[^\n]+/g) ?? [];
  const lines = Array.from(linesOf(bytes), (line, index) => {
    // Failing to decode is slow, so only a line with a lead byte and its follower is tried.
    const text = line.some((byte, at) => byte > 0xc1 && (line[at + 1] ?? 0) >> 6 === 2) ? asUtf8(line) : undefined;
    const isLikely = text !== undefined && /[À-ž\u2010-\u27bf\ufeff\u{1f000}-\u{1faff}]|[Ά-џぁ-힣]{2}/u.test(text);
    return isLikely ? text : whole[index];
  });
  return lines.join('');
}

function decode(bytes: Uint8Array): Decoded {
  const wide = wideEncoding(bytes);
  const text = wide ? decodeAs(wide, bytes) : asUtf8(bytes);
  if (text !== undefined) return { text, encoding: wide ?? 'utf-8', guessed: false };
  const { label, everyday } = likeliestPage(sampleOf(bytes));
  return { text: everyday ? decodeAs(label, bytes) : decodeLines(label, bytes), encoding: label, guessed: true };
}

/** A text file, in whatever encoding its program saved it. */
export function decodeText(bytes: Uint8Array): Decoded {
  const isMarked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
  const decoded = asUtf32(bytes) ?? decode(isMarked ? bytes.subarray(3) : bytes);
  return { ...decoded, text: decoded.text.replace(/^(\ufeff|ï»¿)+/, '') };
}

/** The sentence that owns up to a guess. It shows a word as it was read, so that a wrong guess is seen at once. */
export function describeGuess(path: string, { text, encoding }: Decoded): string {
  const name = CODE_PAGES.find(({ label }) => label === encoding)?.name ?? encoding;
  const at = text.search(/[^\0-\x7f]/);
  const word = /\p{L}*[^\0-\x7f][^\0-@]*/u.exec(text.slice(Math.max(at - 12, 0), at + 20))?.[0];
  return `${path} is not UTF-8, so it was read as ${name}, which is a guess${word ? `: check "${word}"` : ''}.`;
}
