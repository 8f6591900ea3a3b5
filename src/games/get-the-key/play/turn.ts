import type { SeenDice } from '../../../core/dice.js';
import { at } from '../../../core/lists.js';
import { presentFrom } from '../../../core/players/seating.js';
import { err, ok } from '../../../core/result.js';
import type { Action, Goal } from '../actions.js';
import { type Card, cardType, cardValue } from '../cards.js';
import { resolveRoll } from '../dice.js';
import { type Cell, sameCell } from '../map/grid.js';
import { walkTowards, wayLength } from '../map/ways.js';
import { type Change, checkCell, type Event, notDue, type Outcome, type Refusal } from '../outcomes.js';
import { cardCost } from '../rules/rulebook.js';
import { goalOf, keysOnMap, playerAt, type State } from '../state.js';
import { type Draft, draftOf, draftPlayer } from './drafts.js';
import { refill, spendCard } from './hands.js';
import { type Landing, pushLanding } from './push.js';

export function roll(before: State, dice: SeenDice): Outcome {
  if (before.phase !== 'roll') return err(notDue('roll'));
  const seat = before.mover;
  const { matches, energy, steps } = resolveRoll(before.rules, dice);
  const state = draftOf(before);
  draftPlayer(state, seat).energy += energy;
  state.phase = 'act';
  state.steps = steps;
  return ok({ state, events: [{ type: 'rolled', seat, dice, matches, energy, steps }] });
}

function landing(state: State, seat: number, from: Cell | null, amount: number): Landing | null {
  const { start, key } = playerAt(state, seat);
  return from && start && pushLanding(state.rules, { cell: from, start, key }, amount, keysOnMap(state));
}

function pushOthers(draft: Draft, card: Card, events: Event[]): void {
  const origins = draft.players.map((player) => player.cell);
  const amounts = draft.players.map(({ away }, seat) => (away || seat === draft.mover ? 0 : cardValue(card)));
  draft.push = { card, origins, amounts };
  for (let seat = 0; seat < origins.length; seat++) {
    const from = at(origins, seat);
    const landed = amounts[seat] === 0 ? null : landing(draft, seat, from, cardValue(card));
    if (from === null || landed === null) continue;
    draftPlayer(draft, seat).cell = landed.to;
    events.push({ type: 'pushed', seat, from, to: landed.to, stop: landed.stop });
  }
}

export function play(before: State, card: Card): Outcome {
  if (before.phase !== 'act') return err(notDue('play'));
  const cost = cardCost(before.rules, card);
  const spent = spendCard(before, before.mover, card, cost);
  if (!spent.ok) return spent;
  const state = spent.value;
  const events: Event[] = [{ type: 'played', seat: state.mover, card, cost }];
  if (cardType(card) === 'advance') state.steps += cardValue(card);
  else if (cardType(card) === 'push') pushOthers(state, card, events);
  return ok({ state, events });
}

export function discard(before: State, card: Card): Outcome {
  if (before.phase !== 'act') return err(notDue('discard'));
  if (before.rules.discard === 'off') return err({ code: 'not-allowed', why: 'no-discard' });
  if (before.hasDiscarded) return err({ code: 'not-allowed', why: 'has-discarded' });
  const spent = spendCard(before, before.mover, card, 0);
  if (!spent.ok) return spent;
  spent.value.hasDiscarded = true;
  return ok({ state: spent.value, events: [{ type: 'discarded', seat: before.mover, card }] });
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
  const state = spent.value;
  draftPlayer(state, seat).cell = cell;
  state.push = { card: push.card, origins: push.origins, amounts: push.amounts.with(seat, amount) };
  return ok({ state, events: [{ type: 'shielded', seat, card, cost: cardCost(before.rules, card), amount, cell }] });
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
  if (player.key === null && keysOnMap(before).some((key) => sameCell(key, cell))) {
    mover.key = cell;
    events.push({ type: 'took-key', seat });
  } else if (player.key !== null && sameCell(cell, player.start)) {
    state.phase = 'over';
    events.push({ type: 'won', seat });
  }
  return ok({ state, events });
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
  if (before.phase === 'act') state.turns++;
  state.round += Math.floor(played / count);
  state.seatsPlayed = played % count;
  state.firstDrawer = before.mover;
  state.mover = next;
  return refill(state, events);
}

/** Hands the dice to the next player who is present. What follows from that is added to `events`. */
export function nextTurn(state: State, events: Event[]): Change {
  const { players, mover } = state;
  const next = presentFrom(players, mover + 1);
  return passTurn(state, next, (next - mover + players.length) % players.length, events);
}

export function end(state: State): Outcome {
  if (state.phase !== 'act') return err(notDue('end'));
  return ok(nextTurn(state, [{ type: 'ended', seat: state.mover, stepsLost: state.steps }]));
}

/** Without a board the referee can't see a win, so it is told. */
export function declareWin(state: State, seat: number): Outcome {
  if (state.board) return err({ code: 'not-allowed', why: 'needs-no-board' });
  if (playerAt(state, seat).away) return err({ code: 'not-allowed', why: 'away', seat });
  return ok({ state: { ...state, phase: 'over', ties: [], mover: seat }, events: [{ type: 'won', seat }] });
}
