import { LIMITS } from '../../core/limits.js';
import { decodeNarrow, wideEncoding } from '../../formats/encoding.js';

/** Enough bytes to be sure that a line is over the limit; the rest of such a line is dropped unread. */
const MOST_BYTES = 4 * (LIMITS.lineCharacters + 2);

/** PowerShell pipes UTF-16; everything else is passed on as it is. */
async function* narrowed(input: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let decoder: TextDecoder | null | undefined;
  for await (const chunk of input) {
    if (decoder === undefined) {
      const wide = wideEncoding(chunk);
      decoder = wide ? new TextDecoder(wide) : null;
    }
    yield decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
  }
}

/** The lines of piped input, in bounded memory. CRLF gives an extra blank line, which means nothing. */
export async function* pipedLines(input: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let pending = '';
  const decoded = (line: string): string => decodeNarrow(Buffer.from(line, 'latin1')).replace(/^\ufeff/, '');
  for await (const chunk of narrowed(input)) {
    const lines = (pending + chunk.toString('latin1')).split(/[\r\n]/);
    pending = (lines.pop() ?? '').slice(0, MOST_BYTES);
    for (const line of lines) yield decoded(line);
  }
  if (pending !== '') yield decoded(pending);
}
