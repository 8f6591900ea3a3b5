import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { csvSheet } from '../../src/formats/deck/csv.js';
import { copiedCells, headedTable, joined, tableCsv, tableOf, withCells } from '../../src/formats/deck/table.js';
import { checkTable } from '../../src/formats/deck/table-check.js';
import { readDeck, readSheets } from '../../src/formats/deck-file.js';
import { findGame } from '../../src/games/index.js';

const format = findGame('gtk').value.rulebook.deck;
const hostOf = (bytes) => ({ readBytes: () => bytes, beside: (_, written) => written });
const table = (text) => tableOf('deck.csv', [csvSheet('deck.csv', text)], format);
const check = (given) => checkTable(given, format, String);

test.each(['two-sheets.xlsx', 'merged.xlsx', 'calc.ods', 'no-type.csv', 'main-text.csv', 'backs.csv', 'markup.csv'])(
  '%s gives the same cards once it has been through the table',
  async (name) => {
    const host = hostOf(readFileSync(`test/fixtures/inputs/${name}`));
    const opened = tableOf(name, await readSheets(name, host), format);
    const { rows } = await readDeck(name, format, host, () => {});
    const again = await readDeck('deck.csv', format, hostOf(Buffer.from(tableCsv(opened))), () => {});
    expect(again.rows).toEqual(rows);
    expect(check(opened).deck).toEqual(rows);
  },
);

test('an edit keeps other columns, comments and what stands above the header', () => {
  const opened = table('My deck\nName;Type;Value;Artist\nHop;advance;1;Ann\n# later\nShove;push;2;-Bo\n');
  const edited = withCells(withCells(opened, format, 0, ['title'], [['Skip']]), format, 2, ['cost'], [['5']]);
  const text = 'My deck\nName,Type,Value,Artist,cost\nSkip,advance,1,Ann\n# later,,,\nShove,push,2," -Bo",5\n';
  expect(tableCsv(edited)).toBe(text);
  expect(table(text).rows[2]).toEqual(['Shove', 'push', '2', '-Bo', '5']);
});

test('a later header puts its cells under the headings that mean the same', () => {
  const { header, rows } = table('type,value,Qty,Note\na,1,2,x\nvalue,Copies,type,Owner,note\n3,4,p,Al,y\n');
  expect([header, ...rows].map(String)).toEqual(['type,value,Qty,Note,Owner', 'a,1,2,x,', 'p,3,4,y,Al']);
});

test('a slip in a column of counts under another heading is a mistake, and not one copy', () => {
  const edited = withCells(table('type,value,Qty\na,1,2\n'), format, 0, ['count'], [['two']]);
  expect(check(edited).mistakes.get(0).column).toBe('count');
});

test('each mistake is found at its cell, and the other rows are still cards', () => {
  const rows = ['a,100,,,', 'a,2,,,steal', 'x,1,One,1,', 'x,1,Two,1,', 'x,2,,,stael', 'p,1,,1,', 'p,1,,2,', '# note'];
  const { mistakes, cards, deck } = check(table(['type,value,title,cost,does', ...rows].join('\n')));
  const columns = Object.fromEntries([...mistakes].map(([row, { column }]) => [row, column]));
  expect(columns).toEqual({ 0: 'value', 1: 'does', 3: 'value', 4: 'does', 6: 'cost' });
  expect(mistakes.get(3).why).toContain('and so is "One" (row 3)');
  expect([...cards].map(([row, { index }]) => [row, deck[index].type])).toEqual([
    [2, 'special'],
    [5, 'push'],
  ]);
});

test('a pasted block grows the table, and no cell of it is dropped', () => {
  const block = copiedCells('1\t"Two\r\nlines"\textra\r\n2\t6" nail\r\n');
  const { header, rows } = withCells(table('type,value\na,9\n'), format, 0, ['value', 'text'], block);
  expect(header).toEqual(['type', 'value', 'text', '']);
  expect(rows).toEqual([
    ['a', '1', 'Two\nlines', 'extra'],
    ['', '2', '6" nail'],
  ]);
  expect(copiedCells('"Go," she said\t2')).toEqual([['"Go," she said', '2']]);
});

test('cells that are pasted with their header go by their headings', () => {
  expect(headedTable(copiedCells('a\t1\np\t2'), format)).toBeUndefined();
  const pasted = headedTable(copiedCells('Card name\tEffect\nThief\tTake a key.'), format);
  const { deck } = check(joined(table('type,value,title,text\na,1,,\n'), pasted, format));
  expect(deck[1]).toMatchObject({ type: 'special', title: 'Thief', text: 'Take a key.' });
});
