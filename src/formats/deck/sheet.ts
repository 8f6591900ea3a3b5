import { Problem } from '../../core/problem.js';

/** Cells as text, from a CSV file or a workbook. */
export interface Sheet {
  /** For messages: the file, and in a workbook the sheet too. */
  readonly name: string;
  /** In a workbook, the sheet's own name. */
  readonly tab?: string;
  readonly isHidden?: boolean;
  /** What its program numbers. */
  readonly unit: 'line' | 'row';
  /** None is blank. */
  readonly rows: readonly SheetRow[];
  /** Between the cells, in CSV. */
  readonly separator?: string;
}

export interface SheetRow {
  /** The line on which it starts, or its number in a workbook. */
  readonly number: number;
  readonly cells: readonly string[];
  /** By column, why a cell's text is not what its writer saw. It matters only in a column that is read. */
  readonly faults?: ReadonlyMap<number, string>;
}

export function isBlank(cell: string): boolean {
  return !/[^\s\u00ad\u200b\u200e\u200f\u2060]/.test(cell);
}

/** `deck.csv, line 3`. */
export function placeOf({ name, unit }: Sheet, { number }: Pick<SheetRow, 'number'>): string {
  return `${name}, ${unit} ${number}`;
}

/** A mistake that one cell can mend. Its parts let a table show it at that cell. */
export class CellProblem extends Problem {
  constructor(
    readonly place: string,
    readonly column: string,
    readonly why: string,
  ) {
    super(`${place}: ${why}`);
  }
}

/** A column's letters in a spreadsheet: 0 is A, and 26 is AA. */
export function columnLetters(index: number): string {
  return (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}
