import type { Chance } from '../../../core/chance.js';
import { withOne, withoutOne } from '../../../core/lists.js';
import { err, ok, type Result } from '../../../core/result.js';
import type { Action } from '../actions.js';
import { type Card, cardOf } from '../cards.js';
import { type Change, type Event, notDue, type Outcome, type Refusal } from '../outcomes.js';
import { cardCost } from '../rules/rulebook.js';
import { cardsLacking, drawPileSize, knowsHand, nextDrawer, playerAt, type State } from '../state.js';
import { type Draft, draftOf, draftPlayer } from './drafts.js';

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
): Result<Draft, Refusal> {
  const player = playerAt(state, seat);
  const open = knowsHand(state, seat);
  const rest = withoutOne(open ? player.hand : state.stock, card);
  if (rest === undefined) {
    const elsewhere = whereabouts(state, card);
    const known = !open || elsewhere.why === 'not-in-deck';
    return err(known ? elsewhere : { code: 'card-unavailable', why: 'not-held', card, seat });
  }
  if (player.held === 0) return err({ code: 'card-unavailable', why: 'empty-hand', seat });
  const energy = player.energy - cost;
  if (energy < 0) return err({ code: 'not-enough-energy', why: 'cost', card, seat });
  const draft = draftOf(state);
  const payer = draftPlayer(draft, seat);
  payer.energy = energy;
  payer.held--;
  if (open) payer.hand = rest;
  else draft.stock = rest;
  draft.discard = withOne(state.discard, card);
  return ok(draft);
}

export function reshuffled(state: State): Draft {
  const draft = draftOf(state);
  draft.stock = state.stock.concat(state.discard);
  draft.discard = [];
  return draft;
}

/** The discards become the draw pile at the moment a card is needed and there is none. */
function readyToDraw(draft: Draft, events: Event[]): Draft {
  if (drawPileSize(draft) > 0) return draft;
  events.push({ type: 'reshuffled', count: draft.discard.length });
  return reshuffled(draft);
}

/** Unless hands are hidden, the game waits for each draw to be typed or dealt. */
export function awaitDraws(draft: Draft): State {
  draft.phase = nextDrawer(draft) === undefined ? 'roll' : 'draw';
  if (draft.phase === 'roll') draft.newcomer = null;
  return draft;
}

/** Everybody present draws back up, or a newcomer alone. Hidden draws are only counted. */
export function refill(before: State, events: Event[]): Change {
  let draft = draftOf(before);
  if (draft.hands !== 'hidden') return { state: awaitDraws(draft), events };
  for (let seat = nextDrawer(draft); seat !== undefined; seat = nextDrawer(draft)) {
    const count = cardsLacking(draft, seat);
    for (let drawn = 0; drawn < count; drawn++) {
      draft = readyToDraw(draft, events);
      draftPlayer(draft, seat).held++;
    }
    events.push({ type: 'refilled', seat, count });
  }
  draft.phase = 'roll';
  return { state: draft, events };
}

/** One card from the draw pile, or from the discards when they are about to become it. Each copy is as likely as any other. */
export function randomDraw({ stock, discard }: State, chance: Chance): Extract<Action, { type: 'draw' }> {
  return { type: 'draw', cards: [chance.pick(stock.length > 0 ? stock : discard)] };
}

/** All the cards that the seat due lacks, drawn one by one. */
export function wholeDraw(before: State, seat: number, chance: Chance): Action {
  const cards: Card[] = [];
  for (let state = before; cards.length < cardsLacking(before, seat); ) {
    const drawn = randomDraw(state, chance).cards;
    const step = draw(state, drawn);
    if (!step.ok) break;
    cards.push(...drawn);
    state = step.value.state;
  }
  return { type: 'draw', cards };
}

export function draw(before: State, cards: readonly Card[]): Outcome {
  const seat = before.phase === 'draw' ? nextDrawer(before) : undefined;
  if (seat === undefined) return err(notDue('draw'));
  const room = cardsLacking(before, seat);
  if (cards.length > room) return err({ code: 'not-allowed', why: 'hand-too-large', seat, room });
  const events: Event[] = [];
  let draft = draftOf(before);
  for (const card of cards) {
    draft = readyToDraw(draft, events);
    const stock = withoutOne(draft.stock, card);
    if (stock === undefined) return err(whereabouts(draft, card));
    draft.stock = stock;
    const drawer = draftPlayer(draft, seat);
    drawer.held++;
    drawer.hand = withOne(drawer.hand, card);
  }
  events.push({ type: 'drew', seat, cards });
  return ok({ state: awaitDraws(draft), events });
}
