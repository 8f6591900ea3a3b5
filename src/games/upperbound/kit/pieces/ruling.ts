import { countIn, type Size } from '../../../../print/geometry.js';

export const PAD = 3;
export const TITLE = 17;
export const NAMES = 10;
export const GAP = 2.5;
/** The least sizes of a box to write two figures in, and of one that holds two numbers. */
const BOX = { width: 6.2, height: 4.8, split: 12.5 };
const TALLEST_ROW = 9;
/** Rows are ruled off in fives. */
export const FIVE = 5;
export const [ROUND, TARGET, HEAD] = [5.2, 7, 10];

/** Rounds run down each of some blocks in turn. */
export interface Ruling {
  readonly size: Size;
  readonly blocks: number;
  readonly rows: number;
  /** Whether a box has room for the sum as well as the space. */
  readonly sums: boolean;
}

export function namesGrid(width: number, players: number): { readonly across: number; readonly height: number } {
  const rows = Math.ceil(players / Math.max(1, countIn(width - 2 * PAD, 30)));
  return { across: Math.ceil(players / rows), height: rows * NAMES + 2 };
}

export function gridHeight({ width, height }: Size, players: number): number {
  return height - 2 * PAD - TITLE - namesGrid(width, players).height - HEAD;
}

/** Whether a sheet of this size has room for five rounds. */
export function canRule(size: Size, players: number): boolean {
  return gridHeight(size, players) >= FIVE * BOX.height;
}

export function blockWidth({ width }: Size, blocks: number): number {
  return (width - 2 * PAD + GAP) / blocks - GAP;
}

/** The roomiest ruling of a sheet that holds so many rounds, or else its closest. */
export function ruling(size: Size, players: number, rounds: number): Ruling {
  const tall = gridHeight(size, players);
  const most = FIVE * Math.max(1, countIn(tall, FIVE * BOX.height));
  const widest = Math.max(1, countIn(size.width - 2 * PAD, ROUND + TARGET + players * BOX.width, GAP));
  const blocks = Math.min(widest, Math.max(Math.ceil(rounds / most), Math.floor(size.width / (24 * players + 20)), 1));
  const rows = Math.min(most, FIVE * Math.ceil(Math.max(rounds / blocks, tall / TALLEST_ROW) / FIVE));
  return { size, blocks, rows, sums: (blockWidth(size, blocks) - ROUND - TARGET) / players >= BOX.split };
}
