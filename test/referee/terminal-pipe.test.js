import { expect, test } from 'vitest';
import { pipedLines } from '../../src/node/terminal/pipe.ts';

const LINES = ['44223', 'set Zoë energy 9', 'note café'];
const TEXT = `${LINES.join('\r\n')}\r\n`;

async function read(chunks) {
  const [lines, warnings] = [[], []];
  for await (const line of pipedLines(chunks, (message) => warnings.push(message))) if (line) lines.push(line);
  return { lines, warnings };
}

test.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['a DOS file', Buffer.from(`${TEXT}\x1a`)],
])('%s reads the same whole or a byte at a time', async (_, bytes) => {
  expect(await read([bytes])).toEqual({ lines: LINES, warnings: [] });
  expect(await read([...bytes].map((byte) => Buffer.of(byte)))).toEqual({ lines: LINES, warnings: [] });
});

test('a code page is guessed, and named once', async () => {
  expect(await read([Buffer.from(TEXT, 'latin1')])).toEqual({
    lines: LINES,
    warnings: [expect.stringContaining('1252')],
  });
  expect(await read([Buffer.from('note \xd8\xe0\xe3 \xe2\xef\xe5\xf0\xb8\xe4', 'latin1')])).toEqual({
    lines: ['note Шаг вперёд'],
    warnings: [expect.stringContaining('1251')],
  });
});

test('UTF-32 is refused by name', async () => {
  await expect(read([Buffer.from('fffe000065000000', 'hex')])).rejects.toThrow('UTF-32');
});

test('a first line of one letter is answered before more arrives', async () => {
  async function* waiting() {
    yield Buffer.from('e\n');
    await new Promise(() => {});
  }
  expect((await pipedLines(waiting(), () => {}).next()).value).toBe('e');
});
