import { at, withoutOne } from '../../core/lists.js';
import type { Seated } from '../../core/players/seating.js';
import { type Card, sortedCards } from './cards.js';
import { type Cell, sameCell } from './map/grid.js';
import { wayLength } from './map/ways.js';
import type { Rules } from './rules/declarations.js';

export type Hands = 'hidden' | 'open' | 'dealt';
export type Phase = 'order' | 'place' | 'draw' | 'roll' | 'act' | 'over';

/** How the table wants the game refereed. */
export interface TableSettings {
  /** Whether draws are only counted (the default), typed, or dealt by the referee and kept secret. */
  readonly hands?: Hands;
  /** False leaves positions to the table. */
  readonly board?: boolean;
}

export interface Player extends Seated {
  readonly energy: number;
  /** Null until placed, and always without a board. */
  readonly start: Cell | null;
  readonly cell: Cell | null;
  /** The cell that the carried key came from. */
  readonly key: Cell | null;
  /** Whether they miss their next turn. */
  readonly skips: boolean;
  /** How many cards are in the hand. */
  readonly held: number;
  /** Which cards, unless hands are hidden, or this is somebody else's view of a dealt one. */
  readonly hand: readonly Card[];
}

/** The latest push, kept while shields may still answer it. */
export interface Push {
  readonly card: Card;
  /** How far it goes against no shield. */
  readonly size: number;
  /** The seats that it hits. Only they may shield. */
  readonly victims: readonly number[];
  /** The seats that have declined to shield against a bot. */
  readonly passed: readonly number[];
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
  /** Whose turn it is, or comes once everybody has drawn. */
  readonly mover: number;
  /** Seats. Empty until the game is over. */
  readonly winners: readonly number[];
  /** For each key in the game: the cell on which it lies, or from which it was last picked up. */
  readonly keys: readonly Cell[];
  /** The seat at which drawing starts. */
  readonly firstDrawer: number;
  /** The seat of a late arrival who has yet to place or draw. Nobody else draws meanwhile. */
  readonly newcomer: number | null;
  /** From 1. A round is one turn each. */
  readonly round: number;
  /** Seats that have had their turn in this round, or were passed over. */
  readonly seatsPlayed: number;
  /** Turns ended so far. */
  readonly turns: number;
  readonly steps: number;
  /** Whether this turn's free discard is used. */
  readonly hasDiscarded: boolean;
  /** The house rules of marked cells that have fired in this turn, by their place in the list. */
  readonly fired: readonly number[];
  /** Cards that the referee has not seen: the draw pile, and hidden hands. */
  readonly stock: readonly Card[];
  readonly discard: readonly Card[];
  readonly push: Push | null;
}

export function playerAt(state: State, seat: number): Player {
  // Reading it here lets V8 see that only lists of players come this way.
  return state.players[seat] ?? at(state.players, seat);
}

export function namesOf(state: State): string[] {
  return state.players.map((player) => player.name);
}

/** The cells that still hold a key. */
export function keysOnMap({ keys, players }: State): readonly Cell[] {
  // Bots ask at nearly every move, so this makes no function, and no list until a key is taken.
  let left = keys;
  for (const { key } of players) {
    if (key === null) continue;
    for (const cell of left) if (sameCell(key, cell)) left = withoutOne(left, cell) ?? left;
  }
  return left;
}

/** Where a player is heading: home with a key, otherwise the nearest key. */
export function goalOf(
  rules: Rules,
  player: Pick<Player, 'cell' | 'start' | 'key'>,
  keys: readonly Cell[],
): Cell | null {
  const { cell } = player;
  if (cell === null) return null;
  if (player.key !== null) return player.start;
  let nearest: Cell | null = null;
  let least = Number.POSITIVE_INFINITY;
  for (const key of keys) {
    const steps = wayLength(rules, cell, key);
    if (nearest !== null && steps >= least) continue;
    nearest = key;
    least = steps;
  }
  return nearest;
}

/** The cheapest way home with a key, or else by way of any key on the map. Infinite with no key to fetch. */
export function stepsToGo(
  rules: Rules,
  { cell, start, key }: Pick<Player, 'cell' | 'start' | 'key'>,
  keys: readonly Cell[],
): number {
  let least = Number.POSITIVE_INFINITY;
  if (cell === null || start === null) return least;
  if (key !== null) return wayLength(rules, cell, start);
  for (const goal of keys) least = Math.min(least, wayLength(rules, cell, goal) + wayLength(rules, goal, start));
  return least;
}

/** By seat; undefined for a player who is away. */
export function everybodysStepsToGo(state: State): (number | undefined)[] {
  const keys = keysOnMap(state);
  return state.players.map((player) => (player.away ? undefined : stepsToGo(state.rules, player, keys)));
}

export function drawPileSize(state: State): number {
  return state.players.reduce((size, player) => size - player.held + player.hand.length, state.stock.length);
}

export function cardsLacking(state: State, seat: number): number {
  const { away, held } = playerAt(state, seat);
  return away ? 0 : state.rules.handSize - held;
}

/** The first seat that has yet to draw back up. */
export function nextDrawer(state: State): number | undefined {
  const { newcomer, firstDrawer, players } = state;
  if (newcomer !== null) return cardsLacking(state, newcomer) > 0 ? newcomer : undefined;
  for (let offset = 0; offset < players.length; offset++) {
    const seat = (firstDrawer + offset) % players.length;
    if (cardsLacking(state, seat) > 0) return seat;
  }
  return undefined;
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

export function knowsHand(state: State, seat: number): boolean {
  const { hand, held } = playerAt(state, seat);
  return state.hands === 'open' || (state.hands === 'dealt' && hand.length === held);
}

/** The game with all that one seat can't see left out: other hands are only counted, and the unseen cards are in no order. */
export function seenBy(state: State, seat: number): State {
  const others = state.players.flatMap(({ hand }, other) => (other === seat ? [] : hand));
  const players = state.players.map((player, other) => (other === seat ? player : { ...player, hand: [] }));
  return { ...state, players, stock: sortedCards([...state.stock, ...others]) };
}

export function mayDiscard({ rules, phase, hasDiscarded }: State): boolean {
  return rules.discard === 'one' && phase === 'act' && !hasDiscarded;
}
