import { tallySetback } from '../../../lab/feelings.js';
import type { Watcher } from '../../../lab/study.js';
import { bump, histogram, type Tally } from '../../../lab/tally.js';
import { cardType } from '../cards.js';
import type { GetTheKey } from '../game.js';
import { sameCell } from '../map/grid.js';
import { playerAt, type State, stepsToGo } from '../state.js';
import { stepsLeft } from './planning.js';

/** Counts the steps to go that players gain by moving and lose to rivals, and who ends the game hardly off their start. */
export function watchSetbacks(tally: Tally): Watcher<GetTheKey> {
  const shutOut = histogram(tally, 'shutOut');
  let gained = 0;
  let lost = 0;
  let before: State | undefined;
  return {
    see({ state, events }) {
      const was = before;
      before = state;
      if (was === undefined || !state.board) return;
      const first = events[0];
      if (first?.type === 'moved') gained += Math.max(0, stepsLeft(was, first.seat) - stepsLeft(state, first.seat));
      if (events.length < 2 || (first?.type === 'played' && cardType(first.card) === 'advance')) return;
      const isShield = first?.type === 'shielded';
      // A rival who only finds their nearest key gone has lost nothing to an effect.
      if (!isShield && !events.some(({ type }) => type === 'affected')) return;
      for (let seat = 0; seat < was.players.length; seat++) {
        const old = playerAt(was, seat);
        const now = playerAt(state, seat);
        if (seat === was.mover || (sameCell(old.cell, now.cell) && old.key === now.key && was.keys === state.keys))
          continue;
        const change = stepsLeft(state, seat) - stepsLeft(was, seat);
        // A shield gives back what a push took.
        lost += isShield ? Math.min(0, change) : Math.max(0, change);
      }
    },
    finish(state) {
      tallySetback(tally, gained, lost);
      if (state.phase !== 'over' || !state.board) return;
      for (const [seat, { start }] of state.players.entries()) {
        const whole = stepsToGo(state.rules, { cell: start, start, key: null }, state.keys);
        bump(shutOut, Number(whole - stepsLeft(state, seat) < whole / 4));
      }
    },
  };
}
