import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Problem } from '../../src/core/problem.ts';
import { deckOf, designOf, workbook, workbookParts, zipped } from './readers.js';

const RUNS = { seed: 11, numRuns: 300 };

const WORDS = ['Run', 'Café', 'zurück', 'It’s', '6"', '"Go"', 'a,b', 'x;y', 'p|q', '#1', 'Total', '<&>', '=1', '007'];
const phrase = fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
const paragraphs = fc.tuple(fc.array(phrase, { minLength: 1, maxLength: 3 }), fc.constantFrom('\n', '\n\n'));
const cards = fc.array(
  fc.record(
    {
      type: fc.constantFrom('advance', 'push', 'shield'),
      value: fc.integer({ min: 1, max: 99 }),
      count: fc.integer({ min: 1, max: 20 }),
      title: phrase,
      text: paragraphs.map(([lines, gap]) => lines.join(gap)),
    },
    { requiredKeys: ['type', 'value', 'count'] },
  ),
  { minLength: 1, maxLength: 8 },
);

const HEADINGS = {
  count: 'Qty',
  title: 'Card name',
  text: 'Description',
  type: 'TYPE',
  value: ' Value ',
  notes: 'Notes',
};
const ENCODINGS = {
  utf8: (text) => Buffer.from(text),
  marked: (text) => Buffer.from(`\ufeff${text}`),
  utf16: (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  utf16be: (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};
const dialects = fc.record({
  columns: fc.shuffledSubarray(Object.keys(HEADINGS), { minLength: 6 }),
  renames: fc.boolean(),
  clutter: fc.boolean(),
  decimals: fc.constantFrom('', '.0', ',00'),
  separator: fc.constantFrom(',', ';', '\t', '|'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  quotesAll: fc.boolean(),
  padding: fc.constantFrom('', ' '),
  encoding: fc.constantFrom('xlsx', ...Object.keys(ENCODINGS)),
});

function write(deck, { columns, renames, clutter, decimals, separator, lineEnd, quotesAll, padding, encoding }) {
  const shown = (value = '') => (typeof value === 'number' && decimals ? value + decimals : value);
  const rowOf = (card) => columns.map((name) => shown(card[name]));
  const header = columns.map((name) => (renames ? HEADINGS[name] : name));
  const body = deck.map(rowOf);
  const [draft, total] = [rowOf({ type: 'push', count: 0 }), rowOf({ type: 'Total', count: 99 })];
  const rows = clutter ? [['My deck'], [], header, ['# moves'], ...body, [''], draft, total] : [header, ...body];
  if (encoding === 'xlsx') return workbook({ Notes: [['To do']], Cards: rows });
  const cell = (value) => {
    const text = String(value);
    const needsQuotes = quotesAll || text.includes(separator) || /^"|\n/.test(text);
    return padding + (needsQuotes ? `"${text.replaceAll('"', '""')}"` : text) + padding;
  };
  const text = rows.map((cells) => cells.map(cell).join(separator)).join('\n');
  return ENCODINGS[encoding](text.replaceAll('\n', lineEnd));
}

test('a deck reads back from any dialect', async () => {
  const readsBack = async (deck, dialect) => void expect((await deckOf(write(deck, dialect))).rows).toEqual(deck);
  await fc.assert(fc.asyncProperty(cards, dialects, readsBack), RUNS);
});

const SCRAPS = [
  ...'"\',;:\t\n\r #!&*[]{}|>-?\\<\0\xff\xe9',
  '\n  ',
  ': ',
  '---\n',
  '&a ',
  '*a',
  '99999999999',
  'type,value\n',
];
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom('', ...SCRAPS)), { minLength: 1, maxLength: 5 });

function mangled(data, changes) {
  const edit = (text, [where, cut, scrap]) => {
    const at = where % (text.length + 1);
    return text.slice(0, at) + scrap + text.slice(at + cut);
  };
  return Buffer.from(changes.reduce(edit, Buffer.from(data).toString('latin1')), 'latin1');
}

/** It is read, or refused with its file named. */
async function expectAnswer(read) {
  try {
    await read();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    expect(error.message).toMatch(/^d/);
    expect(error.message).not.toMatch(/undefined|\[object/i);
  }
}

test('a mangled deck or workbook is read or refused', async () => {
  const answers = (deck, dialect, changes) => expectAnswer(() => deckOf(mangled(write(deck, dialect), changes)));
  await fc.assert(fc.asyncProperty(cards, dialects, edits, answers), RUNS);
});

test('a workbook with a mangled part is read or refused', async () => {
  const parts = workbookParts({
    Cards: [
      ['type', 'value', 'title'],
      ['a', 1, 'Jog'],
    ],
  });
  const answers = (name, changes) =>
    expectAnswer(() => deckOf(zipped({ ...parts, [name]: mangled(parts[name], changes).toString() })));
  await fc.assert(fc.asyncProperty(fc.constantFrom(...Object.keys(parts)), edits, answers), RUNS);
});

test('a mangled design is read or refused', async () => {
  const yaml = '# Mine\ngame: gtk\ntitle: "Small Keys"\nrules:\n  start: corners\n  key-rows: [4, 2]\ndeck: deck.csv\n';
  const json = JSON.stringify({ game: 'gtk', title: 'Keys', rules: { 'key-rows': [4, 2] }, deck: 'deck.csv' }, null, 1);
  const answers = (design, changes) => expectAnswer(() => designOf(mangled(design, changes)));
  await fc.assert(fc.asyncProperty(fc.constantFrom(yaml, json), edits, answers), RUNS);
});

test('no title is changed in silence', async () => {
  const title = fc.array(fc.constantFrom('Keys', '2', '1.10', ...'#!&*:[]{}|>-?%@~, '), { minLength: 1, maxLength: 5 });
  const isKeptOrRefused = (pieces) => {
    const written = pieces.join('').replace(/ +/g, ' ').trim();
    fc.pre(written !== '' && !/^[|>]|(^| )# \D/.test(written));
    return expectAnswer(async () => {
      const { design } = await designOf(`game: gtk\ntitle: ${written}\n`);
      expect(design.title).toBe(written);
    });
  };
  await fc.assert(fc.asyncProperty(title, isKeptOrRefused), RUNS);
});
