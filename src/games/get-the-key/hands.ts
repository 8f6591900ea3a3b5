import { withoutOne } from '../../core/lists.js';
import { err, ok, type Result } from '../../core/result.js';
import { type Card, cardOf } from './cards.js';
import { type Change, type Event, notDue, type Outcome, type Refusal } from './outcomes.js';
import { cardCost } from './rules.js';
import { cardsLacking, drawers, drawPileSize, nextDrawer, playerAt, type State, withPlayer } from './state.js';

/** Why a card is not among the unseen ones. */
export function whereabouts(state: State, card: Card): Refusal {
  const code = 'card-unavailable';
  if (state.discard.includes(card)) return { code, why: 'discarded', card };
  const seat = state.players.findIndex((player) => player.hand.includes(card));
  if (seat >= 0) return { code, why: 'held', card, seat };
  const inDeck = state.rules.deck.some((row) => row.count > 0 && cardOf(row.type, row.value) === card);
  return { code, why: inDeck ? 'no-copy-left' : 'not-in-deck', card };
}

/** Pays for a card and moves it from a hand to the discard pile. */
export function spendCard(
  state: State,
  seat: number,
  card: Card,
  cost = cardCost(state.rules, card),
): Result<State, Refusal> {
  const player = playerAt(state, seat);
  const open = state.hands === 'open';
  const rest = withoutOne(open ? player.hand : state.stock, card);
  if (rest === undefined) {
    const elsewhere = whereabouts(state, card);
    const known = !open || elsewhere.why === 'not-in-deck';
    return err(known ? elsewhere : { code: 'card-unavailable', why: 'not-held', card, seat });
  }
  if (player.held === 0) return err({ code: 'card-unavailable', why: 'empty-hand', seat });
  const energy = player.energy - cost;
  if (energy < 0) return err({ code: 'not-enough-energy', why: 'cost', card, seat });
  const paid = withPlayer(state, seat, { energy, held: player.held - 1, hand: open ? rest : player.hand });
  return ok({ ...paid, stock: open ? state.stock : rest, discard: [...state.discard, card] });
}

export function reshuffled(state: State): State {
  return { ...state, stock: [...state.stock, ...state.discard], discard: [] };
}

/** The discards become the draw pile at the moment a card is needed and there is none. */
function readyToDraw(state: State, events: Event[]): State {
  if (drawPileSize(state) > 0) return state;
  events.push({ type: 'reshuffled', count: state.discard.length });
  return reshuffled(state);
}

/** With open hands the game waits for each draw to be typed. */
export function awaitDraws(state: State): State {
  return nextDrawer(state) === undefined ? { ...state, phase: 'roll', newcomer: null } : { ...state, phase: 'draw' };
}

/** Everybody present draws back up, or a newcomer alone. Hidden draws are only counted. */
export function refill(before: State): Change {
  if (before.hands === 'open') return { state: awaitDraws(before), events: [] };
  const events: Event[] = [];
  let state = before;
  for (const seat of drawers(state)) {
    const count = cardsLacking(state, seat);
    for (let drawn = 0; drawn < count; drawn++) {
      state = withPlayer(readyToDraw(state, events), seat, { held: playerAt(state, seat).held + 1 });
    }
    if (count > 0) events.push({ type: 'refilled', seat, count });
  }
  return { state: { ...state, phase: 'roll' }, events };
}

export function draw(before: State, cards: readonly Card[]): Outcome {
  const seat = before.phase === 'draw' ? nextDrawer(before) : undefined;
  if (seat === undefined) return err(notDue('draw'));
  const room = cardsLacking(before, seat);
  if (cards.length > room) return err({ code: 'not-allowed', why: 'hand-too-large', seat, room });
  const events: Event[] = [];
  let state = before;
  for (const card of cards) {
    state = readyToDraw(state, events);
    const stock = withoutOne(state.stock, card);
    if (stock === undefined) return err(whereabouts(state, card));
    const { held, hand } = playerAt(state, seat);
    state = { ...withPlayer(state, seat, { held: held + 1, hand: [...hand, card] }), stock };
  }
  return ok({ state: awaitDraws(state), events: [...events, { type: 'drew', seat, cards }] });
}
