import { deckSize } from '../core/deck.js';
import type { Game } from '../core/game.js';
import { defaultNames } from '../core/players.js';
import { demand, Problem } from '../core/problem.js';
import type { BaseRules } from '../core/rules.js';
import { counted } from '../core/words.js';
import { checkPixels } from '../node/print/png.js';
import { fits, formatLength, formatSize, type Size, shrunk, sideways } from './geometry.js';
import type { BoardPlan, Kit } from './kit.js';
import { type CardGrid, planCards } from './layout/cards.js';
import { largestCell, planTiles, sheetCount, type Tiling } from './layout/tiles.js';
import { DEFAULT_OPTIONS, PAPERS, PARTS, type Part, type PrintOptions } from './options.js';
import { captionSide } from './sheets/cards.js';
import { checkPageCount } from './writers/pdf.js';

/** Below this, a bottle cap or a large coin no longer fits a cell. */
const ROOMY_CELL = 18;
const SMALLEST_CARD = { width: 35, height: 50 };
const SMALLEST_AREA = { width: 30, height: 30 };
/** Wide enough for a tile's label and diagram. */
const SMALLEST_TILE = { width: 80, height: 80 };

export interface Order {
  readonly game: Game;
  readonly kit: Kit;
  readonly rules: BaseRules;
}

/** All that arithmetic can settle before anything is drawn. */
export interface KitPlan extends Order {
  readonly options: PrintOptions;
  readonly parts: readonly Part[];
  readonly board: BoardPlan;
  readonly tiling: Tiling;
  /** Only for a PDF of cards. */
  readonly grid?: CardGrid;
  readonly notes: readonly string[];
}

function chooseCell({ kit, rules }: Order, { cell, paper, margin }: PrintOptions): number {
  const { cells } = kit;
  if (cell !== undefined && cell < cells.floor && !cells.isLeast) {
    throw new Problem(
      `--cell ${cell} is too small to hold legible text. The smallest that would fit it is --cell ${cells.floor}.`,
    );
  }
  const sizeAt = (size: number): Size => kit.boardSize(rules, size);
  // Where no sheet will do, the board is tiled at its least size, which may hold cells larger than the legible ones.
  const unasked =
    largestCell(sizeAt, cells, paper, margin) ?? largestCell(sizeAt, cells, sizeAt(cells.legible), 0) ?? cells.legible;
  return cells.isLeast ? Math.max(cell ?? 0, unasked) : (cell ?? unasked);
}

function smallCellAdvice({ kit, rules }: Order, { paper, margin }: PrintOptions, cell: number): string[] {
  if (cell >= ROOMY_CELL) return [];
  const sizeAt = (size: number): Size => kit.boardSize(rules, size);
  const onA3 = largestCell(sizeAt, kit.cells, PAPERS.a3, margin) ?? 0;
  const a3 = onA3 > cell ? `--paper a3 gives ${onA3} mm, and ` : '';
  const sheets = counted(sheetCount(planTiles(sizeAt(30), paper, margin)), 'sheet');
  return [
    `Cells are ${formatLength(cell)} mm, with pawns to match. For bottle caps, ${a3}--cell 30 gives 30 mm on ${sheets}.`,
  ];
}

function cardNotes(grid: CardGrid, { backs, backOffset, margin }: PrintOptions): string[] {
  const shifted = backOffset.x !== 0 || backOffset.y !== 0;
  return [
    ...(captionSide(grid, margin)
      ? []
      : ['The cards fill the sheet, so it has no check ruler: print at 100% and measure a card.']),
    ...(shifted && !backs.endsWith('edge')
      ? [`--back-offset shifts only duplex backs, so it does nothing with --backs ${backs}.`]
      : []),
  ];
}

function checkCardSize({ cardSize }: PrintOptions): void {
  if (fits(SMALLEST_CARD, cardSize) || fits(sideways(SMALLEST_CARD), cardSize)) return;
  throw new Problem(
    `A card of ${formatSize(cardSize)} is too small for legible text. The smallest that would fit it is ${formatSize(SMALLEST_CARD)}.`,
  );
}

function checkRoom(what: string, needed: Size, { paper, margin }: PrintOptions): void {
  if (fits(needed, shrunk(paper, margin))) return;
  throw new Problem(
    `${what} needs ${formatSize(needed)}, which ${formatSize(paper)} paper doesn't have inside margins of ${formatLength(margin)} mm. Lower --margin (the default is ${DEFAULT_OPTIONS.margin}), or choose larger --paper.`,
  );
}

/** Works out cells, grids and page counts, and refuses what can't be printed. */
export function planKit(order: Order, options: PrintOptions): KitPlan {
  const { game, kit, rules } = order;
  const { paper, margin, players, format, dpi } = options;
  const parts = PARTS.filter((part) => (options.only ?? PARTS).includes(part) && (part !== 'cards' || kit.cards));
  if (players !== undefined) demand(game.start({ rules, players: defaultNames(players) }));
  checkRoom('Any printing', SMALLEST_AREA, options);
  const cell = chooseCell(order, options);
  const boardSize = kit.boardSize(rules, cell);
  const tiling = planTiles(boardSize, paper, margin);
  const [hasBoard, hasCards] = [parts.includes('board'), parts.includes('cards')];
  if (hasCards) checkCardSize(options);
  const grid = hasCards && format === 'pdf' ? demand(planCards(options)) : undefined;
  if (hasBoard && format === 'pdf' && sheetCount(tiling) > 1) {
    checkRoom('A tile of the board', SMALLEST_TILE, options);
    checkPageCount(sheetCount(tiling), 'The board', 'Choose a smaller --cell or larger --paper.');
  }
  if (grid) {
    const sheets = Math.ceil(deckSize(rules.deck ?? []) / grid.fronts.length);
    checkPageCount(
      options.backs.endsWith('edge') ? 2 * sheets : sheets,
      'The cards',
      'Choose larger --paper, or --backs none.',
    );
  }
  if (format === 'png') {
    if (hasBoard) checkPixels(boardSize, dpi, 'The board');
    if (hasCards) checkPixels(shrunk(options.cardSize, -options.bleed), dpi, 'A card');
    if (parts.includes('pieces') || parts.includes('rules')) checkPixels(paper, dpi, 'A page');
  }
  const notes = [...(hasBoard ? smallCellAdvice(order, options, cell) : []), ...(grid ? cardNotes(grid, options) : [])];
  return { ...order, options, parts, board: { cell, players }, tiling, grid, notes };
}
