import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { deckOf, workbook, workbookParts, zipped } from './readers.js';

const HEADER = ['type', 'value', 'count', 'title', 'text'];
const card = (...cells) => workbook({ Cards: [HEADER, ['advance', ...cells]] });

test('a workbook that ExcelJS wrote reads like its CSV', () => {
  const { rows, places } = deckOf(readFileSync(new URL('../fixtures/deck.xlsx', import.meta.url)));
  expect(rows).toEqual(deckOf(`${HEADER}\nadvance,3,6,Café & <co>,"Go far.\n\nШаг"\npush,10,12,1.5,`).rows);
  expect(places).toEqual(['deck.csv, sheet "Cards", row 3', 'deck.csv, sheet "Cards", row 5']);
});

test('the deck is on the first sheet in view that holds cards, and others are named', () => {
  const deck = (value) => [HEADER, ['a', value]];
  const sheets = { Notes: [['Hello']], Blank: [HEADER], '.Old': deck(1), Cards: deck(2), Ideas: deck(3) };
  const { rows, warnings } = deckOf(workbook(sheets));
  expect(rows).toEqual([{ type: 'advance', value: 2, count: 1 }]);
  expect(warnings).toEqual(
    [/"Ideas" is ignored.*"Cards"/, /".Old" is ignored/].map((said) => expect.stringMatching(said)),
  );
});

test('cells read as they are shown', () => {
  const runs = 't="inlineStr"><is><r><t>One_x000D_\n</t></r><r><t>two</t></r><rPh><t>guide</t></rPh></is>';
  const { rows } = deckOf(
    card({ xml: '><f>0.1*30</f><v>3.0000000000000004</v>' }, '', { xml: 's="2"><v>0.07</v>' }, { xml: runs }),
  );
  expect(rows).toEqual([{ type: 'advance', value: 3, count: 1, title: '7%', text: 'One\ntwo' }]);
});

const BOMB = zipped({ ...workbookParts({ Cards: [HEADER, ['a', 1]] }), 'xl/media/padding': ' '.repeat(1_000_001) });

function understated(zip) {
  const copy = Buffer.from(zip);
  const size = Buffer.from(Uint32Array.of(1_000_001).buffer);
  for (let at = copy.indexOf(size); at >= 0; at = copy.indexOf(size)) copy.writeUInt32LE(100, at);
  expect(copy).not.toEqual(zip);
  return copy;
}

test.each([
  ['a date', () => card(1, 1, { xml: 's="1"><v>45000</v>' }), /row 2: the cell D2 was turned into a date/],
  ['a formula never worked out', () => card(1, { xml: '><f>B2*2</f>' }), /C2 is a formula with no saved result/],
  ['a bad value', () => card(2.5), /sheet "Cards", row 2: the value must be/],
  ['no deck', () => workbook({ A: [['x']], B: [] }), /no header row .* on any sheet/],
  ['its end cut off', () => card(1).subarray(0, 300), /damaged/],
  ['another kind of document inside', () => zipped({ 'content.xml': '<a/>' }), /not \.xlsx/],
  ['over 1 MB inside', () => BOMB, /too large once unpacked.*1 MB/],
  ['over 1 MB inside, and headers that deny it', () => understated(BOMB), /too large once unpacked/],
  [
    'one long text in many cells',
    () => workbook({ A: [['x'.repeat(400_000), ...Array(2).fill({ xml: 't="s"><v>0</v>' })]] }),
    /too large/,
  ],
])('a workbook with %s is refused', (_, make, cause) => {
  expect(() => deckOf(make())).toThrow(cause);
});
