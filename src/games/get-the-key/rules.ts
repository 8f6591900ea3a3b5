import { deckSize } from '../../core/deck.js';
import type { Rulebook, RuleFault } from '../../core/rules.js';
import { counted } from '../../core/words.js';
import { type Card, cardType, cardValue, DECK_FORMAT } from './cards.js';
import { DECLARATIONS, PLAYERS, type Rules } from './declarations.js';
import { cornersAreFar } from './map.js';

export { PLAYERS, type Rules };

/** A component count, not a cap on energy. */
export const ENERGY_TOKENS = 100;

export function cardCost(rules: Rules, card: Card): number {
  return rules.shield === 'free' && cardType(card) === 'shield' ? 0 : cardValue(card);
}

/** The most players that the keys, the cards and the start rows can serve. */
export function mostPlayers(rules: Rules): number {
  return Math.min(PLAYERS.max, rules.keyRows.length, Math.floor(deckSize(rules.deck) / rules.handSize));
}

export function recommendsCorners(rules: Rules): boolean {
  return rules.start === 'free' && cornersAreFar(rules);
}

function checkKeys({ columns, rows, keyColumn, keyRows }: Rules): RuleFault | undefined {
  if (keyColumn > columns) {
    const middle = Math.ceil(columns / 2);
    return {
      rules: ['key-column', 'columns'],
      message: `The keys would be off the map: key-column is ${keyColumn} and there are ${columns} columns. Set key-column to ${columns} or less; ${middle} is the middle.`,
    };
  }
  const fault = (message: string): RuleFault => ({ rules: ['key-rows', 'rows'], message });
  const stray = keyRows.find((row) => row <= 1 || row >= rows);
  if (stray !== undefined) {
    const where = stray > rows ? `is off the map of ${rows} rows` : 'is on a start row';
    return fault(`The key in row ${stray} ${where}. Choose key-rows from 2 to ${rows - 1}, or leave key-rows out.`);
  }
  const twice = keyRows.find((row, index) => keyRows.indexOf(row) < index);
  if (twice !== undefined) return fault(`key-rows lists row ${twice} twice. Give each key its own row.`);
  if (keyRows.length < PLAYERS.min || keyRows.length > PLAYERS.max) {
    return fault(
      `key-rows lists ${counted(keyRows.length, 'row')}. List ${PLAYERS.min} to ${PLAYERS.max}: one key for each player.`,
    );
  }
  return undefined;
}

function checkDeck({ deck, handSize }: Rules): RuleFault | undefined {
  const needed = PLAYERS.min * handSize;
  if (deckSize(deck) >= needed) return undefined;
  return {
    rules: ['hand-size', 'deck'],
    message: `The deck has too few cards: ${deckSize(deck)}, and ${PLAYERS.min} hands of ${handSize} need ${needed}. Add cards or lower hand-size.`,
  };
}

export const rulebook: Rulebook<Rules> = {
  declarations: DECLARATIONS,
  deck: DECK_FORMAT,
  check: (rules) => checkKeys(rules) ?? checkDeck(rules),
  advise: (rules) =>
    recommendsCorners(rules)
      ? [
          `A start in or beside column ${rules.keyColumn} makes for a very short game. We recommend the corner starts as a house rule: start=corners.`,
        ]
      : [],
};
