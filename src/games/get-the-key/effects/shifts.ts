// Where a card may move a key to.
import { counted } from '../../../core/words/phrases.js';
import { type Cell, onMap, sameCell } from '../map/grid.js';
import { isStartCell, keyholes } from '../map/places.js';
import { cellsApart, cellsAround, isRock } from '../map/ways.js';
import { keysOnMap, type State } from '../state.js';
import type { Obstacle } from './effect.js';

type Sentence = (name: string, cell: string, effect: { readonly amount: number }) => string;

export const SHIFT_REASONS = {
  'no-key': (_, cell) => `No key lies on ${cell}.`,
  'off-map': (_, cell) => `${cell} is off the map.`,
  rock: (_, cell) => `${cell} is a rock.`,
  unmoved: (_, cell) => `The key is already on ${cell}. Choose another cell.`,
  'start-row': (_, cell) => `A key can't go to ${cell}, or anywhere in the top or bottom row.`,
  start: (name, cell) => `A key can't go to ${cell}, which is ${name}'s start.`,
  keyhole: (_, cell) => `A key can't go to ${cell}, which is a keyhole.`,
  taken: (_, cell) => `A key can't go to ${cell}, where another key lies or was picked up.`,
  far: (_, cell, { amount }) => `${cell} is too far: the card moves a key at most ${counted(amount, 'cell')}.`,
} satisfies Record<string, Sentence>;

function barred(state: State, from: Cell, to: Cell, reach: number): keyof typeof SHIFT_REASONS | undefined {
  const { rules, players, keys } = state;
  const isThere = (cell: Cell | null): boolean => sameCell(cell, to);
  if (!onMap(rules, to)) return 'off-map';
  if (isRock(rules, to)) return 'rock';
  if (isThere(from)) return 'unmoved';
  if (isStartCell(rules, to)) return 'start-row';
  if (players.some(({ start }) => isThere(start))) return 'start';
  if (keys.some(isThere)) return 'taken';
  if (keyholes(rules).some(isThere)) return 'keyhole';
  return cellsApart(rules, from, to) > reach ? 'far' : undefined;
}

export function shiftObstacle(state: State, from: Cell, to: Cell, reach: number): Obstacle | undefined {
  if (!keysOnMap(state).some((key) => sameCell(key, from))) return { code: 'bad-cell', reason: 'no-key', cell: from };
  const reason = barred(state, from, to, reach);
  const seat = state.players.findIndex(({ start }) => sameCell(start, to));
  return reason && { code: 'bad-cell', reason, cell: to, ...(seat >= 0 && { seat }) };
}

/** Each key with each cell that it could go to. A carried key is among them, since the same card may drop it first. */
export function possibleShifts(state: State, reach: number): { readonly from: Cell; readonly to: Cell }[] {
  return state.keys.flatMap((from) =>
    cellsAround(state.rules, from, reach).flatMap((to) => (barred(state, from, to, reach) ? [] : [{ from, to }])),
  );
}
