export type Cell = string | number | null;

/** A spreadsheet runs text that starts like a formula, so such text gets a leading apostrophe. */
function formatCell(cell: Cell): string {
  if (typeof cell !== 'string') return cell === null ? '' : String(Math.round(cell * 1e6) / 1e6);
  const inert = /^\s*[=+\-@＝＋－＠]/.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** The byte-order mark tells Excel that it is UTF-8. */
export function csvText(rows: readonly (readonly Cell[])[]): string {
  return `\ufeff${rows.map((cells) => `${cells.map(formatCell).join(',')}\r\n`).join('')}`;
}
