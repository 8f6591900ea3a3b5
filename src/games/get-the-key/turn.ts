import type { Dice } from '../../core/dice.js';
import { at } from '../../core/lists.js';
import { err, ok } from '../../core/result.js';
import { presentFrom } from '../../core/seating.js';
import type { Goal } from './actions.js';
import { type Card, cardType, cardValue } from './cards.js';
import { resolveRoll } from './dice.js';
import { refill, spendCard } from './hands.js';
import { type Cell, sameCell, walkTowards, wayLength } from './map.js';
import { type Change, checkCell, type Event, notDue, type Outcome } from './outcomes.js';
import { type Landing, pushLanding } from './push.js';
import { cardCost } from './rules.js';
import { goalOf, keysOnMap, playerAt, type State, withPlayer } from './state.js';

export function roll(state: State, dice: Dice): Outcome {
  if (state.phase !== 'roll') return err(notDue('roll'));
  const seat = state.mover;
  const outcome = resolveRoll(state.rules, dice);
  const paid = withPlayer(state, seat, { energy: playerAt(state, seat).energy + outcome.energy });
  return ok({
    state: { ...paid, phase: 'act', steps: outcome.steps },
    events: [{ type: 'rolled', seat, dice, ...outcome }],
  });
}

export function landing(state: State, seat: number, from: Cell | null, amount: number): Landing | null {
  const { start, key } = playerAt(state, seat);
  return from && start && pushLanding(state.rules, { cell: from, start, key }, amount, keysOnMap(state));
}

function pushOthers(before: State, card: Card, events: Event[]): State {
  const origins = before.players.map((player) => player.cell);
  const amounts = before.players.map(({ away }, seat) => (away || seat === before.mover ? 0 : cardValue(card)));
  let state: State = { ...before, push: { card, origins, amounts } };
  for (const [seat, from] of origins.entries()) {
    const landed = amounts[seat] === 0 ? null : landing(before, seat, from, cardValue(card));
    if (from === null || landed === null) continue;
    state = withPlayer(state, seat, { cell: landed.to });
    events.push({ type: 'pushed', seat, from, ...landed });
  }
  return state;
}

export function play(before: State, card: Card): Outcome {
  if (before.phase !== 'act') return err(notDue('play'));
  const spent = spendCard(before, before.mover, card);
  if (!spent.ok) return spent;
  const state = spent.value;
  const events: Event[] = [{ type: 'played', seat: state.mover, card, cost: cardCost(state.rules, card) }];
  switch (cardType(card)) {
    case 'advance':
      return ok({ state: { ...state, steps: state.steps + cardValue(card) }, events });
    case 'push':
      return ok({ state: pushOthers(state, card, events), events });
    case 'shield':
    case 'special':
      return ok({ state, events });
  }
}

export function discard(before: State, card: Card): Outcome {
  if (before.phase !== 'act') return err(notDue('discard'));
  if (before.rules.discard === 'off') return err({ code: 'not-allowed', why: 'no-discard' });
  if (before.hasDiscarded) return err({ code: 'not-allowed', why: 'has-discarded' });
  const spent = spendCard(before, before.mover, card, 0);
  if (!spent.ok) return spent;
  return ok({
    state: { ...spent.value, hasDiscarded: true },
    events: [{ type: 'discarded', seat: before.mover, card }],
  });
}

/** Works the push out again from where the player stood, less all their shields so far. */
export function shield(before: State, seat: number, card: Card): Outcome {
  const { push } = before;
  if (push === null) return err({ code: 'wrong-phase', why: 'no-push' });
  if (seat === before.mover) return err({ code: 'not-allowed', why: 'own-push' });
  if (playerAt(before, seat).away) return err({ code: 'not-allowed', why: 'away', seat });
  if (cardType(card) !== 'shield') return err({ code: 'not-allowed', why: 'not-a-shield', card });
  const spent = spendCard(before, seat, card);
  if (!spent.ok) return spent;
  const amount = Math.max(0, at(push.amounts, seat) - cardValue(card));
  const cell = landing(before, seat, at(push.origins, seat), amount)?.to ?? null;
  return ok({
    state: { ...withPlayer(spent.value, seat, { cell }), push: { ...push, amounts: push.amounts.with(seat, amount) } },
    events: [{ type: 'shielded', seat, card, cost: cardCost(before.rules, card), amount, cell }],
  });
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
  const takesKey = player.key === null && keysOnMap(before).some((key) => sameCell(key, cell));
  const state = {
    ...withPlayer(before, seat, { cell, key: takesKey ? cell : player.key }),
    steps: before.steps - cost,
  };
  const moved: Event = { type: 'moved', seat, cell, cost };
  if (takesKey) return ok({ state, events: [moved, { type: 'took-key', seat }] });
  if (player.key === null || !sameCell(cell, player.start)) return ok({ state, events: [moved] });
  return ok({ state: { ...state, phase: 'over' }, events: [moved, { type: 'won', seat }] });
}

/** Moves as far as the steps go, towards the nearest key or the mover's start. */
export function head(state: State, goal: Goal): Outcome {
  if (state.phase !== 'act') return err(notDue('move'));
  const player = playerAt(state, state.mover);
  const to = goal === 'home' ? player.start : goalOf(state.rules, player, keysOnMap(state));
  if (player.cell === null || to === null) return err({ code: 'not-allowed', why: 'needs-board' });
  if (goal === 'key' && player.key !== null) return err({ code: 'not-allowed', why: 'has-key' });
  return move(state, walkTowards(state.rules, player.cell, to, state.steps));
}

/** Closes the turn in progress, has everybody draw back up, and hands the dice to `next`, so many seats on. */
export function passTurn(state: State, next: number, seats = 1): Change {
  const played = state.seatsPlayed + seats;
  const count = state.players.length;
  return refill({
    ...state,
    steps: 0,
    hasDiscarded: false,
    turns: state.turns + (state.phase === 'act' ? 1 : 0),
    round: state.round + Math.floor(played / count),
    seatsPlayed: played % count,
    firstDrawer: state.mover,
    mover: next,
  });
}

/** Hands the dice to the next player who is present. */
export function nextTurn(state: State): Change {
  const { players, mover } = state;
  const next = presentFrom(players, mover + 1);
  return passTurn(state, next, (next - mover + players.length) % players.length);
}

export function end(before: State): Outcome {
  if (before.phase !== 'act') return err(notDue('end'));
  const { state, events } = nextTurn(before);
  return ok({ state, events: [{ type: 'ended', seat: before.mover, stepsLost: before.steps }, ...events] });
}

/** Without a board the referee can't see a win, so it is told. */
export function declareWin(state: State, seat: number): Outcome {
  if (state.board) return err({ code: 'not-allowed', why: 'needs-no-board' });
  if (playerAt(state, seat).away) return err({ code: 'not-allowed', why: 'away', seat });
  return ok({ state: { ...state, phase: 'over', ties: [], mover: seat }, events: [{ type: 'won', seat }] });
}
