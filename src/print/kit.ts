import type { Pictures } from '../core/design/pictures.js';
import type { GameTypes } from '../core/game.js';
import type { Pawn } from '../core/players/pawns.js';
import type { Art, Picture } from './art/art.js';
import type { Palette } from './art/ink.js';
import type { Size } from './geometry.js';
import type { PlayingTime } from './playing-time.js';
import type { Prose } from './prose/blocks.js';
import type { Look, Studio } from './studio.js';

/** What every part is drawn for, beside the rules. */
export interface KitRequest {
  /** How many will play, when the user said. Otherwise there are pieces for as many as can. */
  readonly players?: number;
  /** The design's version, to stamp small on card fronts, the board and the rules, and never on backs. */
  readonly version?: string;
  /** The designer's own, each to be asked of `studio.picture`. */
  readonly pictures: Pictures;
  /** For the rules and the box alone. */
  readonly time?: PlayingTime;
}

export interface BoardPlan extends KitRequest {
  /** The size of a cell, as the game measures it. */
  readonly cell: number;
  /** The most that the art may take without needing more paper. */
  readonly room: Size;
}

export interface CellSizes {
  /** The smallest that the art can be drawn at. */
  readonly floor: number;
  /** The smallest that is chosen unasked; below it the board is tiled instead. */
  readonly legible: number;
  readonly largest: number;
  /** Whether `--cell` is a least size that one sheet may better, rather than an exact one. */
  readonly isLeast: boolean;
}

export interface BoardKit<Rules> {
  readonly cells: CellSizes;
  /** The least that the board needs. Pure arithmetic, so that it can be planned and refused before it is drawn. */
  size(rules: Rules, cell: number): Size;
  /** Any size from that least one up to the plan's room, so that a frame can grow. */
  draw(studio: Studio, rules: Rules, plan: BoardPlan): Picture;
}

export interface CardPlan extends KitRequest {
  /** As cut. */
  readonly size: Size;
  readonly bleed: number;
}

export interface CardFace extends Picture {
  readonly id: string;
  readonly count: number;
  /** In place of the deck's. */
  readonly back?: Picture;
}

/** A card that is no part of the deck. */
export interface ExtraCard extends Picture {
  /** For its file, in any language: `red`. By default its number. */
  readonly id?: string;
  /** Like the deck's back, which it has by default. `kit.pdf` is single-sided, so play must not need it. */
  readonly back?: Picture;
}

/** Every front is the card's size plus the bleed on each side. */
export interface CardArt {
  readonly faces: readonly CardFace[];
  /** The card's size, with a blank border of `BACK_BORDER`. */
  readonly back: Picture;
  /** Printed after the deck. */
  readonly aids?: readonly ExtraCard[];
  /** Taken in turn to fill what is left of the last sheet, such as blanks to write on. */
  readonly spares?: readonly ExtraCard[];
}

export interface Piece extends Picture {
  /** For its file, in any language: `red`. By default its number in the group. */
  readonly id?: string;
  /** What a virtual tabletop shows, when the paper piece is a strip to fold. */
  readonly flat?: Art;
}

/** Pieces of one size that are cut out together. */
export interface PieceGroup {
  /** For the pieces' files, in any language: `pawn`. */
  readonly kind: string;
  readonly heading: string;
  readonly note: string;
  readonly pieces: readonly Piece[];
  /** The most in a row; by default as many as fit. */
  readonly columns?: number;
}

/** The panels of a tuck box, each the way up that its art is read. */
export interface BoxPlan extends KitRequest {
  /** The front and the back. */
  readonly face: Size;
  /** The two long sides, lying down: as wide as the box is tall. A small deck leaves them 8 mm high. */
  readonly side: Size;
  /** The lid and the bottom. */
  readonly end: Size;
}

export interface BoxArt {
  readonly front: Art;
  readonly back: Art;
  readonly side: Art;
  readonly end: Art;
  /** A fill for the panels and flaps, under the art. */
  readonly ground?: string;
  readonly alt: string;
}

/** What printing needs from a game: its art, in millimetres and unaware of paper. It has only the parts it needs. */
export interface Kit<T extends GameTypes = GameTypes> extends Look {
  readonly palette: Palette;
  /** The hue of the game's headings. */
  readonly hue: string;
  /** The game's mark, for the heads of sheets. */
  emblem(studio: Studio): Art;
  rules(studio: Studio, rules: T['rules'], request: KitRequest): Prose;
  readonly board?: BoardKit<T['rules']>;
  cards?(studio: Studio, rules: T['rules'], plan: CardPlan): CardArt;
  /** One of those faces alone, for an editor that would otherwise draw the whole deck at each key. */
  card?(studio: Studio, rules: T['rules'], plan: CardPlan, index: number): CardFace;
  /** The room is the most that one piece may take, for such as a score sheet. Without a board, the cell is 0. */
  pieces?(studio: Studio, rules: T['rules'], plan: BoardPlan): readonly PieceGroup[];
  /** For the deck. */
  box?(studio: Studio, rules: T['rules'], plan: BoxPlan): BoxArt;
  /** The playing area alone, for the web page, in the coordinates of the game's `Panel`. */
  scene?(studio: Studio, rules: T['rules'], players: number): Art;
  /** The game's setting with no words, about three times as wide as it is tall, for the app's first screen. */
  poster?(studio: Studio): Art;
  /** A player's figure alone, with no words, for the web page and reports. By default their plain shape. */
  pawn?(studio: Studio, pawn: Pawn): Art;
}
