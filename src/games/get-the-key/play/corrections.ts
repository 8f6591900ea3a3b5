import { withoutOne } from '../../../core/lists.js';
import { winningSeats } from '../../../core/players/seating.js';
import { err, map, ok, type Result } from '../../../core/result.js';
import type { Correction } from '../actions.js';
import type { Card } from '../cards.js';
import { type Cell, sameCell } from '../map/grid.js';
import { checkCell, type Event, notDue, type Outcome, type Refusal } from '../outcomes.js';
import { drawPileSize, keysOnMap, playerAt, type State } from '../state.js';
import { draftOf, withPlayer } from './drafts.js';
import { awaitDraws, reshuffled, whereabouts } from './hands.js';
import { checkStart, continueSetup } from './setup.js';
import { passTurn } from './turn.js';

type Corrected = Result<State, Refusal>;

function setCell(state: State, seat: number, cell: Cell): Corrected {
  if (playerAt(state, seat).start === null) return err(notDue('set-cell'));
  const refusal = checkCell(state.rules, cell);
  return refusal ? err(refusal) : ok(withPlayer(state, seat, { cell }));
}

function setStart(state: State, seat: number, start: Cell): Corrected {
  const refusal = checkStart(state, seat, start);
  if (refusal) return err(refusal);
  const { cell } = playerAt(state, seat);
  // Before the first roll a pawn stands on its start, so the two move together.
  const unmoved = state.turns === 0 && state.phase !== 'act' && sameCell(cell, playerAt(state, seat).start);
  const changed = withPlayer(state, seat, { start, cell: unmoved ? start : (cell ?? start) });
  return ok(state.phase === 'place' ? continueSetup(changed) : changed);
}

function setKey(state: State, seat: number, cell: Cell | null): Corrected {
  if (playerAt(state, seat).start === null) return err(notDue('set-key'));
  if (cell !== null) {
    const carrier = state.players.findIndex((player, other) => other !== seat && sameCell(player.key, cell));
    if (carrier >= 0) return err({ code: 'not-allowed', why: 'key-carried', seat: carrier, cell });
    const inUse = state.keys.some((key) => sameCell(key, cell));
    if (!inUse) return err({ code: 'bad-cell', why: 'not-a-key', cell });
  }
  return ok(withPlayer(state, seat, { key: cell }));
}

function setKeyCell(state: State, from: Cell, to: Cell): Corrected {
  if (!keysOnMap(state).some((key) => sameCell(key, from)))
    return err({ code: 'bad-cell', why: 'no-key-there', cell: from });
  const refusal = checkCell(state.rules, to);
  if (refusal) return err(refusal);
  if (!sameCell(from, to) && state.keys.some((key) => sameCell(key, to)))
    return err({ code: 'bad-cell', why: 'key-there', cell: to });
  return ok({ ...state, keys: state.keys.map((key) => (sameCell(key, from) ? to : key)) });
}

/** Takes a card from among the unseen ones, or else out of the discard pile. */
function takeLoose(state: State, card: Card): Corrected {
  const stock = withoutOne(state.stock, card);
  if (stock) return ok({ ...state, stock });
  const discard = withoutOne(state.discard, card);
  return discard ? ok({ ...state, discard }) : err(whereabouts(state, card));
}

/** Takes a card from among the unseen ones, or else from the open hand that must have played it. */
function takeUnplayed(state: State, card: Card): Corrected {
  const stock = withoutOne(state.stock, card);
  if (stock) return ok({ ...state, stock });
  for (const [seat, player] of state.players.entries()) {
    const hand = withoutOne(player.hand, card);
    if (hand) return ok(withPlayer(state, seat, { hand, held: hand.length }));
  }
  return err(whereabouts(state, card));
}

function takeAll(state: State, cards: readonly Card[], take: (state: State, card: Card) => Corrected): Corrected {
  return cards.reduce<Corrected>((result, card) => (result.ok ? take(result.value, card) : result), ok(state));
}

