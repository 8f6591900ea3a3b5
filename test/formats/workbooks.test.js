import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { deckOf, workbook, workbookParts, zipped } from './readers.js';

const HEADER = ['type', 'value', 'count', 'title', 'text'];
const card = (...cells) => workbook({ Cards: [HEADER, ['advance', ...cells]] });

test('a workbook that ExcelJS wrote reads like its CSV', async () => {
  const { rows, places } = await deckOf(readFileSync(new URL('../fixtures/deck.xlsx', import.meta.url)));
  expect(rows).toEqual((await deckOf(`${HEADER}\nadvance,3,6,Café & <co>,"Go far.\n\nШаг"\npush,10,12,1.5,`)).rows);
  expect(places).toEqual(['deck.csv, sheet "Cards", row 3', 'deck.csv, sheet "Cards", row 5']);
});

const deck = (value) => [HEADER, ['a', value]];
const valuesOf = ({ rows }) => rows.map(({ value }) => value);

test('every sheet in view that holds cards counts, and those left out are named', async () => {
  const parts = [
    ['Name', 'Qty'],
    ['Dice', 5],
  ];
  const read = await deckOf(
    workbook({ Notes: [['Hello'], ['To do']], Blank: [HEADER], '.Old': deck(1), A: deck(2), Parts: parts, B: deck(3) }),
  );
  expect(valuesOf(read)).toEqual([2, 3]);
  expect(read.warnings).toEqual(
    [
      /".Old" is left out: it is hidden/,
      /"Parts" is left out/,
      /"Notes" is left out: it has no header/,
      /1 card from sheet "A" and 1 card from sheet "B"/,
    ].map((said) => expect.stringMatching(said)),
  );
});

const PARTS = workbookParts({ Cards: deck(7) });
const SHEET = 'xl/worksheets/sheet0.xml';
const edited = (from, to) => zipped({ ...PARTS, [SHEET]: PARTS[SHEET].replace(from, to) });
const moved = (text) => text.replaceAll('xl/', 'book/');

test.each([
  ['its parts outside xl/', () => zipped(Object.fromEntries(Object.entries(PARTS).map((part) => part.map(moved))))],
  ['a large picture', () => zipped({ ...PARTS, 'xl/media/image1.png': ' '.repeat(6e6) })],
  [
    'a painted cell in the far corner',
    () => edited('</sheetData>', '<row r="1048576"><c r="XFD1048576" s="1"/></row>$&'),
  ],
  [
    'a card merged over two rows',
    () =>
      edited('</sheetData>', '<row r="3"/>$&<mergeCells><mergeCell ref="A2:A3"/><mergeCell ref="B2:B3"/></mergeCells>'),
  ],
])('a workbook with %s has its one card', async (_, make) => {
  expect(valuesOf(await deckOf(make()))).toEqual([7]);
});

const odsRow = (...cells) =>
  `<table:table-row>${cells.map((text) => `<table:table-cell office:value-type="string"><text:p>${text}</text:p></table:table-cell>`).join('')}</table:table-row>`;
const ods = (tables) =>
  zipped({
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<office:document-content><office:automatic-styles><style:style style:name="ta2"><style:table-properties table:display="false"/></style:style></office:automatic-styles><office:body><office:spreadsheet>${tables}</office:spreadsheet></office:body></office:document-content>`,
  });
const odsTable = (rows, style = 'ta1') =>
  `<table:table table:name="${style}" table:style-name="${style}">${rows}</table:table>`;

test('in an .ods file, grouped rows count, and hidden sheets and painted empty rows do not', async () => {
  const header = `<table:table-header-rows>${odsRow('type', 'value')}</table:table-header-rows>`;
  const group = `<table:table-row-group>${odsRow('a', 2)}</table:table-row-group>`;
  const painted =
    '<table:table-row table:number-rows-repeated="1048570"><table:table-cell table:style-name="ce1" table:number-columns-repeated="1024"/></table:table-row>';
  const bytes = ods(odsTable(header + odsRow('a', 9), 'ta2') + odsTable(header + odsRow('a', 1) + group + painted));
  expect(valuesOf(await deckOf(bytes))).toEqual([1, 2]);
});

test('cells read as they are shown', async () => {
  const runs = 't="inlineStr"><is><r><t>One_x000D_\n</t></r><r><t>two</t></r><rPh><t>guide</t></rPh></is>';
  const { rows } = await deckOf(
    card({ xml: '><f>0.1*30</f><v>3.0000000000000004</v>' }, '', { xml: 's="2"><v>0.07</v>' }, { xml: runs }),
  );
  expect(rows).toEqual([{ type: 'advance', value: 3, count: 1, title: '7%', text: 'One\ntwo' }]);
});

const BOMB = zipped({ ...PARTS, [SHEET]: PARTS[SHEET].replace('<row', `${' '.repeat(5e6)}<row`) });

function understated(zip) {
  const copy = Buffer.from(zip);
  const size = Buffer.from(Uint32Array.of(PARTS[SHEET].length + 5e6).buffer);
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
  ['another kind of document inside', () => zipped({ 'word/document.xml': '<a/>' }), /not \.xlsx/],
  ['over 5 MB inside', () => BOMB, /too large once unpacked.*5 MB/],
  ['over 5 MB inside, and headers that deny it', () => understated(BOMB), /damaged/],
  ['a value in the far corner', () => edited('r="B2"', 'r="XFD1048576"'), /3,000,000 cells/],
  [
    'a row repeated without end',
    () => ods(odsTable(odsRow(1, 2, 3, 4).replace('row>', 'row table:number-rows-repeated="1000000">'))),
    /3,000,000 cells/,
  ],
  [
    'one long text in many cells',
    () => workbook({ A: [['x'.repeat(400_000), ...Array(15).fill({ xml: 't="s"><v>0</v>' })]] }),
    /too large/,
  ],
])('a workbook with %s is refused', async (_, make, cause) => {
  await expect(deckOf(make())).rejects.toThrow(cause);
});
