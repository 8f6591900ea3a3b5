import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import { LIMITS } from '../../core/limits.js';

/** Enough to be sure that a line is over the limit; the rest of such a line is dropped unread. */
const MOST_UNITS = 2 * (LIMITS.lineCharacters + 2);

/** UTF-8, or the UTF-16 that PowerShell pipes. Bytes that are neither become U+FFFD, for which a line is refused. */
async function* decoded(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let opening = Buffer.alloc(0);
  let decoder: TextDecoder | undefined;
  for await (const chunk of input) {
    if (decoder) yield decoder.decode(chunk, { stream: true });
    else {
      opening = Buffer.concat([opening, chunk]);
      // UTF-16's mark takes two bytes, and so does the shortest line.
      if (opening.length < 2) continue;
      decoder = new TextDecoder(getBOMEncoding(opening) ?? 'utf-8');
      yield decoder.decode(opening, { stream: true });
    }
  }
  yield decoder?.decode() ?? opening.toString();
}

/** The lines of piped input, in bounded memory. CRLF gives a blank line, which means nothing. */
export async function* pipedLines(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let pending = '';
  for await (const text of decoded(input)) {
    // Files that were joined each bring their own mark.
    const lines = (pending + text).split(/[\r\n]\ufeff?/);
    pending = (lines.pop() ?? '').slice(0, MOST_UNITS);
    yield* lines;
  }
  // DOS tools end a file with Ctrl-Z.
  yield pending.endsWith('\x1a') ? pending.slice(0, -1) : pending;
}
