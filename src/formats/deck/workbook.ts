import type { Cell, CellValue, Sheet as Grid } from 'hucre';
import { readOds } from 'hucre/ods';
import { readXlsx } from 'hucre/xlsx';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import { quoted } from '../../core/words/text.js';
import { isBlank, type Sheet, type SheetRow } from './sheet.js';
import { tooBig, unpack } from './unpack.js';

/** What these count for against the limit on text, in characters, so that a few bytes can't repeat them without end. */
const [ROW_COST, MERGED_CELL_COST] = [100, 10];

/** A cell as its writer saw it. */
function textOf(value: CellValue, cell: Cell | undefined): string {
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  if (value === null) return cell?.formula === undefined ? '' : '=';
  if (typeof value !== 'number') return String(value).replace(/\r\n?/g, '\n');
  const [scale, sign] = cell?.style?.numFmt?.replace(/"[^"]*"|\\./g, '').includes('%') ? [100, '%'] : [1, ''];
  // Spreadsheets keep 17 digits and show 15, so a sum may be kept as 3.0000000000000004.
  return `${Number((value * scale).toPrecision(15))}${sign}`;
}

function faultOf(value: CellValue, cell: Cell | undefined): string | undefined {
  if (value instanceof Date) return 'was turned into a date or a time. Format it as text, and type it again.';
  const isUnsaved = value === null && cell?.formula !== undefined;
  return isUnsaved ? 'is a formula with no saved result. Open the workbook and save it again.' : undefined;
}

/** `spend` hears of the characters that are read, as one stored text can fill any number of cells. */
function rowsOf({ rows, cells: details, merges = [] }: Grid, spend: (characters: number) => void): SheetRow[] {
  // A cell that is merged down the sheet counts for every row that it covers.
  const tops = new Map<string, number>();
  for (const { startRow, endRow, startCol } of merges) {
    for (let row = startRow + 1; row <= Math.min(endRow, rows.length); row++) {
      spend(MERGED_CELL_COST);
      tops.set(`${row},${startCol}`, startRow);
    }
  }
  return rows.flatMap((values, row) => {
    // A row with nothing of its own only makes the card above it taller.
    if (values.every((value) => value === null)) return [];
    spend(ROW_COST);
    const faults = new Map<number, string>();
    const cells = Array.from({ length: Math.max(values.length, rows[row - 1]?.length ?? 0) }, (_, column) => {
      const from = tops.get(`${row},${column}`) ?? row;
      const [value = null, cell] = [rows[from]?.[column], details?.get(`${from},${column}`)];
      const fault = faultOf(value, cell);
      if (fault) faults.set(column, fault);
      spend(typeof value === 'string' ? value.length : 0);
      return textOf(value, cell);
    });
    return cells.every(isBlank) ? [] : [{ number: row + 1, cells, faults }];
  });
}

/** The sheets of an .xlsx or .ods workbook, in the order of their tabs. */
export async function workbookSheets(path: string, bytes: Uint8Array): Promise<Sheet[]> {
  let spent = 0;
  const spend = (characters: number): void => {
    spent += characters;
    if (spent > LIMITS.unpackedBytes) throw tooBig(path, `${LIMITS.unpackedBytes / 1e6} MB of text`);
  };
  try {
    const { zip, isOds, hidden } = unpack(path, bytes);
    const { sheets } = await (isOds ? readOds : readXlsx)(zip, { readStyles: true });
    return sheets.map((grid, index) => ({
      name: `${path}, sheet ${quoted(grid.name)}`,
      tab: grid.name,
      unit: 'row',
      isHidden: grid.hidden || grid.veryHidden || hidden.includes(index),
      rows: rowsOf(grid, spend),
    }));
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(
      `${path} is a workbook or an archive that can't be read: it is damaged, has a password, or is not .xlsx or .ods. Save the deck as one of those, or as CSV.`,
      { cause: error },
    );
  }
}
