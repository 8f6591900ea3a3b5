import { readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { readDeck } from '../../src/formats/deck-file.ts';
import { readDesign } from '../../src/formats/design-file.ts';
import { DECK_FORMAT } from '../../src/games/get-the-key/cards.ts';
import { findGame } from '../../src/games/index.ts';

export const input = (name) => readFileSync(new URL(`../fixtures/inputs/${name}`, import.meta.url));

/** Files in memory, as a browser would hand them over. */
const hostOf = (bytesAt) => ({
  readBytes: (path) => new Uint8Array(Buffer.from(bytesAt(path))),
  beside: (_, written) => written,
});

export async function deckOf(data, encoding) {
  const warnings = [];
  const deck = await readDeck(
    'deck.csv',
    DECK_FORMAT,
    hostOf(() => data),
    (warning) => warnings.push(warning),
    encoding,
  );
  return { ...deck, warnings };
}

export async function designOf(data, deck = 'type,value,count\na,1,9') {
  const warnings = [];
  const host = hostOf((path) => (path === 'd' ? data : deck));
  return { ...(await readDesign('d', { host, findGame, warn: (warning) => warnings.push(warning) })), warnings };
}

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** The parts of an .xlsx file. A cell is text, a number, or `{ xml }`. A name that starts with a dot hides its sheet. */
export function workbookParts(sheets) {
  const strings = [];
  const cell = (value, column, row) => {
    const at = `r="${String.fromCharCode(65 + column)}${row}"`;
    if (value === '') return '';
    if (value.xml) return `<c ${at} ${value.xml}</c>`;
    if (typeof value === 'number') return `<c ${at}><v>${value}</v></c>`;
    return `<c ${at} t="s"><v>${strings.push(value) - 1}</v></c>`;
  };
  const row = (cells, index) =>
    `<row r="${index + 1}">${cells.map((value, at) => cell(value, at, index + 1)).join('')}</row>`;
  const names = Object.keys(sheets);
  const link = (id, kind, target) => `<Relationship Id="${id}" Type="relationships/${kind}" Target="${target}"/>`;
  const tab = (name, id) => `<sheet name="${name}" r:id="s${id}"${name[0] === '.' ? ' state="hidden"' : ''}/>`;
  const parts = names.map((name, id) => [
    `xl/worksheets/sheet${id}.xml`,
    `<worksheet><sheetData>${sheets[name].map(row).join('')}</sheetData></worksheet>`,
  ]);
  const links = [
    ...names.map((_, id) => link(`s${id}`, 'worksheet', `worksheets/sheet${id}.xml`)),
    link('a', 'sharedStrings', '/xl/sharedStrings.xml'),
    link('b', 'styles', 'styles.xml'),
  ];
  return {
    ...Object.fromEntries(parts),
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': `<Relationships>${link('w', 'officeDocument', 'xl/workbook.xml')}</Relationships>`,
    'xl/workbook.xml': `<workbook><sheets>${names.map(tab).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join('')}</sst>`,
    // Style 1 is a date, and 2 a percentage.
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="9"/></cellXfs></styleSheet>',
  };
}

export function zipped(parts) {
  const files = Object.entries(parts).map(([name, text]) => [name, strToU8(text)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { mtime: '2020-01-01' }));
}

export const workbook = (sheets) => zipped(workbookParts(sheets));
