import type { DeckFormat, DeckRow } from '../../core/design/deck.js';
import { range } from '../../core/lists.js';
import { remembered } from '../../core/remembered.js';

/** The types of the author's deck. */
export const STANDARD_TYPES = ['advance', 'push', 'shield'] as const;
/** A special card has the effects in its `does`. With only a text, the table carries it out. */
export const CARD_TYPES = [...STANDARD_TYPES, 'special'] as const;
export type CardType = (typeof CARD_TYPES)[number];

const LETTERS = { advance: 'A', push: 'P', shield: 'S', special: 'X' } as const;
/** The suit of the ordinary playing card that can stand in. */
export const SUITS = { advance: 'hearts', push: 'spades', shield: 'diamonds' } as const;
/** They stand in for the values from the ace to ten. */
export const HIGHEST_STAND_IN = 10;

const HIGHEST_VALUE = 99;

/** A card, by its id: `A7`. */
export type Card = `${(typeof LETTERS)[CardType]}${number}`;
export type Deck = readonly DeckRow<CardType>[];

/** The game's own icons in marked-up text, with their plurals. */
export const SIGNS = { energy: 'energy', key: 'keys', step: 'steps' } as const;

export const DECK_FORMAT: DeckFormat<CardType> = {
  types: {
    advance: ['advance', 'a'],
    push: ['push', 'push back', 'pushback', 'p'],
    shield: ['shield', 's'],
    special: ['special', 'x'],
  },
  highestValue: HIGHEST_VALUE,
  signs: SIGNS,
  examples: [
    { type: 'special', value: 4, count: 2, title: 'Pickpocket', does: 'steal' },
    { type: 'special', value: 2, count: 1, title: 'Mischief', does: 'energy -2 leader; push 3 leader' },
  ],
  standard: STANDARD_TYPES.flatMap((type) => range(1, 10).map((value) => ({ type, value, count: 1 }))),
};

export function cardOf(type: CardType, value: number): Card {
  return `${LETTERS[type]}${value}`;
}

export function cardType(card: Card): CardType {
  return card[0] === 'A' ? 'advance' : card[0] === 'P' ? 'push' : card[0] === 'S' ? 'shield' : 'special';
}

const ZERO = '0'.charCodeAt(0);

export function cardValue(card: Card): number {
  // Bots ask all the time, so this makes no string.
  let value = 0;
  for (let index = 1; index < card.length; index++) value = 10 * value + card.charCodeAt(index) - ZERO;
  return value;
}

export const CARD_INDICES = CARD_TYPES.length * HIGHEST_VALUE + 1;

/** A small number for each card that a deck can hold: its place in a table or a histogram. */
export function cardIndex(card: Card): number {
  const type = card[0] === 'A' ? 0 : card[0] === 'P' ? 1 : card[0] === 'S' ? 2 : 3;
  return type * HIGHEST_VALUE + cardValue(card);
}

/** The first row of the deck that lists a card. */
export function rowOf(deck: Deck, card: Card): DeckRow<CardType> | undefined {
  const [type, value] = [cardType(card), cardValue(card)];
  return deck.find((row) => row.value === value && row.type === type);
}

/** Every card of a deck, copies included. */
export const deckCards: (deck: Deck) => readonly Card[] = remembered((deck: Deck) =>
  deck.flatMap(({ type, value, count }) => Array<Card>(count).fill(cardOf(type, value))),
);

export function hasType(deck: Deck, type: CardType): boolean {
  return deck.some((row) => row.type === type);
}

/** By type, then by value. */
export function sortedCards(cards: readonly Card[]): Card[] {
  return cards.toSorted((a, b) => a.charCodeAt(0) - b.charCodeAt(0) || cardValue(a) - cardValue(b));
}

/** One of each, sorted. */
export function distinctCards(cards: readonly Card[]): Card[] {
  return sortedCards([...new Set(cards)]);
}
