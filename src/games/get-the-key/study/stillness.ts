import type { Watcher } from '../../../lab/study.js';
import { bump, type Histogram } from '../../../lab/tally.js';
import type { GetTheKey } from '../game.js';
import { sameCell } from '../map/grid.js';
import type { State } from '../state.js';

/**
 * Counts each turn under 1 if no pawn moved in it, and otherwise under 0. A push that is shielded in full moves
 * nobody, and a walk that ends where it began is still a move. Without a board nothing is counted.
 */
export function watchStillness(counts: Histogram): Watcher<GetTheKey> {
  let atRoll: State['players'] | undefined;
  let hasWalked = false;
  const closeTurn = ({ players }: State): void => {
    if (atRoll === undefined) return;
    const isStill = !hasWalked && atRoll.every(({ cell }, seat) => cell && sameCell(cell, players[seat]?.cell ?? null));
    bump(counts, Number(isStill));
  };
  return {
    see({ state, events }) {
      const first = events[0];
      if (first?.type === 'moved') hasWalked ||= first.cost > 0;
      else if (first?.type === 'rolled' && state.board) {
        closeTurn(state);
        atRoll = state.players;
        hasWalked = false;
      }
    },
    finish: closeTurn,
  };
}
