import { deckSize } from '../../core/deck.js';
import { LIMITS } from '../../core/limits.js';
import type { Rulebook, RuleFault } from '../../core/rules.js';
import { counted } from '../../core/words.js';
import { type Card, cardType, cardValue, DECK_FORMAT, type Deck } from './cards.js';
import { cornersAreFar } from './map.js';

export interface Rules {
  readonly title: string;
  readonly start: 'free' | 'corners';
  readonly push: 'columns' | 'hexes';
  readonly freeMove: 'at-least' | 'exceeds' | 'equals';
  readonly twoPairs: 'both' | 'higher';
  readonly shield: 'paid' | 'free';
  readonly columns: number;
  readonly rows: number;
  readonly keyColumn: number;
  readonly keyRows: readonly number[];
  readonly handSize: number;
  readonly deck: Deck;
}

export const PLAYERS = { min: 2, max: 6 } as const;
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

/** Outwards from the middle row, one above and one below; on a short map the middle row joins in. */
function defaultKeyRows(rows: number): number[] {
  const middle = Math.floor((rows + 1) / 2);
  return [-1, 1, -2, 2, -3, 3, 0]
    .map((offset) => middle + offset)
    .filter((row) => row > 1 && row < rows)
    .slice(0, PLAYERS.max);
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
  declarations: {
    start: {
      kind: 'choice',
      summary: 'Where players start',
      values: { free: 'any free cell of the top or bottom row', corners: 'fixed cells, far from the keys' },
    },
    push: {
      kind: 'choice',
      summary: 'How a push moves a player',
      values: { columns: "along the row, towards the anchor's column", hexes: 'step by step towards the anchor cell' },
    },
    'free-move': {
      kind: 'choice',
      summary: 'When a matched face gives free steps',
      values: {
        'at-least': 'the movement die is that face or higher',
        exceeds: 'the movement die is higher',
        equals: 'the movement die is that face',
      },
    },
    'two-pairs': {
      kind: 'choice',
      summary: 'Which of two pairs pays energy',
      values: { both: 'both pairs', higher: 'only the higher pair' },
    },
    shield: {
      kind: 'choice',
      summary: 'What a shield costs',
      values: { paid: 'its value in energy', free: 'nothing' },
    },
    columns: { kind: 'number', summary: 'Columns on the map', min: 3, max: LIMITS.mapSide, default: 23 },
    rows: { kind: 'number', summary: 'Rows on the map', min: 4, max: LIMITS.mapSide, default: 13 },
    'key-column': {
      kind: 'number',
      summary: 'The column that holds the keys',
      min: 1,
      max: LIMITS.mapSide,
      default: 11,
    },
    'key-rows': {
      kind: 'list',
      summary: 'The row of each key, in order of use; by default round the middle row',
      min: 1,
      max: LIMITS.mapSide,
      default: (earlier) => defaultKeyRows(Number(earlier.rows)),
    },
    'hand-size': { kind: 'number', summary: 'Cards in a full hand', min: 1, max: 20, default: 3 },
  },
  deck: DECK_FORMAT,
  check: (rules) => checkKeys(rules) ?? checkDeck(rules),
  advise: (rules) =>
    recommendsCorners(rules)
      ? [
          `A start in or beside column ${rules.keyColumn} makes for a very short game. We recommend the corner starts as a house rule: start=corners.`,
        ]
      : [],
};
