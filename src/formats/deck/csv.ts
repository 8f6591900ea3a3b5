import Papa from 'papaparse';
import { Problem } from '../../core/problem.js';
import { headerRank } from './header.js';
import { isBlank, type Sheet, type SheetRow } from './sheet.js';

const SEPARATORS = [',', ';', '\t', '|'];

export function openQuote(place: string): Problem {
  return new Problem(
    `${place}: a quotation mark is not closed. Close it where its cell ends, and write any inside the cell twice ("").`,
  );
}

/** Deck format 1 allows two things that people type and CSV lacks: `a, "b, c"`, and the cell `"Go," she said`. */
function asStrictCsv(text: string, separator: string): string {
  const cell = new RegExp(`(^|[${separator}\\n])[^\\S${separator}\\n]*"([^"]*(?:""[^"]*)*)"([^${separator}\\n]*)`, 'g');
  return text.replace(cell, (written, lead: string, inside: string, rest: string) => {
    if (isBlank(rest)) return `${lead}"${inside}"`;
    const isLeftOpen = inside.includes('\n') || (inside.trimEnd().endsWith(separator) && /^\S/.test(rest));
    return isLeftOpen ? written : lead + Papa.unparse([[`"${inside}"${rest}`]]);
  });
}

function parseRows(text: string, separator: string): { rows: SheetRow[]; openLine?: number } {
  const strict = asStrictCsv(text, separator);
  const { data, errors } = Papa.parse<string[]>(strict, { delimiter: separator, newline: '\n' });
  let next = 1;
  const rows = data.flatMap((cells) => {
    const number = next;
    next += cells.join('').split('\n').length;
    return cells.every(isBlank) ? [] : [{ number, cells }];
  });
  return { rows, openLine: errors[0] && strict.slice(0, errors[0].index).split('\n').length };
}

/** The separator is the one that gives the best header. Counting separators would be misled by a title above it. */
export function csvSheet(path: string, text: string): Sheet {
  // Excel's note of the separator is not a row.
  const body = text.replace(/^"?sep=."?(?=[,;\t|]*\n)/i, '');
  const { separator, rows, openLine, rank } = SEPARATORS.filter((mark) => mark === ',' || body.includes(mark))
    .map((mark) => ({ separator: mark, ...parseRows(body, mark) }))
    .map((reading) => ({ ...reading, rank: headerRank(reading.rows) }))
    .reduce((best, other) => (other.rank > best.rank ? other : best));
  if (openLine !== undefined && (rank > 0 || !/[;\t|]/.test(body))) throw openQuote(`${path}, line ${openLine}`);
  return { name: path, unit: 'line', rows, separator };
}
