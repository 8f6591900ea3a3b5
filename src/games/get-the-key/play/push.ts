import { counted } from '../../../core/words/phrases.js';
import { type Cell, sameCell } from '../map/grid.js';
import { isRock, stepTowards } from '../map/ways.js';
import type { Rules } from '../rules/declarations.js';
import { keysOnMap, playerAt, type State } from '../state.js';

/** What a push needs to know of a player. */
export interface Pushed {
  readonly cell: Cell;
  readonly start: Cell;
  readonly key: Cell | null;
}

export interface Landing {
  readonly to: Cell;
  /** What cut the push short, if anything did. */
  readonly stop: 'anchor' | 'rock' | 'key' | 'home' | null;
}

/** The start cell, or the cell that a carried key came from. */
function anchorOf(player: Pushed): Cell {
  return player.key ?? player.start;
}

/** Where a push of `amount` leaves a player, given the cells that still hold keys. */
export function pushLanding(rules: Rules, player: Pushed, amount: number, keys: readonly Cell[]): Landing {
  const anchor = anchorOf(player);
  // Ruling: a push never hands anyone a key or the win.
  const isPrize = (cell: Cell): boolean =>
    player.key === null ? keys.some((key) => sameCell(key, cell)) : sameCell(player.start, cell);
  let cell = player.cell;
  let to = cell;
  let stop: Landing['stop'] = null;
  for (let step = 0; step < amount; step++) {
    const next: Cell =
      rules.push === 'hexes' ? stepTowards(rules, cell, anchor) : [cell[0] + Math.sign(anchor[0] - cell[0]), cell[1]];
    if (sameCell(next, cell) || isRock(rules, next)) {
      stop = sameCell(next, cell) ? 'anchor' : 'rock';
      break;
    }
    cell = next;
    if (!isPrize(cell)) to = cell;
  }
  return { to, stop: to === cell ? stop : player.key === null ? 'key' : 'home' };
}

/** The same for a seat whose pawn a push found on `from`. Null without the board. */
export function landingOf(state: State, seat: number, from: Cell | null, amount: number): Landing | null {
  const { start, key } = playerAt(state, seat);
  // The keys on the map stop only a player who has none.
  return from && start && pushLanding(state.rules, { cell: from, start, key }, amount, key ? [] : keysOnMap(state));
}

export function pushUnits(rules: Rules, amount: number): string {
  return rules.push === 'hexes' ? counted(amount, 'hex', 'hexes') : counted(amount, 'column');
}
