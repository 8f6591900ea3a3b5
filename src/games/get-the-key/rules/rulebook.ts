import { deckSize } from '../../../core/design/deck.js';
import type { Rulebook } from '../../../core/design/rules.js';
import { remembered } from '../../../core/remembered.js';
import {
  CARD_INDICES,
  type Card,
  cardIndex,
  cardOf,
  cardType,
  cardValue,
  DECK_FORMAT,
  type Deck,
  hasType,
} from '../cards.js';
import { editions } from '../editions.built.js';
import { cornersAreFar } from '../map/places.js';
import { DECLARATIONS, PLAYERS, type Rules } from './declarations.js';
import { findFault } from './faults.js';

/** A component count, not a cap on energy. */
export const ENERGY_TOKENS = 100;

/** The costs that a deck gives its cards, by `cardIndex`. */
const ownCosts = remembered((deck: Deck) => {
  const costs = Array<number | undefined>(CARD_INDICES).fill(undefined);
  for (const { type, value, cost } of deck.toReversed()) costs[cardIndex(cardOf(type, value))] = cost;
  return costs;
});

export function cardCost(rules: Rules, card: Card): number {
  if (rules.shield === 'free' && cardType(card) === 'shield') return 0;
  return ownCosts(rules.deck)[cardIndex(card)] ?? cardValue(card);
}

/** By place in turn order, from 0. */
export function startEnergy({ startEnergy: amounts }: Rules, seat: number): number {
  return amounts[seat] ?? amounts.at(-1) ?? 0;
}

/** The most players that the keys, the cards and the start rows can serve. */
export function mostPlayers(rules: Rules): number {
  return Math.min(PLAYERS.max, rules.keyRows.length, Math.floor(deckSize(rules.deck) / rules.handSize));
}

export function recommendsCorners(rules: Rules): boolean {
  return rules.start === 'free' && cornersAreFar(rules);
}

function advise(rules: Rules): string[] {
  const advice = [
    recommendsCorners(rules) &&
      `A start in or beside column ${rules.keyColumn} makes for a very short game. We recommend the corner starts as a house rule: start=corners.`,
    rules.start === 'free' && rules.startCells.length > 0 && 'start-cells is used only with start=corners.',
    hasType(rules.deck, 'special') &&
      'The referee reads a special card out, and the table carries it out with corrections.',
  ];
  return advice.filter((line) => line !== false);
}

export const rulebook: Rulebook<Rules> = {
  declarations: DECLARATIONS,
  deck: DECK_FORMAT,
  editions,
  check: findFault,
  advise,
};
