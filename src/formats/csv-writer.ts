import Papa from 'papaparse';

export type Cell = string | number | null;

/** A spreadsheet runs text that starts like this. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/;

/** Where a comma is the decimal mark, a spreadsheet splits cells at semicolons or tabs. */
function needsQuotes(cell: unknown): boolean {
  return /[;\t]/.test(String(cell));
}

/** Figures for a spreadsheet. The byte-order mark tells Excel that they are UTF-8. */
export function csvText(rows: readonly (readonly Cell[])[]): string {
  const rounded = rows.map((row) =>
    row.map((cell) => (typeof cell === 'number' ? Math.round(cell * 1e6) / 1e6 : cell)),
  );
  return `\ufeff${Papa.unparse(rounded, { quotes: needsQuotes, escapeFormulae: FORMULA })}\r\n`;
}

/** Rows that are read back as a deck. A space keeps a formula from running: unlike an apostrophe, the reader drops it. */
export function editableCsv(rows: readonly (readonly (Cell | undefined)[])[]): string {
  const inert = rows.map((row) => row.map((cell) => (FORMULA.test(String(cell)) ? ` ${cell}` : cell)));
  const text = `${Papa.unparse(inert, { quotes: needsQuotes, newline: '\n' })}\n`;
  return /[^\n -~]/.test(text) ? `\ufeff${text}` : text;
}
