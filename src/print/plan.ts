import { deckSize } from '../core/design/deck.js';
import { stampOf } from '../core/design/editions.js';
import type { Pictures } from '../core/design/pictures.js';
import { defaultNames } from '../core/players/names.js';
import { demand, Problem, UsageProblem } from '../core/problem.js';
import { listed } from '../core/words/phrases.js';
import { fits, formatLength, formatSize, type Size, shrunk, sideways } from './geometry.js';
import type { Kit, KitRequest } from './kit.js';
import { type BoardLayout, planBoard, smallCellAdvice } from './layout/board.js';
import { type CardGrid, planCards } from './layout/cards.js';
import { checkPixels } from './layout/pixels.js';
import { sheetCount } from './layout/tiles.js';
import { cardNotes, pictureNotes, shopNotes } from './notes.js';
import { DEFAULT_OPTIONS, type Part, type PrintOptions } from './options.js';
import { playingTime, type Timed } from './playing-time.js';
import { checkPageCount } from './writers/pdf.js';

/** The rules come first, since they say what to do with the rest. */
const WHOLE_KIT = ['rules', 'board', 'cards', 'pieces'] as const;
const SMALLEST_CARD = { width: 35, height: 50 };
const SMALLEST_AREA = { width: 30, height: 30 };
/** Wide enough for a tile's label and diagram. */
const SMALLEST_TILE = { width: 80, height: 80 };

export interface Order extends Timed {
  readonly kit: Kit;
  readonly pictures?: Pictures;
}

/** How many to print of each face, aid, group of pieces and page of the rules, in the kit's own order. */
export type Selection = Readonly<Record<'faces' | 'aids' | 'pieces' | 'rules', readonly number[]>>;

/** All that arithmetic can settle before anything is drawn. */
export interface KitPlan extends Order {
  readonly options: PrintOptions;
  readonly parts: readonly Part[];
  readonly request: KitRequest;
  /** Only for a board, or the pieces that stand on it. */
  readonly board?: BoardLayout;
  /** Only for a PDF of sheets of cards. */
  readonly grid?: CardGrid;
  /** What the QR code on the rule sheet holds. */
  readonly link?: string;
  /** For a reprint. Without it, everything is printed. */
  readonly selection?: Selection;
  readonly notes: readonly string[];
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

export function partsOf(kit: Kit, { only, oneCardAPage, backs }: PrintOptions): Part[] {
  const stray = oneCardAPage && only?.find((part) => part !== 'cards');
  if (stray) throw new UsageProblem(`--paper card prints the cards alone. For the ${stray}, name a size of paper.`);
  if (oneCardAPage && backs === 'fold') {
    throw new UsageProblem(
      '--paper card leaves no room to fold. Leave --backs out for a back after each front, or give --backs none.',
    );
  }
  if (!oneCardAPage && backs === 'first')
    throw new UsageProblem('--backs first puts each back before its front, for a print shop. Add --paper card.');
  const wanted: readonly Part[] = oneCardAPage ? ['cards'] : (only ?? WHOLE_KIT);
  // A box is for cards, and is plain if the game draws none.
  return [...WHOLE_KIT, 'box' as const].filter((part) => wanted.includes(part) && kit[part === 'box' ? 'cards' : part]);
}

function checkCardPages({ rules }: Order, { backs }: PrintOptions, perSheet: number): void {
  const sheets = Math.ceil(deckSize(rules.deck ?? []) / perSheet);
  const fix =
    perSheet > 1
      ? 'Choose larger --paper, or --backs none.'
      : 'Give --backs none, or --format png for a file to each card.';
  checkPageCount(backs === 'none' || backs === 'fold' ? sheets : 2 * sheets, 'The cards', fix);
}

/** Works out cells, grids and page counts, and refuses what can't be printed. */
export async function planKit(order: Order, options: PrintOptions): Promise<KitPlan> {
  const { game, kit, rules } = order;
  const { paper, players, format, dpi } = options;
  const parts = partsOf(kit, options);
  if (players !== undefined) demand(game.start({ rules, players: defaultNames(players) }));
  if (!options.oneCardAPage) checkRoom('Any printing', SMALLEST_AREA, options);
  const usesCells = parts.includes('board') || parts.includes('pieces');
  const board = kit.board && usesCells ? planBoard(kit.board, rules, options) : undefined;
  const printedBoard = parts.includes('board') ? board : undefined;
  const hasCards = parts.includes('cards');
  if (hasCards || parts.includes('box')) checkCardSize(options);
  const grid = hasCards && format === 'pdf' && !options.oneCardAPage ? demand(planCards(options)) : undefined;
  if (printedBoard && format === 'pdf' && sheetCount(printedBoard.tiling) > 1) {
    checkRoom('A tile of the board', SMALLEST_TILE, options);
    checkPageCount(sheetCount(printedBoard.tiling), 'The board', 'Choose a smaller --cell or larger --paper.');
  }
  if (hasCards && format === 'pdf') checkCardPages(order, options, grid?.fronts.length ?? 1);
  if (format === 'png') {
    if (printedBoard) checkPixels(printedBoard.size, dpi, 'The board');
    if (hasCards) checkPixels(shrunk(options.cardSize, -options.bleed), dpi, 'A card');
    if (parts.some((part) => part !== 'board' && part !== 'cards')) checkPixels(paper, dpi, 'A page');
  }
  // A link brings the CSV and zip libraries, which are slow to load.
  const { link, notes: linkNotes = [] } =
    options.link === undefined
      ? {}
      : (await import('./link.js')).planLink(game, rules, options.link, parts.includes('rules'));
  const notes = [
    ...(kit.board && printedBoard ? smallCellAdvice(kit.board, rules, options, printedBoard) : []),
    ...(hasCards ? pictureNotes(order.pictures) : []),
    ...(grid ? cardNotes(grid, options) : []),
    ...(options.oneCardAPage ? shopNotes(options) : []),
    ...linkNotes,
  ];
  const time = parts.includes('rules') || parts.includes('box') ? await playingTime(order, players) : undefined;
  const request = { players, version: stampOf(rules), pictures: order.pictures ?? {}, time };
  return { ...order, options, parts, request, board, grid, link, notes };
}

/** The plans that have something to print. There must be one. */
export function withParts(plans: readonly KitPlan[], only: PrintOptions['only']): KitPlan[] {
  const wanted = plans.filter((plan) => plan.parts.length > 0);
  if (wanted.length > 0) return wanted;
  const parts = only?.map((part) => (part === 'box' ? 'cards to box' : part)) ?? ['cards'];
  throw new Problem(
    `${listed(plans.map((plan) => plan.game.title))} has no ${listed(parts)}, so there is nothing to print.`,
  );
}
