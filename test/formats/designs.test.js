import { expect, test } from 'vitest';
import { designOf, input } from './readers.js';

const bytesOf = (source) => (source.endsWith('.yaml') ? input(source) : `game: gtk\n${source}\n`);
const lastLine = (message) => message.split('\n').at(-1);

function refusalOf(data) {
  try {
    designOf(data);
  } catch (error) {
    return error.message;
  }
  throw new Error('The design was read');
}

test.each([
  ['hash.yaml', 'Playtest', 'Playtest #3'],
  ['title: Playtest # 3', 'Playtest', 'Playtest # 3'],
  ['title: #1 Game', undefined, '#1 Game'],
  ['title: !Wow game', 'game', '!Wow game'],
  ['title: &Co the "game"', 'the "game"', '&Co the "game"'],
  ['title: Null', undefined, 'Null'],
  ['title: "Left\\right"', 'Left ight', 'Left\\right'],
])('%j is pointed out, with a line that keeps all of it', (source, read, meant) => {
  const { design, warnings } = designOf(bytesOf(source));
  expect([design.title, warnings]).toEqual([read, [expect.stringMatching(/^d, line 2: /)]]);
  expect(designOf(bytesOf(lastLine(warnings[0])))).toMatchObject({ design: { title: meant }, warnings: [] });
});

test.each([
  ['title: 1.10', '1.10'],
  ['title: 007', '007'],
  ['title: 1e3', '1e3'],
  ['title: True', 'True'],
  ['title: C# & Co! *', 'C# & Co! *'],
  ['title: Keys # a working title', 'Keys'],
  ['title: "Keys #2" #3', 'Keys #2'],
  ['title: >\n  Keys #2', 'Keys #2'],
  ['title: "Caf\\u00e9"\ndeck: deck.csv #2', 'Café'],
])('%j is read as written, without a word', (source, title) => {
  expect(designOf(bytesOf(source))).toMatchObject({ design: { title }, warnings: [] });
});

test.each([
  ['colon.yaml', 2, /holds a colon/, 'title: "Get The Key: Short Map"'],
  ['no-space.yaml', 4, /a space must follow the colon/, '  rows: 9'],
  ['windows-path.yaml', 2, /backslash/, 'deck: "../v/deck.csv"'],
  ['inline-deck.yaml', 2, /a file of their own/, 'deck: deck.csv'],
  ['deck: "cards\\new.csv"', 2, /backslash/, 'deck: "cards/new.csv"'],
  ['deck: |\n  type,value\n  a,1', 2, /a file of their own/, 'deck: deck.csv'],
  ['title: *Star', 2, /starts with \*/, 'title: "*Star"'],
  ['title: [Draft]', 2, /brackets/, 'title: "[Draft]"'],
  ['title: [Draft] Keys', 2, /starts with \[/, 'title: "[Draft] Keys"'],
  ['title: @home', 2, /starts with @/, 'title: "@home"'],
  ["title: 'Bob's game'", 2, /ends it early/, `title: "Bob's game"`],
  ['title: "Open\ndeck: deck.csv', 2, /not closed/, 'title: "Open"'],
  [' title: Keys', 2, /0 spaces/, 'title: Keys'],
  ['rules\n  rows: 9', 2, /colon/, 'rules:'],
  ['rules: rows: 9', 2, /line of its own/, '  rows: 9'],
  ['rules:\n  rows:9', 3, /space/, '  rows: 9'],
  ['rules:\n  rows = 9\n  columns = 9', 3, /colon/, '  rows: 9'],
  ['rules:\n\trows: 9\n\tcolumns: 9', 3, /tabs/, '  rows: 9'],
  ['rules:\n  rows: 9\n columns: 9', 4, /2 spaces/, '  columns: 9'],
  ['rules:\n  rows: 9\n    columns: 9', 4, /2 spaces/, '  columns: 9'],
  ['rules:\n  - rows: 9', 2, /no dashes/, '  rows: 9'],
  ['rules:\n  key-rows: [1, 2\n  rows: 9', 3, /not closed/, '  key-rows: [1, 2]'],
  ['// Mine\ntitle: Keys', 2, /comment starts with #/, '# Mine'],
])('%j is refused with its line put right', (source, line, why, mended) => {
  const message = refusalOf(bytesOf(source));
  expect(message).toMatch(new RegExp(`^d, line ${line}: .*${why.source}`));
  expect(lastLine(message)).toBe(mended);
});

test.each([
  ['game:gtk', 'game: gtk'],
  ['{\n "game": "gtk"\n "title": "x"\n}', ' "game": "gtk",'],
  ['{\n "game": "gtk",\n "deck": "..\\v\\deck.csv"\n}', ' "deck": "../v/deck.csv"'],
  ['{\n "title": "a "b" c",\n "game": "gtk"\n}', ' "title": "a \\"b\\" c",'],
  ['{\n "title": "abc,\n "game": "gtk"\n}', ' "title": "abc",'],
])('the whole file %j is put right too', (source, mended) => {
  expect(lastLine(refusalOf(source))).toBe(mended);
});

test('a design that is not UTF-8 says how it was read', () => {
  const { design, warnings } = designOf(Buffer.from('game: gtk\ntitle: \xd8\xe0\xe3', 'latin1'));
  expect([design.title, warnings]).toEqual(['Шаг', [expect.stringMatching(/Windows-1251.*guess.*UTF-8/)]]);
});

test('a design knows where its cards were written', () => {
  expect(designOf('game: gtk\ndeck: v\\cards.csv').cardPlaces).toEqual(['v/cards.csv, line 2']);
});

test.each([']', '"a" ', '}\n'])('a design of endless %j is refused before it is parsed', (piece) => {
  expect(refusalOf(`game: gtk\ntitle: ${piece.repeat(100_000)}`)).toMatch(/too many entries/);
});
