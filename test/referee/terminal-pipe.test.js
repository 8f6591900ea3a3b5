import { expect, test } from 'vitest';
import { pipedLines } from '../../src/node/terminal/pipe.ts';

const LINES = ['44223', 'set Zoë energy 9', 'note café'];
const TEXT = `${LINES.join('\r\n')}\r\n`;

async function read(chunks) {
  const lines = [];
  for await (const line of pipedLines(chunks)) if (line) lines.push(line);
  return lines;
}

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['a DOS file', Buffer.from(`${TEXT}\x1a`)],
])('%s reads the same whole or a byte at a time', async (_, bytes) => {
  expect(await read([bytes])).toEqual(LINES);
  expect(await read([...bytes].map((byte) => Buffer.of(byte)))).toEqual(LINES);
});

test('a first line of one letter is answered before more arrives', async () => {
  async function* waiting() {
    yield Buffer.from('e\n');
    await new Promise(() => {});
  }
  expect((await pipedLines(waiting()).next()).value).toBe('e');
});
