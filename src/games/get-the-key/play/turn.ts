import type { SeenDice } from '../../../core/dice.js';
import { presentFrom } from '../../../core/players/seating.js';
import { err, ok } from '../../../core/result.js';
import type { Action, Goal } from '../actions.js';
import { resolveRoll } from '../dice.js';
import { fireRules } from '../effects/house-rules.js';
import { type Cell, sameCell } from '../map/grid.js';
import { walkTowards, wayLength } from '../map/ways.js';
import { type Change, checkCell, type Event, notDue, type Outcome, type Refusal } from '../outcomes.js';
import { goalOf, keysOnMap, playerAt, type State } from '../state.js';
import { draftOf, draftPlayer, withPlayer } from './drafts.js';
import { refill } from './hands.js';

export function roll(before: State, dice: SeenDice): Outcome {
  if (before.phase !== 'roll') return err(notDue('roll'));
  const seat = before.mover;
  const { matches, energy, steps } = resolveRoll(before.rules, dice);
  const state = draftOf(before);
  draftPlayer(state, seat).energy += energy;
  state.phase = 'act';
  state.steps = steps;
  const events: Event[] = [{ type: 'rolled', seat, dice, matches, energy, steps }];
  if (state.rules.houseRules) fireRules(state, matches.length > 0 ? ['roll'] : ['roll', 'no-match'], null, events);
  return ok({ state, events });
}

export function move(before: State, cell: Cell): Outcome {
  if (before.phase !== 'act') return err(notDue('move'));
  const seat = before.mover;
  const player = playerAt(before, seat);
  if (player.cell === null) return err({ code: 'not-allowed', why: 'needs-board' });
  const refusal = checkCell(before.rules, cell);
  if (refusal) return err(refusal);
  const cost = wayLength(before.rules, player.cell, cell);
  if (cost > before.steps) return err({ code: 'too-far', why: 'steps', from: player.cell, cell });
  const state = draftOf(before);
  const mover = draftPlayer(state, seat);
  mover.cell = cell;
  state.steps -= cost;
  const events: Event[] = [{ type: 'moved', seat, cell, cost }];
  if (player.key !== null && sameCell(cell, player.start)) {
    state.phase = 'over';
    state.winners = [seat];
    events.push({ type: 'won', seat });
    return ok({ state, events });
  }
  const takesKey = player.key === null && keysOnMap(before).some((key) => sameCell(key, cell));
  if (takesKey) {
    mover.key = cell;
    events.push({ type: 'took-key', seat });
  }
  if (state.rules.houseRules) fireRules(state, takesKey ? ['key'] : [], cost > 0 ? cell : null, events);
  return ok({ state, events });
}

/** Moves as far as the steps go, towards the nearest key or the mover's start. */
export function head(state: State, goal: Goal): Outcome {
  if (state.phase !== 'act') return err(notDue('move'));
  const player = playerAt(state, state.mover);
  const to = goal === 'home' ? player.start : goalOf(state.rules, player, keysOnMap(state));
  if (player.cell === null) return err({ code: 'not-allowed', why: 'needs-board' });
  if (to === null) return err({ code: 'not-allowed', why: 'no-key-left' });
  if (goal === 'key' && player.key !== null) return err({ code: 'not-allowed', why: 'has-key' });
  return move(state, walkTowards(state.rules, player.cell, to, state.steps));
}

/** A move that is too long goes as far as it can on a cheapest way to the same cell. */
export function cutShort({ rules, steps }: State, refusal: Refusal): Action | undefined {
  if (refusal.why !== 'steps') return undefined;
  const cell = walkTowards(rules, refusal.from, refusal.cell, steps);
  return sameCell(cell, refusal.from) ? undefined : { type: 'move', cell };
}

/** Closes the turn in progress, has everybody draw back up, and hands the dice to `next`, so many seats on. */
export function passTurn(before: State, next: number, seats: number, events: Event[]): Change {
  const played = before.seatsPlayed + seats;
  const count = before.players.length;
  const state = draftOf(before);
  state.steps = 0;
  state.hasDiscarded = false;
  if (before.fired.length > 0) state.fired = [];
  if (before.phase === 'act') state.turns++;
  state.round += Math.floor(played / count);
  state.seatsPlayed = played % count;
  state.firstDrawer = before.mover;
  state.mover = next;
  return refill(state, events);
}

/** Hands the dice to the next player who is present and misses no turn. What follows from that is added to `events`. */
export function nextTurn(before: State, events: Event[]): Change {
  const count = before.players.length;
  let [state, seat, seats] = [before, before.mover, 0];
  for (;;) {
    const next = presentFrom(state.players, seat + 1);
    seats += (next - seat + count) % count;
    seat = next;
    if (!playerAt(state, seat).skips) return passTurn(state, seat, seats, events);
    state = withPlayer(state, seat, { skips: false });
    events.push({ type: 'skipped', seat });
  }
}

export function end(state: State): Outcome {
  if (state.phase !== 'act') return err(notDue('end'));
  return ok(nextTurn(state, [{ type: 'ended', seat: state.mover, stepsLost: state.steps }]));
}

/** Without a board the referee can't see a win, so it is told. */
export function declareWin(state: State, seat: number): Outcome {
  if (state.board) return err({ code: 'not-allowed', why: 'needs-no-board' });
  if (playerAt(state, seat).away) return err({ code: 'not-allowed', why: 'away', seat });
  return ok({ state: { ...state, phase: 'over', ties: [], winners: [seat] }, events: [{ type: 'won', seat }] });
}
