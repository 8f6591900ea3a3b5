import { at, range } from '../../core/lists.js';
import { err, ok, type Result } from '../../core/result.js';
import {
  type Box,
  box,
  countIn,
  formatLength,
  formatSize,
  type Point,
  type Size,
  shrunk,
  sideways,
} from '../geometry.js';
import type { PrintOptions } from '../options.js';

/** Backs keep this much blank at their edge, so a printer's shift neither shows nor reaches the margin. */
export const BACK_BORDER = 4;
/** Between bleeds, to hold the cut marks. */
export const GUTTER = 3;
/** Round the outside of the bleeds, for the same. */
const MARK_ROOM = 2.5;
/** Each side of a fold line. */
const FOLD_ROOM = 3;

export type CardOptions = Pick<PrintOptions, 'paper' | 'margin' | 'cardSize' | 'bleed' | 'backs' | 'backOffset'>;

/** A card's place on a sheet, at its cut size. */
export interface Slot extends Box {
  /** Degrees clockwise. */
  readonly turn: number;
}

/** The one grid that every sheet of a deck uses, the part-filled last one too. */
export interface CardGrid {
  readonly columns: number;
  readonly rows: number;
  /** Along the rows. */
  readonly fronts: readonly Slot[];
  /** `backs[i]` lies behind `fronts[i]` once the sheet is flipped or folded. */
  readonly backs: readonly Slot[];
  /** Which coordinate flipping or folding reverses. */
  readonly mirror: 'x' | 'y';
  /** All that the cards cover, bleed and folded backs included. */
  readonly extent: Box;
}

/** Where fronts may go: the printable area, or the half of it before the fold. */
function frontArea({ paper, margin, bleed, backs }: CardOptions, mirror: 'x' | 'y'): Size {
  const { width, height } = shrunk(paper, margin + (bleed > 0 ? MARK_ROOM : 0));
  if (backs !== 'fold') return { width, height };
  return mirror === 'x' ? { width: width / 2 - FOLD_ROOM, height } : { width, height: height / 2 - FOLD_ROOM };
}

function mirrorsFor({ backs }: CardOptions): readonly ('x' | 'y')[] {
  return backs === 'fold' ? ['x', 'y'] : backs === 'short-edge' ? ['y'] : ['x'];
}

function gridFor(options: CardOptions, mirror: 'x' | 'y', turn: number): CardGrid {
  const { paper, bleed, backs } = options;
  const card = turn === 0 ? options.cardSize : sideways(options.cardSize);
  const cell = shrunk(card, -bleed);
  const gap = bleed > 0 ? GUTTER : 0;
  const area = frontArea(options, mirror);
  const columns = countIn(area.width, cell.width, gap);
  const rows = countIn(area.height, cell.height, gap);
  const width = columns * (cell.width + gap) - gap;
  const height = rows * (cell.height + gap) - gap;
  const folds = backs === 'fold';
  const left = folds && mirror === 'x' ? paper.width / 2 - FOLD_ROOM - width : (paper.width - width) / 2;
  const top = folds && mirror === 'y' ? paper.height / 2 - FOLD_ROOM - height : (paper.height - height) / 2;
  const fronts = range(0, columns * rows - 1).map((index) => ({
    ...card,
    x: left + bleed + (index % columns) * (cell.width + gap),
    y: top + bleed + Math.floor(index / columns) * (cell.height + gap),
    turn,
  }));
  const shift: Point = folds ? { x: 0, y: 0 } : options.backOffset;
  // The back is turned so that it is upright when the cut card is turned over like a page.
  const behind = (front: Slot): Slot => ({
    ...card,
    x: (mirror === 'x' ? paper.width - front.x - front.width : front.x) + shift.x,
    y: (mirror === 'y' ? paper.height - front.y - front.height : front.y) + shift.y,
    turn: ((mirror === 'x' ? 360 : 180) - turn) % 360,
  });
  const extent = box(left, top, paper.width - 2 * left, paper.height - 2 * top);
  return { columns, rows, fronts, backs: backs === 'none' ? [] : fronts.map(behind), mirror, extent };
}

function nothingFits(options: CardOptions): string {
  const { paper, margin, cardSize, bleed, backs } = options;
  const largest = shrunk(frontArea(options, at(mirrorsFor(options), 0)), bleed);
  const extras = `${bleed > 0 ? ` with ${formatLength(bleed)} mm of bleed` : ''}${backs === 'fold' ? ' and a folded back' : ''}`;
  const would =
    Math.min(largest.width, largest.height) > 0
      ? `The largest card that would fit is ${formatSize(largest)}`
      : 'No card would fit';
  return `A card of ${formatSize(cardSize)}${extras} doesn't fit on ${formatSize(paper)} paper with ${formatLength(margin)} mm margins. ${would}. Choose larger --paper or a smaller --card-size.`;
}

/** The grid that holds the most cards, upright if turning them gains nothing. */
export function planCards(options: CardOptions): Result<CardGrid, string> {
  const grids = [0, 90].flatMap((turn) => mirrorsFor(options).map((mirror) => gridFor(options, mirror, turn)));
  const grid = grids.reduce((best, next) => (next.fronts.length > best.fronts.length ? next : best));
  if (grid.fronts.length === 0) return err(nothingFits(options));
  const { backs, backOffset, margin, bleed } = options;
  const most = { x: grid.extent.x - margin + bleed + BACK_BORDER, y: grid.extent.y - margin + bleed + BACK_BORDER };
  if (backs.endsWith('edge') && (Math.abs(backOffset.x) > most.x || Math.abs(backOffset.y) > most.y)) {
    return err(
      `That --back-offset would push the backs into the margin. The most that would fit is ${formatLength(most.x)},${formatLength(most.y)} either way. Lower it or --margin.`,
    );
  }
  return ok(grid);
}
