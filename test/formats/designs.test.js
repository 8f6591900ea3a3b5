import { expect, test } from 'vitest';
import { designOf, input } from './readers.js';

const bytesOf = (source) => (source.endsWith('.yaml') ? input(source) : `game: gtk\n${source}\n`);
const lastLine = (message) => message.split('\n').at(-1);

const refusalOf = (data) =>
  designOf(data).then(
    () => 'The design was read',
    ({ message }) => message,
  );

test.each([
  ['hash.yaml', 'Playtest #3'],
  ['title: Playtest # 3', 'Playtest # 3'],
  ['title: #1 Game', '#1 Game'],
  ['title: !Wow game', '!Wow game'],
  ['title: &Co the "game"', '&Co the "game"'],
  ['title: Null', 'Null'],
  ['title: "Left\\right"', 'Left\\right'],
])('%j is refused, with a line that keeps all of it', async (source, meant) => {
  const message = await refusalOf(bytesOf(source));
  expect(message).toMatch(/^d, line 2: /);
  expect(await designOf(bytesOf(lastLine(message)))).toMatchObject({ design: { title: meant }, warnings: [] });
});

test.each([
  ['title: 1.10', '1.10'],
  ['title: 007', '007'],
  ['title: 1e3', '1e3'],
  ['title: True', 'True'],
  ['title: C# & Co! *', 'C# & Co! *'],
  ['title: Keys # a working title', 'Keys'],
  ['title: Keys # Working title', 'Keys'],
  ['title: "Keys #2" #3', 'Keys #2'],
  ['title: >\n  Keys #2', 'Keys #2'],
  ['title: "Caf\\u00e9"\ndeck: deck.csv #2', 'Café'],
])('%j is read as written, without a word', async (source, title) => {
  expect(await designOf(bytesOf(source))).toMatchObject({ design: { title }, warnings: [] });
});

test.each([
  ['colon.yaml', 2, /quotation marks if it holds a colon/],
  ['no-space.yaml', 4, /"name: value"/],
  ['windows-path.yaml', 2, /escape|backslash/],
  ['inline-deck.yaml', 2, /a file of their own/],
  ['deck: "cards\\new.csv"', 2, /backslash/],
  ['title: *Star', 2, /starts with \*/],
  ['title: [Draft]', 2, /bracket/],
  ['title: @home', 2, /starts with a sign/],
  ['rules:\n  rows:9', 2, /a space after the colon/],
  ['rules:\n\trows: 9\n\tcolumns: 9', 3, /Tabs/],
  ['rules:\n  rows: 9\n columns: 9', 4, /same column/],
  ['rules:\n  - rows: 9', 2, /no dashes/],
  ['encoding: ansi', 2, /no encoding "ansi".*windows-1252/],
  ['markup: maybe', 2, /true or false/],
])('%j is refused at its line', async (source, line, why) => {
  expect(await refusalOf(bytesOf(source))).toMatch(new RegExp(`^d, line ${line}: .*(${why.source})`));
});

test('a design that is not UTF-8 is refused at its line', async () => {
  const bytes = Buffer.from('game: gtk\r\ntitle: \xd8\xe0\xe3', 'latin1');
  expect(await refusalOf(bytes)).toMatch(/^d, line 2: this is not UTF-8 text. Save it as UTF-8/);
});

test('a design knows where its cards were written', async () => {
  expect((await designOf('game: gtk\ndeck: v\\cards.csv')).cardPlaces).toEqual(['v/cards.csv, line 2']);
});

test.each([']', '"a" ', '}\n'])('a design of endless %j is refused before it is parsed', async (piece) => {
  expect(await refusalOf(`game: gtk\ntitle: ${piece.repeat(100_000)}`)).toMatch(/too many entries/);
});
