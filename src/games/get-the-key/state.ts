import type { Hands } from '../../core/game.js';
import { at, seatsFrom } from '../../core/lists.js';
import type { Card } from './cards.js';
import { type Cell, distance, keyCells, sameCell } from './map.js';
import type { Rules } from './rules.js';

export type Phase = 'order' | 'place' | 'draw' | 'roll' | 'act' | 'over';

export interface Player {
  readonly name: string;
  readonly energy: number;
  /** Null until placed, and always without a board. */
  readonly start: Cell | null;
  readonly cell: Cell | null;
  /** The cell that the carried key came from. */
  readonly key: Cell | null;
  /** How many cards are in the hand. */
  readonly held: number;
  /** Which cards, when hands are open; otherwise empty. */
  readonly hand: readonly Card[];
}

/** The latest push, kept while shields may still answer it. */
export interface Push {
  readonly card: Card;
  /** By seat: where each player stood before it. */
  readonly origins: readonly (Cell | null)[];
  /** By seat: how much of it is left after that player's shields. */
  readonly amounts: readonly number[];
}

export interface State {
  readonly rules: Rules;
  readonly hands: Hands;
  readonly board: boolean;
  readonly phase: Phase;
  /** In turn order. A seat is an index into this list. */
  readonly players: readonly Player[];
  /** Groups of seats still tied for turn order, highest first. */
  readonly ties: readonly (readonly number[])[];
  /** Nothing has happened yet, so the roll for order may still be typed. */
  readonly untouched: boolean;
  /** Whose turn it is, or comes once everybody has drawn. At the end, the winner. */
  readonly mover: number;
  /** The seat at which drawing starts. */
  readonly firstDrawer: number;
  /** Turns ended so far. */
  readonly turns: number;
  readonly steps: number;
  /** Cards that the referee has not seen: the draw pile, and hidden hands. */
  readonly stock: readonly Card[];
  readonly discard: readonly Card[];
  readonly push: Push | null;
}

export function playerAt(state: State, seat: number): Player {
  return at(state.players, seat);
}

export function namesOf(state: State): string[] {
  return state.players.map((player) => player.name);
}

export function withPlayer(state: State, seat: number, change: Partial<Player>): State {
  return { ...state, players: state.players.with(seat, { ...playerAt(state, seat), ...change }) };
}

/** The cells that still hold a key. */
export function keysOnMap(state: Pick<State, 'rules' | 'board'> & { players: readonly Pick<Player, 'key'>[] }): Cell[] {
  if (!state.board) return [];
  const cells = keyCells(state.rules, state.players.length);
  return cells.filter((cell) => !state.players.some((player) => sameCell(player.key, cell)));
}

/** Where a player is heading: home with a key, otherwise the nearest key. */
export function goalOf(player: Pick<Player, 'cell' | 'start' | 'key'>, keys: readonly Cell[]): Cell | null {
  const { cell } = player;
  if (cell === null) return null;
  if (player.key !== null) return player.start;
  return keys.reduce<Cell | null>(
    (best, key) => (best && distance(cell, best) <= distance(cell, key) ? best : key),
    null,
  );
}

export function drawPileSize(state: State): number {
  return state.players.reduce((size, player) => size - player.held + player.hand.length, state.stock.length);
}

export function cardsLacking(state: State, seat: number): number {
  return state.rules.handSize - playerAt(state, seat).held;
}

export function nextDrawer(state: State): number | undefined {
  return seatsFrom(state.firstDrawer, state.players.length).find((seat) => cardsLacking(state, seat) > 0);
}

/** The seat that must place, draw, roll or act; null while order is tied and after a win. */
export function dueSeat(state: State): number | null {
  switch (state.phase) {
    case 'order':
    case 'over':
      return null;
    case 'place':
      return state.players.findIndex((player) => player.start === null);
    case 'draw':
      return nextDrawer(state) ?? null;
    case 'roll':
    case 'act':
      return state.mover;
  }
}

/** A round is one turn each. */
export function roundOf(state: State): number {
  return Math.floor(state.turns / state.players.length) + 1;
}
