import { at, range } from '../../core/lists.js';
import { type Art, figure, type Picture } from '../art/art.js';
import { segment } from '../art/paths.js';
import { foldLine } from '../art/pieces.js';
import type { Sketch } from '../art/sketch.js';
import { type Box, centreOf, formatSize, shrunk } from '../geometry.js';
import type { CardArt, CardFace, ExtraCard } from '../kit.js';
import type { CardGrid, CardOptions, Slot } from '../layout/cards.js';
import type { Studio } from '../studio.js';
import { CAPTION_HEIGHT, caption } from './caption.js';
import { cutMarks } from './cut-marks.js';

const MARK_WIDTH = 0.12;

export interface CardJob {
  readonly studio: Studio;
  readonly title: string;
  readonly cards: CardArt;
  readonly grid: CardGrid;
  readonly options: CardOptions;
}

/** Where the caption goes: under the cards, or up their left side, or nowhere if they fill the sheet. */
export function captionSide({ extent }: CardGrid, margin: number): 'bottom' | 'left' | undefined {
  return extent.y - margin >= CAPTION_HEIGHT + 0.1
    ? 'bottom'
    : extent.x - margin >= CAPTION_HEIGHT + 0.1
      ? 'left'
      : undefined;
}

function addCaption(
  sheet: Sketch,
  { studio, grid, options }: CardJob,
  remarks: readonly string[],
  withRuler: boolean,
): void {
  const { extent } = grid;
  const area = shrunk(options.paper, options.margin);
  const side = captionSide(grid, options.margin);
  const length = side === 'bottom' ? area.width : area.height;
  const strip = caption(studio, length, remarks, withRuler);
  // It stands clear of the outer ticks where it can, and against the margin where it can't.
  const away = (room: number): number => Math.min(room - CAPTION_HEIGHT / 2, 7);
  if (side === 'bottom') sheet.place(strip, centreOf(area).x, extent.y + extent.height + away(extent.y - area.y));
  if (side === 'left') sheet.place(strip, extent.x - away(extent.x - area.x), centreOf(area).y, { turn: 270 });
}

/** The printable area, less the caption's strip. */
function markArea({ grid, options }: CardJob): Box {
  const area = shrunk(options.paper, options.margin + MARK_WIDTH / 2);
  const side = captionSide(grid, options.margin);
  if (side === 'bottom') return { ...area, height: area.height - CAPTION_HEIGHT };
  return side === 'left' ? { ...area, x: area.x + CAPTION_HEIGHT, width: area.width - CAPTION_HEIGHT } : area;
}

function lay(sheet: Sketch, { art, alt }: Picture, slot: Slot): void {
  const { x, y } = centreOf(slot);
  sheet.place(art, x, y, { turn: slot.turn, tag: figure(alt) });
}

function marks(job: CardJob, count: number): Art {
  const { studio, grid, options } = job;
  return studio.once(`cut marks ${count}`, () => {
    const area = markArea(job);
    const middle = centreOf(options.paper);
    const { x, y, width, height } = grid.extent;
    const fold =
      grid.mirror === 'x' ? segment(middle.x, y, middle.x, y + height) : segment(x, middle.y, x + width, middle.y);
    return studio
      .sketch(options.paper.width, options.paper.height)
      .path(cutMarks(grid.fronts.slice(0, count), options.bleed, grid.extent, area), {
        stroke: studio.ink.text,
        width: MARK_WIDTH,
      })
      .path(options.backs === 'fold' ? fold : '', foldLine(studio))
      .done();
  });
}

/** Every copy of every card. */
export function wholeDeck({ faces }: CardArt): CardFace[] {
  return faces.flatMap((face) => Array<CardFace>(face.count).fill(face));
}

/** A back, by default the deck's, with the same bleed as the fronts. */
export function paddedBack(studio: Studio, cards: CardArt, back = cards.back): Picture {
  const { width, height } = at(cards.faces, 0).art;
  return {
    alt: back.alt,
    art: studio
      .sketch(width, height)
      .place(back.art, width / 2, height / 2)
      .done(),
  };
}

/** For print shops: each card a page, with any back before or after it. */
export function cardPages(studio: Studio, cards: CardArt, backs?: 'before' | 'after'): Art[] {
  const page = ({ art, alt }: Picture): Art =>
    studio
      .sketch(art.width, art.height)
      .put(art, 0, 0, { tag: figure(alt) })
      .done();
  return wholeDeck(cards).flatMap((face) => {
    if (backs === undefined) return page(face);
    const back = paddedBack(studio, cards, face.back);
    return (backs === 'before' ? [back, face] : [face, back]).map(page);
  });
}

/** The deck, then the aids, then spares to the end of the last sheet. */
function filling(cards: CardArt, perSheet: number): ExtraCard[] {
  const { aids = [], spares = [] } = cards;
  const needed = [...wholeDeck(cards), ...aids];
  const free = spares.length > 0 ? (perSheet - (needed.length % perSheet)) % perSheet : 0;
  return [...needed, ...Array.from({ length: free }, (_, index) => at(spares, index % spares.length))];
}

/** The sheets of a deck. With `duplex`, each sheet of fronts is followed by its backs. */
export function cardSheets(job: CardJob, duplex: boolean): Art[] {
  const { studio, title, cards, grid, options } = job;
  const perSheet = grid.fronts.length;
  const deck = filling(cards, perSheet);
  const sheets = Math.ceil(deck.length / perSheet);
  const folds = options.backs === 'fold';
  const how = duplex || folds ? [studio.phrase(`backs-${options.backs}`)] : [];
  const blankSheet = (): Sketch => studio.sketch(options.paper.width, options.paper.height);
  return range(0, sheets - 1).flatMap((index) => {
    const faces = deck.slice(index * perSheet, (index + 1) * perSheet);
    const numbers = { sheet: index + 1, sheets };
    const front = blankSheet();
    const back = folds ? front : blankSheet();
    for (const [place, face] of faces.entries()) {
      lay(front, face, at(grid.fronts, place));
      if (duplex || folds) lay(back, face.back ?? cards.back, at(grid.backs, place));
    }
    front.put(marks(job, faces.length), 0, 0);
    addCaption(front, job, [...how, studio.phrase('cards-sheet', numbers), formatSize(options.cardSize), title], true);
    if (!duplex) return [front.done()];
    addCaption(back, job, [studio.phrase('backs-sheet', numbers), ...how], false);
    return [front.done(), back.done()];
  });
}
