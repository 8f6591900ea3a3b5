import type { GameTypes } from '../core/game.js';
import type { Art, Picture } from './art/art.js';
import type { Size } from './geometry.js';
import type { Prose } from './prose/blocks.js';
import type { Studio } from './studio.js';

export interface CardFace extends Picture {
  readonly id: string;
  readonly count: number;
}

export interface CardArt {
  /** Each is the card's size plus the bleed on every side. */
  readonly faces: readonly CardFace[];
  /** The card's size, with a blank border of `BACK_BORDER`. */
  readonly back: Picture;
}

/** Pieces of one size that are cut out together. */
export interface PieceGroup {
  readonly heading: string;
  readonly note: string;
  readonly pieces: readonly Picture[];
  /** The most in a row; by default as many as fit. */
  readonly columns?: number;
}

/** What a board is drawn for. */
export interface BoardPlan {
  /** The size of a cell, as the game measures it. */
  readonly cell: number;
  /** How many will play, when the user said. */
  readonly players?: number;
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

/** What printing needs from a game: its art, in millimetres and unaware of paper. */
export interface Kit<T extends GameTypes = GameTypes> {
  /** The hue of the game's headings. */
  readonly hue: string;
  readonly cells: CellSizes;
  /** Pure arithmetic, so that a board can be planned and refused before it is drawn. */
  boardSize(rules: T['rules'], cell: number): Size;
  board(studio: Studio, rules: T['rules'], plan: BoardPlan): Picture;
  cards?(studio: Studio, rules: T['rules'], size: Size, bleed: number): CardArt;
  /** `room` is the most that one piece may take, for pieces such as a score sheet that can use it. */
  pieces(studio: Studio, rules: T['rules'], plan: BoardPlan, room: Size): readonly PieceGroup[];
  rules(studio: Studio, rules: T['rules']): Prose;
  /** The playing area alone, for the web page, in the coordinates of the game's `Panel`. */
  scene(studio: Studio, rules: T['rules'], players: number): Art;
  /** The game's mark, for the heads of sheets. */
  emblem(studio: Studio): Art;
}
