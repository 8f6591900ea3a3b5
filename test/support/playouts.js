import fc from 'fast-check';
import { range } from '../../src/core/lists.ts';
import { defaultNames } from '../../src/core/players.ts';
import { resolveRules } from '../../src/core/rules.ts';

/** Any playable set-up of a game: every variant, small numbers, any table size, and every option. */
export function setups(game) {
  const values = Object.entries(game.rulebook.declarations).flatMap(([name, rule]) => {
    if (rule.kind === 'choice') return [[name, fc.constantFrom(...Object.keys(rule.values))]];
    if (rule.kind === 'list') return [];
    return [[name, fc.oneof(fc.constant(rule.default), fc.integer({ min: rule.min, max: rule.default + 2 }))]];
  });
  return fc
    .record({
      rules: fc.record(Object.fromEntries(values)).map((rules) => resolveRules(game, { rules }).value),
      players: fc.integer(game.players).map(defaultNames),
      hands: fc.constantFrom('hidden', 'open'),
      board: fc.constantFrom(true, true, true, false),
    })
    .filter((setup) => setup.rules !== undefined && game.start(setup).ok);
}

function getTheKeyActions({ rules, players, mover, stock, discard, ties }, { pick, dice }) {
  const seat = pick(range(0, players.length - 1));
  const anyCell = () => [pick(range(0, rules.columns + 1)), pick(range(0, rules.rows + 1))];
  const anyCard = () => pick([...'APS']) + pick(range(1, 11));
  const startCells = range(1, rules.columns).flatMap((column) => [1, rules.rows].map((row) => [column, row]));
  const keyCell = [rules.keyColumn, pick(rules.keyRows)];
  const { cell, start, hand } = players[mover];
  const totals = (ties[0] ?? players).map(() => pick([10, 11, 12]));
  const cardOf = (cards) => (cards.length > 0 ? pick(cards) : anyCard());
  return {
    plays: [
      { type: 'order', totals },
      ...startCells.map((free) => ({ type: 'place', cell: free })),
      { type: 'draw', cards: [cardOf(stock.length > 0 ? stock : discard)] },
      { type: 'roll', dice: dice(5) },
      { type: 'play', card: cardOf(hand) },
      { type: 'shield', seat, card: cardOf(players[seat].hand) },
      ...[anyCell(), keyCell, start ?? keyCell, cell ?? keyCell].map((to) => ({ type: 'move', cell: to })),
      { type: 'end' },
    ],
    rare: [
      { type: 'win', seat },
      { type: 'set-energy', seat, energy: pick(range(0, 30)) },
      { type: 'set-cell', seat, cell: anyCell() },
      { type: 'set-start', seat, cell: pick(startCells) },
      { type: 'set-key', seat, cell: pick([null, keyCell]) },
      { type: 'set-hand', seat, cards: range(1, pick([0, 1, 2, 4])).map(anyCard) },
      { type: 'set-discard', cards: range(1, pick([0, 2, 6])).map(anyCard) },
      { type: 'set-steps', steps: pick(range(0, 25)) },
      { type: 'set-turn', seat },
      { type: 'reshuffle' },
    ],
  };
}

function upperBoundActions({ race, stage }, { pick, dice }) {
  const seat = pick(range(0, race.names.length - 1));
  return {
    plays: [
      { type: 'target', dice: dice(2) },
      { type: 'roll', dice: dice(3) },
      { type: 'rps', signs: (stage.tied ?? [0]).map(() => pick(['rock', 'paper', 'scissors'])) },
      { type: 'hit', dice: dice(pick([1, 2, 3])) },
      ...['winner', 'swap'].map((type) => ({ type, seat })),
      ...['blackjack', 'stand', 'pass'].map((type) => ({ type })),
    ],
    rare: [
      { type: 'set-space', seat, space: pick(range(0, race.rules.spaces)) },
      { type: 'set-lead', seat },
    ],
  };
}

/** By game: some actions to try in a state, legal or not. Some of `plays` must be legal until the game is over. */
export const ACTIONS = { 'get-the-key': getTheKeyActions, upperbound: upperBoundActions };
