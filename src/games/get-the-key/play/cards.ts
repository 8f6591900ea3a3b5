import { at } from '../../../core/lists.js';
import { STRANGER, seatOf } from '../../../core/players/seating.js';
import { err, ok } from '../../../core/result.js';
import type { Play } from '../actions.js';
import { type Card, cardType } from '../cards.js';
import { asksOf, cardEffects, carryOut, refereedEffects } from '../effects/carry-out.js';
import type { Effect } from '../effects/effect.js';
import { sameCell } from '../map/grid.js';
import { type Event, notDue, type Outcome, type Refusal } from '../outcomes.js';
import { cardCost } from '../rules/rulebook.js';
import { playerAt, type State } from '../state.js';
import { draftOf } from './drafts.js';
import { spendCard } from './hands.js';

/** Why a card can't be played with what was named for it, or left out. */
function checkNamed(
  state: State,
  effects: readonly Effect[],
  play: Play,
  rival: number | undefined,
): Refusal | undefined {
  const { card } = play;
  const [code, asks] = ['not-allowed', asksOf(effects)] as const;
  if (asks.rival !== (rival !== undefined)) return { code, why: asks.rival ? 'needs-rival' : 'needless-rival', card };
  if ((asks.reach !== undefined) !== (play.from !== undefined && play.to !== undefined))
    return { code, why: asks.reach ? 'needs-cells' : 'needless-cells', card };
  if (rival === undefined) return undefined;
  if (rival < 0) return STRANGER;
  if (rival === state.mover) return { code, why: 'own-rival', card };
  return playerAt(state, rival).away ? { code, why: 'away', seat: rival } : undefined;
}

/** A card that can't be carried out is refused whole, and costs nothing. */
export function play(before: State, action: Play): Outcome {
  if (before.phase !== 'act') return err(notDue('play'));
  const { card, from, to } = action;
  const seat = before.mover;
  const effects = refereedEffects(before, card);
  const rival = action.rival === undefined ? undefined : seatOf(before.players, action.rival);
  const cost = cardCost(before.rules, card);
  const spent = spendCard(before, seat, card, cost);
  if (!spent.ok && spent.error.why === 'not-in-deck') return spent;
  const misnamed = checkNamed(before, effects, action, rival);
  if (misnamed) return err(misnamed);
  const state = spent.ok ? spent.value : draftOf(before);
  const events: Event[] = [{ type: 'played', seat, card, cost, left: playerAt(state, seat).energy }];
  const refusal = carryOut(state, effects, { seat, card, rival, from, to }, events);
  // Where several refusals fit, the earliest code is given.
  if (refusal && (spent.ok || refusal.code === 'not-allowed')) return err(refusal);
  return spent.ok ? ok({ state, events }) : spent;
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

export function shield(before: State, seat: number, card: Card): Outcome {
  const { push, rules } = before;
  if (push === null) return err({ code: 'wrong-phase', why: 'no-push' });
  if (seat === before.mover) return err({ code: 'not-allowed', why: 'own-push' });
  if (playerAt(before, seat).away) return err({ code: 'not-allowed', why: 'away', seat });
  if (!push.victims.includes(seat)) return err({ code: 'not-allowed', why: 'not-hit', seat });
  if (cardType(card) !== 'shield') return err({ code: 'not-allowed', why: 'not-a-shield', card });
  const cost = cardCost(rules, card);
  const spent = spendCard(before, seat, card, cost);
  if (!spent.ok) return spent;
  const state = spent.value;
  const events: Event[] = [{ type: 'shielded', seat, card, cost, left: playerAt(state, seat).energy }];
  carryOut(state, cardEffects(rules.deck, card), { seat, card }, events);
  return ok({ state, events });
}

/**
 * The people whose answer a bot's push waits for. It goes by what everybody can see, so the wait doesn't tell who holds a
 * shield.
 */
export function awaitedSeats(state: State): number[] {
  const { push, players, rules, stock, mover } = state;
  if (push === null || playerAt(state, mover).bot === null) return [];
  return push.victims.filter((seat) => {
    const { away, bot, held, energy, cell, hand } = playerAt(state, seat);
    if (away || bot !== null || held === 0 || push.passed.includes(seat) || sameCell(cell, at(push.origins, seat)))
      return false;
    const cards = state.hands === 'open' ? hand : [...stock, ...players.flatMap((player) => player.hand)];
    return cards.some((card) => cardType(card) === 'shield' && cardCost(rules, card) <= energy);
  });
}

export function pass(before: State, seat: number): Outcome {
  const { push } = before;
  if (push === null || !awaitedSeats(before).includes(seat)) return err({ code: 'wrong-phase', why: 'not-awaited' });
  const state = draftOf(before);
  state.push = { ...push, passed: [...push.passed, seat] };
  return ok({ state, events: [{ type: 'passed', seat }] });
}
