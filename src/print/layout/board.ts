import { Problem, UsageProblem } from '../../core/problem.js';
import { counted, listed } from '../../core/words/phrases.js';
import { formatLength, type Size } from '../geometry.js';
import type { BoardKit } from '../kit.js';
import { PAPERS, type PrintOptions } from '../options.js';
import { largestCell, planTiles, roomOn, sheetCount, type Tiling } from './tiles.js';

/** Below this, a bottle cap or a large coin no longer fits a cell. */
const ROOMY_CELL = 18;
const CAP_CELL = 30;
const LARGEST_CELL = 1000;

export interface BoardLayout {
  readonly cell: number;
  /** The least that the board needs. */
  readonly size: Size;
  /** The most that its sheets would hold. */
  readonly room: Size;
  readonly tiling: Tiling;
}

function cellForSheets<Rules>(
  { cells, size }: BoardKit<Rules>,
  rules: Rules,
  options: PrintOptions,
  sheets: number,
): number | undefined {
  return largestCell((cell) => size(rules, cell), { least: cells.floor, most: LARGEST_CELL }, options, sheets);
}

function fillSheets<Rules>(board: BoardKit<Rules>, rules: Rules, options: PrintOptions, sheets: number): number {
  if (options.cell !== undefined)
    throw new UsageProblem('--cell and --board-sheets both set the size of the board. Give one.');
  const cell = cellForSheets(board, rules, options, sheets);
  if (cell !== undefined) return cell;
  const fewest = sheetCount(planTiles(board.size(rules, board.cells.floor), options.paper, options.margin));
  const way = Number.isFinite(fewest) ? `--board-sheets ${fewest}, or larger --paper` : 'larger --paper';
  throw new Problem(`The board doesn't fit ${counted(sheets, 'sheet')} with legible text. It needs ${way}.`);
}

function chooseCell<Rules>({ cells, size }: BoardKit<Rules>, rules: Rules, options: PrintOptions): number {
  const { cell } = options;
  if (cell !== undefined && cell < cells.floor && !cells.isLeast) {
    throw new Problem(
      `--cell ${cell} is too small to hold legible text. The smallest that would fit it is --cell ${cells.floor}.`,
    );
  }
  const sizeAt = (length: number): Size => size(rules, length);
  const span = { least: cells.legible, most: cells.largest };
  // Where no sheet will do, cells fill the fewest sheets. Those that are a least size stay within the least board.
  const least = sizeAt(cells.legible);
  const fewest = cells.isLeast ? 1 : sheetCount(planTiles(least, options.paper, options.margin));
  const unasked =
    largestCell(sizeAt, span, options) ??
    largestCell(sizeAt, span, options, Number.isFinite(fewest) ? fewest : 1) ??
    largestCell(sizeAt, span, { paper: least, margin: 0 }) ??
    cells.legible;
  return cells.isLeast ? Math.max(cell ?? 0, unasked) : (cell ?? unasked);
}

export function planBoard<Rules>(board: BoardKit<Rules>, rules: Rules, options: PrintOptions): BoardLayout {
  const { boardSheets } = options;
  const cell =
    boardSheets === undefined ? chooseCell(board, rules, options) : fillSheets(board, rules, options, boardSheets);
  const size = board.size(rules, cell);
  const tiling = planTiles(size, options.paper, options.margin);
  return { cell, size, room: roomOn(tiling, options.margin), tiling };
}

/** Says what size came out when the user didn't choose it, and how to get more when it is fiddly. */
export function smallCellAdvice<Rules>(
  board: BoardKit<Rules>,
  rules: Rules,
  options: PrintOptions,
  { cell, tiling }: BoardLayout,
): string[] {
  const { paper, margin, boardSheets } = options;
  const used = sheetCount(tiling);
  const cells = `Cells are ${formatLength(cell)} mm, with pawns to match.`;
  const fewer =
    boardSheets !== undefined && used < boardSheets
      ? ` They take only ${counted(used, 'sheet')}, since ${boardSheets} would hold none larger.`
      : '';
  if (cell >= ROOMY_CELL) return boardSheets === undefined ? [] : [cells + fewer];
  const larger = (sheets: number, on = paper): number | undefined => {
    const size = cellForSheets(board, rules, { ...options, paper: on }, sheets) ?? 0;
    return size > cell * 1.1 ? size : undefined;
  };
  const sheets = [used + 1, used + 2, 2 * used, 4 * used].find((count) => larger(count));
  const onA3 = larger(1, PAPERS.a3);
  const forCaps = counted(sheetCount(planTiles(board.size(rules, CAP_CELL), paper, margin)), 'sheet');
  const ways = [
    ...(sheets ? [`--board-sheets ${sheets} gives ${larger(sheets)} mm`] : []),
    ...(onA3 ? [`--paper a3 gives ${onA3} mm`] : []),
    `--cell ${CAP_CELL} suits bottle caps on ${forCaps}`,
  ];
  return [`${cells}${fewer} For more room, ${listed(ways)}.`];
}
