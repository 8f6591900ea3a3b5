import type { Declarations, Pair, RulesOf } from '../../../core/design/declarations.js';
import type { HouseRule } from '../../../core/design/house-rules.js';
import { LIMITS } from '../../../core/limits.js';
import type { Deck } from '../cards.js';

export const PLAYERS = { min: 2, max: 6 } as const;

/** Outwards from the middle row, one above and one below; on a short map the middle row joins in. */
function defaultKeyRows(rows: number): number[] {
  const middle = Math.floor((rows + 1) / 2);
  return [-1, 1, -2, 2, -3, 3, 0]
    .map((offset) => middle + offset)
    .filter((row) => row > 1 && row < rows)
    .slice(0, PLAYERS.max);
}

export const DECLARATIONS = {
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
  keys: {
    kind: 'choice',
    summary: 'Keys in the game',
    values: { players: 'one for each player', 1: 'one', 2: 'two', 3: 'three', 4: 'four', 5: 'five', 6: 'six' },
  },
  'hand-size': { kind: 'number', summary: 'Cards in a full hand', min: 1, max: 20, default: 3 },
  'start-energy': {
    kind: 'list',
    summary: 'Energy at the start, by place in turn order; the last value serves all later places',
    min: 0,
    max: 99,
    length: { min: 1, max: PLAYERS.max },
    default: () => [0],
  },
  'least-steps': { kind: 'number', summary: 'Free steps that every roll gives at least', min: 0, max: 6, default: 0 },
  'least-energy': { kind: 'number', summary: 'Energy that every roll gives at least', min: 0, max: 6, default: 0 },
  'match-pay': {
    kind: 'list',
    summary: 'How many times its face a pair, three and four of a kind pay',
    min: 0,
    max: 9,
    length: { min: 3, max: 3 },
    default: () => [1, 2, 3],
  },
  discard: {
    kind: 'choice',
    summary: 'Discarding a card for nothing',
    values: { off: 'never', one: 'once in your turn, after rolling' },
  },
  'start-cells': {
    kind: 'cells',
    summary: 'Cells that replace the corner starts, in turn order',
    min: 1,
    max: LIMITS.mapSide,
  },
  rocks: { kind: 'cells', summary: 'Cells that nobody enters', min: 1, max: LIMITS.mapSide },
} satisfies Declarations;

export interface Rules extends RulesOf<typeof DECLARATIONS> {
  readonly deck: Deck;
  readonly houseRules?: readonly HouseRule<Pair>[];
}
