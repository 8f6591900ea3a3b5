import { expect, test, vi } from 'vitest';
import { readDeck } from '../../src/formats/deck-file.ts';
import { DECK_FORMAT } from '../../src/games/get-the-key/cards.ts';
import { DISK } from '../../src/node/files/disk.ts';
import { workspace } from '../support/command.js';

const CLEAN = 'type,value,count,title,text\nadvance,3,2,Café,It’s €5\npush,10,1,,\nshield,1,1,,\n';
const DECK = [
  { type: 'advance', value: 3, count: 2, title: 'Café', text: 'It’s €5' },
  { type: 'push', value: 10, count: 1 },
  { type: 'shield', value: 1, count: 1 },
];
const SEMICOLONS = CLEAN.replaceAll(',', ';');

async function read(data, warn = () => {}) {
  return (await readDeck(workspace({ 'deck.csv': data }).path('deck.csv'), DECK_FORMAT, DISK, warn)).rows;
}

test.each(
  Object.entries({
    'plain CSV': CLEAN,
    'semicolons and 3,0': SEMICOLONS.replace(';3;', ';3,0;'),
    tabs: CLEAN.replaceAll(',', '\t'),
    'a byte-order mark and CRLF': `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`,
    'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
    'UTF-16': Buffer.from(`\ufeff${CLEAN.replaceAll(',', '\t')}`, 'utf16le'),
    'big-endian UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
    'capitals and stray spaces': CLEAN.replace('type,value', ' TYPE ,\u00a0Value').replace('push', ' Push  Back '),
    'letters for types': CLEAN.replace('advance', 'A').replace('shield', 's'),
    'a title and empty rows': `sep=;\nMy deck, by value\n;;;;\n${SEMICOLONS.replace('push', '\n;;;;\npush')}`,
    'extra columns': CLEAN.replace(/^(?=.)/gm, 'x,').replaceAll('\n', ',y\n'),
    'every cell quoted': CLEAN.replace(/[^,\n]+/g, '"$&"'),
    'formatted numbers': CLEAN.replace('3,2', '3.0,"2,0"').replace('10', '1.00E+01'),
    'an empty count, and a count of 0': `${CLEAN.replace('10,1', '10,')}push,4,0\n`,
  }),
)('a deck with %s reads like the clean one', async (_, data) => {
  expect(await read(data)).toEqual(DECK);
});

test.each([
  ['type,value\n\nsheild,3', /deck\.csv, line 3.*Did you mean shield\?/],
  ['type,value\na,2.5', /line 2.*whole number from 1 to 99, not "2\.5"/],
  ['type,value\na,1.55e1', /not "1\.55e1"/],
  ['type,value\na,100', /1 to 99/],
  ['type;value;count\na;1;1,000', /count must be.*"1,000"/],
  ['type,value,count\na,1,1001', /limit of 1,000 cards/],
  ['type,value,text\na,1,one, two', /line 2.*more cells than the header/],
  ['type,value,text\na,1,"open', /quotation mark is not closed/],
  ['type,value,title\na,1,\x1b[31m', /control character/],
  ['type,value,value\na,1,2', /two columns called value/],
  ['kind,value\na,1', /no header row/],
  ['type,value', /lists no cards/],
  ['PK\x03\x04', /is a workbook/],
])('the deck %j is refused with its cause', async (data, cause) => {
  await expect(read(data)).rejects.toThrow(cause);
});

test('a deck past 1 MB is refused', async () => {
  await expect(read(CLEAN.padEnd(1_000_001, '\n'))).rejects.toThrow('1 MB');
});

test('a column that looks mistyped is pointed out', async () => {
  const warn = vi.fn();
  await read('type,value,cuont\na,1,2', warn);
  expect(warn).toHaveBeenCalledWith(expect.stringContaining('Did you mean count?'));
});
