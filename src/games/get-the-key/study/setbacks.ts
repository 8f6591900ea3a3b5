import { tallySetback } from '../../../lab/feelings.js';
import type { Watcher } from '../../../lab/study.js';
import { bump, histogram, type Tally } from '../../../lab/tally.js';
import type { GetTheKey } from '../game.js';
import { type State, stepsToGo } from '../state.js';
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
      for (const event of events) {
        if (event.type === 'moved') gained += Math.max(0, stepsLeft(was, event.seat) - stepsLeft(state, event.seat));
      }
      if (events.length < 2) return;
      // A rival who only finds their nearest key gone has lost nothing to an effect. A shield gives back what a push took.
      for (let seat = 0; seat < was.players.length; seat++) {
        const [old, now] = [was.players[seat], state.players[seat]];
        if (seat === was.mover || (old?.cell === now?.cell && old?.key === now?.key && was.keys === state.keys))
          continue;
        const change = stepsLeft(state, seat) - stepsLeft(was, seat);
        if (events[0]?.type === 'shielded') lost += Math.min(0, change);
        else if (events.some(({ type }) => type === 'affected')) lost += Math.max(0, change);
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
