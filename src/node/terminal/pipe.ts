import { isUtf8 } from 'node:buffer';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import { decodeText, describeGuess, wideEncoding } from '../../formats/encoding.js';
import { decodeAs } from '../../formats/encodings/code-pages.js';

/** Enough bytes to be sure that a line is over the limit; the rest of such a line is dropped unread. */
const MOST_BYTES = 4 * (LIMITS.lineCharacters + 2);
/** The bytes that show an encoding. */
const OPENING = 4;

/** The same bytes, with a first chunk that is long enough to judge. A short line that is whole doesn't wait. */
async function* withOpening(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let opening: Buffer | undefined = Buffer.alloc(0);
  for await (const chunk of input) {
    if (opening === undefined) {
      yield chunk;
      continue;
    }
    opening = Buffer.concat([opening, chunk]);
    if (opening.length < OPENING && !/^[^\0]*[\r\n]$/.test(opening.toString('latin1'))) continue;
    yield opening;
    opening = undefined;
  }
  if (opening) yield opening;
}

/** PowerShell pipes UTF-16; everything else is passed on as it is. */
async function* narrowed(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let decoder: TextDecoder | null | undefined;
  for await (const chunk of withOpening(input)) {
    if (decoder === undefined) {
      if (['fffe0000', '0000feff'].includes(chunk.toString('hex', 0, OPENING)))
        throw new Problem('The input is in UTF-32, which the referee does not read. Save it as UTF-8.');
      const wide = wideEncoding(chunk);
      decoder = wide ? new TextDecoder(wide) : null;
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}

/** The lines that have arrived together, undecoded, in bounded memory. CRLF gives a blank line, which means nothing. */
async function* batches(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer[]> {
  let pending = '';
  for await (const chunk of narrowed(input)) {
    const lines = (pending + chunk.toString('latin1')).split(/[\r\n]/);
    pending = (lines.pop() ?? '').slice(0, MOST_BYTES);
    yield lines.map((line) => Buffer.from(line, 'latin1'));
  }
  // DOS tools end a file with Ctrl-Z.
  yield [Buffer.from(pending.endsWith('\x1a') ? pending.slice(0, -1) : pending, 'latin1')];
}

/** The lines of piped input. Any that aren't UTF-8 are read in one code page, which is guessed once and named. */
export async function* pipedLines(
  input: AsyncIterable<Buffer>,
  warn: (message: string) => void,
): AsyncGenerator<string> {
  let page: string | undefined;
  const guess = (lines: readonly Buffer[]): string => {
    const decoded = decodeText(Buffer.concat(lines.flatMap((line) => [line, Buffer.from('\n')])));
    warn(`${describeGuess('The input', decoded)} If that is wrong, save it as UTF-8.`);
    return decoded.encoding;
  };
  // A line past the limit may have been cut inside a character, and is refused whatever it says.
  const isForeign = (line: Buffer): boolean => line.length < MOST_BYTES && !isUtf8(line);
  for await (const lines of batches(input)) {
    for (const line of lines) {
      if (isForeign(line)) {
        page ??= guess(lines.filter(isForeign));
        yield decodeAs(page, line);
      } else yield line.toString().replace(/^\ufeff/, '');
    }
  }
}
