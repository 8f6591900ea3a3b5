import { deckSize } from '../../../core/design/deck.js';
import { readOut } from '../../../core/design/house-rules.js';
import type { Rulebook } from '../../../core/design/rules.js';
import { remembered } from '../../../core/remembered.js';
import { CARD_INDICES, type Card, cardIndex, cardOf, cardType, cardValue, DECK_FORMAT, type Deck } from '../cards.js';
import { editions } from '../editions.built.js';
import { HOUSE_RULE_FORMAT } from '../effects/house-rules.js';
import { EFFECTS } from '../effects/table.js';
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
  return Math.min(
    rules.keys === 'players' ? rules.keyRows.length : PLAYERS.max,
    Math.floor(deckSize(rules.deck) / rules.handSize),
  );
}

export function recommendsCorners(rules: Rules): boolean {
  return rules.start === 'free' && cornersAreFar(rules);
}

function advise(rules: Rules): string[] {
  const advice = [
    recommendsCorners(rules) &&
      `A start in or beside column ${rules.keyColumn} makes for a very short game. We recommend the corner starts as a house rule: start=corners.`,
    rules.start === 'free' && rules.startCells.length > 0 && 'start-cells is used only with start=corners.',
    rules.deck.some(({ type, does }) => type === 'special' && does === undefined) &&
      'The referee reads out a special card that has only text, and the table carries it out with corrections.',
    ...readOut(rules.houseRules),
  ];
  return advice.filter((line) => line !== false);
}

export const rulebook: Rulebook<Rules> = {
  declarations: DECLARATIONS,
  deck: { ...DECK_FORMAT, effects: EFFECTS },
  houseRules: HOUSE_RULE_FORMAT,
  editions,
  check: findFault,
  advise,
};
