import { CHOSEN, type Holder, parseEffects } from '../../../core/design/effects.js';
import { demand } from '../../../core/problem.js';
import { remembered } from '../../../core/remembered.js';
import { CARD_INDICES, type Card, type CardType, cardIndex, cardOf, type Deck } from '../cards.js';
import type { Event, Refusal } from '../outcomes.js';
import type { Draft } from '../play/drafts.js';
import { everybodysStepsToGo, type State } from '../state.js';
import type { Effect, Hit, Use, Who } from './effect.js';
import { EFFECTS, rowFor } from './table.js';

const NONE = [] as const;

/** The effects of a `does` that has been checked. */
export function effectsOf(does: string | undefined, holder: Holder): readonly Effect[] {
  return does === undefined ? NONE : demand(parseEffects<Effect>(EFFECTS, does, holder));
}

/** The author's cards, as effects. */
const STANDARD: Readonly<Record<Exclude<CardType, 'special'>, (amount: number) => Effect>> = {
  advance: (amount) => ({ type: 'steps', amount }),
  push: (amount) => ({ type: 'push', amount, who: 'others' }),
  shield: (amount) => ({ type: 'shield', amount }),
};

const byCardIndex = remembered((deck: Deck) => {
  const effects = Array<readonly Effect[]>(CARD_INDICES).fill(NONE);
  for (const { type, value, does } of deck)
    effects[cardIndex(cardOf(type, value))] = type === 'special' ? effectsOf(does, 'card') : [STANDARD[type](value)];
  return effects;
});

/** What a card does. A special card that has only text does nothing here. */
export function cardEffects(deck: Deck, card: Card): readonly Effect[] {
  return byCardIndex(deck)[cardIndex(card)] ?? NONE;
}

/** Whether some effects turn on where pawns and keys are, which the referee doesn't know without the board. */
export function needBoard(effects: readonly Effect[]): boolean {
  return effects.some(
    (effect) => rowFor(effect).needsBoard || ('who' in effect && (effect.who === 'leader' || effect.who === 'last')),
  );
}

/** The effects that the referee carries out when a card is played at this table. It reads any other card out. */
export function refereedEffects({ rules, board }: State, card: Card): readonly Effect[] {
  const effects = cardEffects(rules.deck, card);
  return board || !needBoard(effects) ? effects : NONE;
}

/** What a player must name with a card: a rival, and how far a key may be moved. */
export function asksOf(effects: readonly Effect[]): { readonly rival: boolean; readonly reach: number | undefined } {
  let [rival, reach]: [boolean, number | undefined] = [false, undefined];
  for (const effect of effects) {
    if ('who' in effect && effect.who === CHOSEN) rival = true;
    if ('amount' in effect && rowFor(effect).asks === 'cells') reach = effect.amount;
  }
  return { rival, reach };
}

function seatsMeant(state: State, who: Who, { seat: owner, rival }: Use): number[] {
  if (who === 'me' || who === CHOSEN) return [who === 'me' ? owner : (rival ?? owner)];
  const seats: number[] = [];
  for (const [seat, { away }] of state.players.entries())
    if (!away && (who === 'all' || seat !== owner)) seats.push(seat);
  if (who === 'others' || who === 'all') return seats;
  const toGo = everybodysStepsToGo(state);
  const mark = Math[who === 'leader' ? 'min' : 'max'](...seats.map((seat) => toGo[seat] ?? 0));
  return seats.filter((seat) => toGo[seat] === mark);
}

/** Carries effects out from left to right. After a refusal the draft is of no use. */
export function carryOut(draft: Draft, effects: readonly Effect[], use: Use, events: Event[]): Refusal | undefined {
  const { seat, card, rival, from, to } = use;
  for (const effect of effects) {
    const hits: Hit[] = [];
    events.push({ type: 'affected', seat, effect, hits });
    const seats = 'who' in effect ? seatsMeant(draft, effect.who, use) : NONE;
    const obstacle = rowFor(effect).apply(effect, { draft, seat, card, rival, from, to, seats, hits, events });
    if (obstacle) return { ...obstacle, why: 'obstacle', effect };
  }
  return undefined;
}