/** Hidden hands must still be coverable by the cards nobody has seen. */
function withCardsSettled(state: State): Corrected {
  const missing = -drawPileSize(state);
  if (missing > 0) return err({ code: 'not-allowed', why: 'cards-short', missing });
  return ok(state.phase === 'draw' ? awaitDraws(draftOf(state)) : state);
}

function setHand(state: State, seat: number, cards: readonly Card[]): Corrected {
  const room = state.rules.handSize;
  if (cards.length > room) return err({ code: 'not-allowed', why: 'hand-too-large', seat, room });
  const emptied = { ...withPlayer(state, seat, { hand: [] }), stock: [...state.stock, ...playerAt(state, seat).hand] };
  const taken = takeAll(emptied, cards, takeLoose);
  if (!taken.ok) return taken;
  if (state.hands === 'open')
    return withCardsSettled(withPlayer(taken.value, seat, { hand: cards, held: cards.length }));
  // Hidden draws are never typed, so a list would soon be wrong: only the count is kept.
  const counted = withPlayer(taken.value, seat, { held: cards.length });
  return withCardsSettled({ ...counted, stock: [...counted.stock, ...cards] });
}

/** Only a hidden hand can be corrected by a count, unless it is empty. */
function setHeld(state: State, seat: number, held: number): Corrected {
  if (held === 0) return setHand(state, seat, []);
  if (state.hands === 'open') return err({ code: 'not-allowed', why: 'needs-cards' });
  const room = state.rules.handSize;
  if (held > room) return err({ code: 'not-allowed', why: 'hand-too-large', seat, room });
  return withCardsSettled(withPlayer(state, seat, { held }));
}

function setDiscard(state: State, cards: readonly Card[]): Corrected {
  const taken = takeAll(reshuffled(state), cards, takeUnplayed);
  return taken.ok ? withCardsSettled({ ...taken.value, discard: cards }) : taken;
}

function corrected(state: State, correction: Correction, seat: number): Corrected {
  const onBoard = ['set-cell', 'set-start', 'set-key', 'set-key-cell'].includes(correction.type);
  if (onBoard && !state.board) return err({ code: 'not-allowed', why: 'needs-board' });
  // Whether such a correction fitted would tell where the cards are.
  if (state.hands === 'dealt' && ['set-hand', 'set-held', 'set-discard'].includes(correction.type))
    return err({ code: 'not-allowed', why: 'dealt' });
  switch (correction.type) {
    case 'set-energy':
      return ok(withPlayer(state, seat, { energy: correction.energy }));
    case 'set-cell':
      return setCell(state, seat, correction.cell);
    case 'set-start':
      return setStart(state, seat, correction.cell);
    case 'set-key':
      return setKey(state, seat, correction.cell);
    case 'set-key-cell':
      return setKeyCell(state, correction.from, correction.to);
    case 'set-winners':
      return map(winningSeats(state.players, correction.players), (winners) => ({
        ...state,
        phase: 'over',
        ties: [],
        winners,
      }));
    case 'set-hand':
      return setHand(state, seat, correction.cards);
    case 'set-held':
      return setHeld(state, seat, correction.count);
    case 'set-discard':
      return setDiscard(state, correction.cards);
    case 'set-steps':
      return state.phase === 'act' ? ok({ ...state, steps: correction.steps }) : err(notDue('set-steps'));
    case 'set-turn':
      return state.phase === 'place' ? err(notDue('set-turn')) : ok({ ...state, mover: seat });
    case 'reshuffle':
      return ok(reshuffled(state));
  }
}

/** A correction never picks up a key, wins only by `set-winners`, and never leaves a state that no table could show. `seat` is its player's. */
export function correct(before: State, correction: Correction, seat: number): Outcome {
  if (before.phase === 'order' && correction.type !== 'set-winners') return err(notDue(correction.type));
  const event: Event = { type: 'corrected', correction };
  if (correction.type === 'set-turn' && before.phase !== 'place' && playerAt(before, seat).away)
    return err({ code: 'not-allowed', why: 'away', seat });
  if (correction.type === 'set-turn' && before.phase === 'act') return ok(passTurn(before, seat, 1, [event]));
  const result = corrected(before, correction, seat);
  return result.ok ? ok({ state: result.value, events: [event] }) : result;
}
