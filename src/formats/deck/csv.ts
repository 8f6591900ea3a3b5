// csv-parse takes an inch mark only with `relax_quotes`. It then lets an open quotation mark swallow the rows below,
// and reads either `a, "b, c"` or `"Go," she said`, but never both. Hand-typed decks hold all of these.
import { Problem } from '../../core/problem.js';
import { isBlank, type Row, type Sheet } from './sheet.js';

const SEPARATORS = [',', ';', '\t', '|'];

export function openQuote(place: string): Problem {
  return new Problem(
    `${place}: a quotation mark is not closed. Close it where its cell ends, and write any inside the cell twice ("").`,
  );
}

function closingQuote(text: string, opening: number): number {
  let index = text.indexOf('"', opening + 1);
  while (index >= 0 && text[index + 1] === '"') index = text.indexOf('"', index + 2);
  return index;
}

/** The cell that starts at `start`, and where it ends. Nothing, if it opens a quotation mark that it doesn't close. */
function cellAt(text: string, start: number, separator: string): readonly [cell: string, end: number] | undefined {
  const endFrom = (from: number): number => {
    let end = from;
    while (end < text.length && text[end] !== separator && text[end] !== '\n') end++;
    return end;
  };
  const bare = text.slice(start, endFrom(start));
  if (!bare.trimStart().startsWith('"')) return [bare, start + bare.length];
  const opening = start + bare.indexOf('"');
  const closing = closingQuote(text, opening);
  if (closing < 0) return undefined;
  const inside = text.slice(opening + 1, closing);
  const end = endFrom(closing);
  if (isBlank(text.slice(closing + 1, end))) return [inside.replaceAll('""', '"'), end];
  // Words follow the mark. Either it opens a later cell, or both marks are the writer's own: "Go," she said.
  const opensCell = inside.trimEnd().endsWith(separator) && !isBlank(text.charAt(closing + 1));
  return opensCell || inside.includes('\n') ? undefined : [text.slice(opening, end), end];
}

function parseRows(path: string, text: string, separator: string): Row[] {
  const rows: Row[] = [];
  let cells: string[] = [];
  for (let [start, line, number] = [0, 1, 1]; start <= text.length; ) {
    const found = cellAt(text, start, separator);
    if (found === undefined) throw openQuote(`${path}, line ${line}`);
    const [cell, end] = found;
    cells.push(cell);
    if (cell.includes('\n')) line += cell.split('\n').length - 1;
    if (text[end] !== separator) {
      if (!cells.every(isBlank)) rows.push({ number, cells });
      cells = [];
      number = ++line;
    }
    start = end + 1;
  }
  return rows;
}

/** The separator is whichever one first splits a line into a header. */
export function csvSheet(path: string, text: string, isHeader: (cells: readonly string[]) => boolean): Sheet {
  const unquoted = text.replaceAll('"', '');
  const splitter = (line: string): string | undefined =>
    SEPARATORS.find((mark) => line.includes(mark) && isHeader(line.split(mark)));
  // A heading may hold a line break, so that no one line is the header.
  const flattened = (): string[] =>
    text.replace(/"([^"]*)"/g, (_, cell: string) => cell.replaceAll('\n', ' ')).split('\n');
  const separator = splitter(unquoted.split('\n').find(splitter) ?? flattened().find(splitter) ?? '');
  if (separator === undefined) {
    const first = text.trim().split('\n', 1)[0] ?? '';
    return { name: path, unit: 'line', rows: first === '' ? [] : [{ number: 1, cells: [first] }] };
  }
  // Excel's note of the separator is not a row.
  const rows = parseRows(path, text.replace(/^"?sep=."?(?=[,;\t|]*\n)/i, ''), separator);
  return { name: path, unit: 'line', rows, separator };
}
