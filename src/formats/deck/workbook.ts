// read-excel-file can't be told to stop unpacking at a limit, and gives a formula with no saved result as an empty
// cell, which would be a count of 1. So the parts are read here.
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import { quoted } from '../../core/words/text.js';
import { unpackXml } from './archive.js';
import { isBlank, type Row, type Sheet } from './sheet.js';

const MOST_COLUMNS = 256;

interface Book {
  readonly strings: readonly string[];
  /** For each cell style, its number format. */
  readonly formats: readonly string[];
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The elements at the end of a path of names, whatever prefixes the writing program gave them. */
function under(parent: XmlElement | undefined, ...path: string[]): XmlElement[] {
  const step = (elements: XmlElement[], name: string): XmlElement[] =>
    elements.flatMap(({ children }) =>
      children.filter((child): child is XmlElement => child instanceof XmlElement && localName(child.name) === name),
    );
  return path.reduce(step, parent ? [parent] : []);
}

/** Plain text or formatted runs, without the phonetic guides that Japanese Excel adds. */
function stringOf(item: XmlElement | undefined): string {
  return unescaped([...under(item, 't'), ...under(item, 'r', 't')].map(({ text }) => text).join(''));
}

function unescaped(text: string): string {
  const decoded = text.replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number(`0x${code}`)));
  return decoded.replace(/\r\n?/g, '\n');
}

/** Only whether each is a date or a percentage matters: those show something other than the number kept. */
function numberFormats(styles: XmlElement | undefined): string[] {
  const codes = new Map(
    under(styles, 'numFmts', 'numFmt').map(({ attributes: own }) => [own.numFmtId, own.formatCode]),
  );
  return under(styles, 'cellXfs', 'xf').map(({ attributes: { numFmtId: id = '' } }) => {
    const builtIn = /^(9|10)$/.test(id) ? '%' : /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/.test(id) ? 'd' : '';
    return (codes.get(id) ?? builtIn).slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*].|general|standard/gi, '');
  });
}

function readCell(cell: XmlElement, { strings, formats }: Book): { text: string; fault?: string } {
  const { t: kind = 'n', s: style = '0' } = cell.attributes;
  if (kind === 'inlineStr') return { text: stringOf(under(cell, 'is')[0]) };
  const value = under(cell, 'v')[0]?.text ?? '';
  if (value === '' && kind !== 'str' && under(cell, 'f').length > 0) {
    return { text: '=', fault: 'is a formula with no saved result. Open the workbook and save it again.' };
  }
  if (value === '' || kind === 'str' || kind === 'e') return { text: unescaped(value) };
  if (kind === 'b') return { text: value === '0' ? 'FALSE' : 'TRUE' };
  if (kind === 's') {
    const text = strings[Number(value)];
    if (text === undefined) throw new RangeError('A shared string is missing');
    return { text };
  }
  const format = formats[Number(style)] ?? '';
  if (kind === 'd' || /[dmyhs]/i.test(format)) {
    return { text: value, fault: 'was turned into a date or a time. Format it as text, and type it again.' };
  }
  const [scale, sign] = format.includes('%') ? [100, '%'] : [1, ''];
  // Spreadsheets keep 17 digits and show 15, so a sum may be kept as 3.0000000000000004.
  return { text: `${Number((Number(value) * scale).toPrecision(15))}${sign}` };
}

function readRows(name: string, sheet: XmlElement | undefined, book: Book): Row[] {
  let number = 0;
  return under(sheet, 'sheetData', 'row').flatMap((row) => {
    number = Number(row.attributes.r) || number + 1;
    const cells: string[] = [];
    const faults = new Map<number, string>();
    let column = -1;
    for (const cell of under(row, 'c')) {
      const letters = [...(/^[A-Z]{1,3}/.exec(cell.attributes.r ?? '')?.[0] ?? '')];
      column = (letters.reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) || column + 2) - 1;
      const { text, fault } = readCell(cell, book);
      if (text === '') continue;
      if (column >= MOST_COLUMNS) throw new Problem(`${name}, row ${number}: the limit is ${MOST_COLUMNS} columns.`);
      while (cells.length < column) cells.push('');
      cells[column] = text;
      if (fault) faults.set(column, fault);
    }
    return cells.length === 0 ? [] : [{ number, cells, faults }];
  });
}

/** Counts towards the size limit, and refuses the workbook once it is passed. */
function sizeCounter(path: string): (size: number) => void {
  let total = 0;
  return (size) => {
    total += size;
    if (total <= LIMITS.designBytes) return;
    throw new Problem(
      `${path} is too large once unpacked: the limit for a deck is ${LIMITS.designBytes / 1e6} MB. Copy the cards to a workbook of their own, or save them as CSV.`,
    );
  };
}

function readSheets(path: string, bytes: Uint8Array): Sheet[] {
  const parts = unpackXml(bytes, sizeCounter(path));
  // Each part is given out once, so that naming it many times can't multiply the work.
  const take = (name = ''): XmlElement | undefined => {
    const key = (name.startsWith('/') ? name.slice(1) : `xl/${name}`).toLowerCase();
    const text = parts.get(key);
    parts.delete(key);
    return text === undefined ? undefined : (parseXml(text).root ?? undefined);
  };
  const workbook = take('workbook.xml');
  if (!workbook) throw new RangeError('There is no workbook part');
  const links = under(take('_rels/workbook.xml.rels'), 'Relationship').map(({ attributes }) => attributes);
  const targets = new Map(links.map((link) => [link.Id, link.Target]));
  const linked = (kind: string): XmlElement | undefined =>
    take(links.find((link) => link.Type?.endsWith(kind))?.Target);
  const book = {
    strings: under(linked('/sharedStrings'), 'si').map(stringOf),
    formats: numberFormats(linked('/styles')),
  };
  // One stored text can fill any number of cells.
  const countText = sizeCounter(path);
  const isHidden = ({ attributes }: XmlElement): number => Number(/hidden/i.test(attributes.state ?? ''));
  return under(workbook, 'sheets', 'sheet')
    .sort((a, b) => isHidden(a) - isHidden(b))
    .map(({ attributes }) => {
      const name = `${path}, sheet ${quoted(attributes.name ?? '')}`;
      const id = Object.entries(attributes).find(([key]) => localName(key) === 'id')?.[1];
      const part = take(targets.get(id));
      if (!part) throw new RangeError('A sheet is missing');
      const rows = readRows(name, part, book);
      for (const { cells } of rows) for (const cell of cells) countText(cell.length);
      return { name, unit: 'row', rows: rows.filter(({ cells }) => !cells.every(isBlank)) };
    });
}

/** The sheets of an .xlsx workbook in the order of their tabs, with hidden ones last. */
export function workbookSheets(path: string, bytes: Uint8Array): Sheet[] {
  try {
    return readSheets(path, bytes);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(
      `${path} is a workbook or an archive that can't be read: it is damaged, or not .xlsx. Save the deck as .xlsx or CSV.`,
      { cause: error },
    );
  }
}
