import { CsvError, type Info, parse } from 'csv-parse/sync';
import { type DeckFormat, type DeckRow, deckSize } from '../core/deck.js';
import { LIMITS } from '../core/limits.js';
import { Problem } from '../core/problem.js';
import { didYouMean, nearest } from '../core/suggest.js';
import { fold, hasControls, quoted, tidy } from '../core/text.js';
import { grouped, listed } from '../core/words.js';
import { readText } from '../node/files/read.js';

const COLUMNS = ['type', 'value', 'count', 'title', 'text'] as const;
type Column = (typeof COLUMNS)[number];

interface Line {
  readonly number: number;
  readonly cells: readonly string[];
}

function isHeader(cells: readonly string[]): boolean {
  const names = cells.map(fold);
  return names.includes('type') && names.includes('value');
}

function parseLines(text: string, delimiter: string): Line[] {
  const lines: Line[] = [];
  const keep = (cells: string[], { lines: number }: Pick<Info, 'lines'>): null => {
    lines.push({ number, cells });
    return null;
  };
  parse(text, {
    delimiter,
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== '\t',
    skip_empty_lines: true,
    on_record: keep,
  });
  return lines;
}

/** The separator is whichever one splits some line into a header. */
function findDelimiter(path: string, text: string): string {
  const candidates = text.split('\n').filter((line) => /value/i.test(line));
  const delimiter = [',', ';', '\t', '|'].find((mark) =>
    candidates.some((line) => isHeader(line.replaceAll('"', '').split(mark))),
  );
  if (delimiter !== undefined) return delimiter;
  const first = text.trim().split('\n', 1)[0] ?? '';
  const found = first === '' ? 'The file is empty.' : `Its first row is ${quoted(first)}.`;
  throw new Problem(
    `${path} has no header row with the columns type and value. ${found} Start it with: type,value,count`,
  );
}

function readLines(path: string): Line[] {
  const text = readText(path, 'deck');
  try {
    return parseLines(text, findDelimiter(path, text));
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new Problem(
      `${path}, line ${error.lines}: a quotation mark is not closed. Close it, or export the CSV again.`,
    );
  }
}

/** Spreadsheets write a whole number as `3`, `3.0`, `3,0` or `3.00E+00`. `1,000` is left out: it could mean a thousand. */
function wholeNumber(cell: string): number | undefined {
  const text = fold(cell);
  if (!/^\+?\d+([.,](00?|0{4,})?|([.,]\d+)?e\+?\d+)?$/.test(text)) return undefined;
  const number = Number(text.replace(',', '.'));
  return Number.isInteger(number) ? number : undefined;
}

function readRow(format: DeckFormat, cell: (column: Column) => string, refuse: (why: string) => Problem): DeckRow {
  const types = Object.keys(format.types);
  const typed = fold(cell('type')).replace(/[_-]/g, ' ');
  const type = types.find((name) => format.types[name]?.includes(typed));
  if (type === undefined) {
    throw refuse(`the type must be ${listed(types, 'or')}, not ${quoted(cell('type'))}.${didYouMean(typed, types)}`);
  }
  const value = wholeNumber(cell('value'));
  if (value === undefined || value < 1 || value > format.highestValue) {
    throw refuse(`the value must be a whole number from 1 to ${format.highestValue}, not ${quoted(cell('value'))}.`);
  }
  const count = tidy(cell('count')) === '' ? 1 : wholeNumber(cell('count'));
  if (count === undefined) {
    throw refuse(`the count must be a whole number from 0 to ${LIMITS.cards}, not ${quoted(cell('count'))}.`);
  }
  const title = tidy(cell('title'));
  const text = cell('text').split('\n').map(tidy).filter(Boolean).join('\n');
  if (hasControls(title + text.replaceAll('\n', '')))
    throw refuse('the title or text holds a control character. Retype it.');
  return { type, value, count, ...(title && { title }), ...(text && { text }) };
}

/** Reads a deck list as Excel, Numbers or Google Sheets export it. `warn` hears of columns that look mistyped. */
export function readDeck(path: string, format: DeckFormat, warn: (warning: string) => void): DeckRow[] {
  const lines = readLines(path);
  const headerIndex = lines.findIndex(({ cells }) => isHeader(cells));
  const header = lines[headerIndex]?.cells.map(fold) ?? [];
  const twice = COLUMNS.find((column) => header.indexOf(column) !== header.lastIndexOf(column));
  if (twice) throw new Problem(`${path} has two columns called ${twice}. Rename or remove one.`);
  const missing = COLUMNS.filter((column) => !header.includes(column));
  for (const name of header.filter((name) => name.length > 3 && !COLUMNS.some((column) => column === name))) {
    if (nearest(name, missing)) warn(`${path}: the column ${quoted(name)} is ignored.${didYouMean(name, missing)}`);
  }
  const deck: DeckRow[] = [];
  for (const { number, cells } of lines.slice(headerIndex + 1)) {
    const cell = (column: Column): string => cells[header.indexOf(column)] ?? '';
    const refuse = (why: string): Problem => new Problem(`${path}, line ${number}: ${why}`);
    if (COLUMNS.every((column) => tidy(cell(column)) === '') || isHeader(cells)) continue;
    if (cells.slice(header.length).some((extra) => tidy(extra) !== '')) {
      throw refuse(
        `the row has more cells than the header. Put quotation marks round any cell that holds a separator.`,
      );
    }
    const row = readRow(format, cell, refuse);
    if (row.count > 0) deck.push(row);
    if (deckSize(deck) > LIMITS.cards)
      throw refuse(`the deck passes the limit of ${grouped(LIMITS.cards)} cards. Lower the counts.`);
  }
  if (deck.length === 0) throw new Problem(`${path} lists no cards. Add a row for each card under the header.`);
  return deck;
}
