import { Problem } from '../../core/problem.js';
import { counted } from '../../core/words.js';
import { formatLength, type Size } from '../geometry.js';
import type { BoardKit } from '../kit.js';
import { PAPERS, type PrintOptions } from '../options.js';
import { largestCell, planTiles, roomOn, sheetCount, type Tiling } from './tiles.js';

/** Below this, a bottle cap or a large coin no longer fits a cell. */
const ROOMY_CELL = 18;

export interface BoardLayout {
  readonly cell: number;
  /** The least that the board needs. */
  readonly size: Size;
  /** The most that its sheets would hold. */
  readonly room: Size;
  readonly tiling: Tiling;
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
  // Where no sheet will do, the board is tiled at its least size, which may hold cells larger than the legible ones.
  const unasked =
    largestCell(sizeAt, span, options) ??
    largestCell(sizeAt, span, { paper: sizeAt(cells.legible), margin: 0 }) ??
    cells.legible;
  return cells.isLeast ? Math.max(cell ?? 0, unasked) : (cell ?? unasked);
}

export function planBoard<Rules>(board: BoardKit<Rules>, rules: Rules, options: PrintOptions): BoardLayout {
  const cell = chooseCell(board, rules, options);
  const size = board.size(rules, cell);
  const tiling = planTiles(size, options.paper, options.margin);
  return { cell, size, room: roomOn(tiling, options.margin), tiling };
}

export function smallCellAdvice<Rules>(
  { cells, size }: BoardKit<Rules>,
  rules: Rules,
  { paper, margin }: PrintOptions,
  cell: number,
): string[] {
  if (cell >= ROOMY_CELL) return [];
  const sizeAt = (length: number): Size => size(rules, length);
  const onA3 = largestCell(sizeAt, { least: cells.legible, most: cells.largest }, { paper: PAPERS.a3, margin }) ?? 0;
  const a3 = onA3 > cell ? `--paper a3 gives ${onA3} mm, and ` : '';
  const sheets = counted(sheetCount(planTiles(sizeAt(30), paper, margin)), 'sheet');
  return [
    `Cells are ${formatLength(cell)} mm, with pawns to match. For bottle caps, ${a3}--cell 30 gives 30 mm on ${sheets}.`,
  ];
}
