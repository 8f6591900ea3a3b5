import fc from 'fast-check';
import { actionOf } from '../../src/core/choices.ts';
import { resolveRules } from '../../src/core/design/rules.ts';
import { range } from '../../src/core/lists.ts';
import { defaultNames } from '../../src/core/players/names.ts';

/** Any playable set-up of a game: every variant, small numbers, any table size, and every option. */
export function setups(game) {
  const cell = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 2, max: 4 }));
  const values = Object.entries(game.rulebook.declarations).flatMap(([name, rule]) => {
    if (rule.kind === 'choice') return [[name, fc.constantFrom(...Object.keys(rule.values))]];
    if (rule.kind === 'cells') return [[name, fc.oneof(fc.constant([]), fc.uniqueArray(cell, { maxLength: 6 }))]];
    if (rule.kind === 'list') {
      const { min: minLength, max: maxLength } = rule.length ?? {};
      return rule.length ? [[name, fc.array(fc.integer({ min: rule.min, max: 5 }), { minLength, maxLength })]] : [];
    }
    return [[name, fc.oneof(fc.constant(rule.default), fc.integer({ min: rule.min, max: rule.default + 2 }))]];
  });
  return fc
    .record({
      rules: fc.record(Object.fromEntries(values)).map((rules) => resolveRules(game, { rules }).value),
      players: fc.integer(game.players).map(defaultNames),
      ...Object.fromEntries(game.table.map(({ name, values }) => [name, fc.constantFrom(values[0], ...values)])),
    })
    .filter((setup) => setup.rules !== undefined && game.start(setup).ok);
}

function getTheKeyActions({ rules, players, mover, stock, discard, ties }, { pick, dice }) {
  const seat = pick(range(0, players.length - 1));
  const player = players[seat].id;
  const anyCell = () => [pick(range(0, rules.columns + 1)), pick(range(0, rules.rows + 1))];
  const anyCard = () => pick([...'APS']) + pick(range(1, 11));
  const startCells = range(0, 2 * rules.columns - 1).map((index) => [(index >> 1) + 1, index % 2 ? rules.rows : 1]);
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
      { type: 'discard', card: cardOf(hand) },
      { type: 'shield', player, card: cardOf(players[seat].hand) },
      ...[anyCell(), keyCell, start ?? keyCell, cell ?? keyCell].map((to) => ({ type: 'move', cell: to })),
      { type: 'end' },
    ],
    rare: [
      { type: 'win', player },
      { type: 'set-energy', player, energy: pick(range(0, 30)) },
      { type: 'set-cell', player, cell: anyCell() },
      { type: 'set-start', player, cell: pick(startCells) },
      { type: 'set-key', player, cell: pick([null, keyCell]) },
      { type: 'set-hand', player, cards: range(1, pick([0, 1, 2, 4])).map(anyCard) },
      { type: 'set-discard', cards: range(1, pick([0, 2, 6])).map(anyCard) },
      { type: 'set-steps', steps: pick(range(0, 25)) },
      { type: 'set-turn', player },
      { type: 'reshuffle' },
      { type: 'set-held', player, count: pick([0, 1, 2, 4]) },
      { type: 'head', goal: pick(['key', 'home']) },
    ],
  };
}

function upperBoundActions({ race, stage }, { pick, dice }) {
  const player = pick(race.players).id;
  return {
    plays: [
      { type: 'target', dice: dice(2) },
      { type: 'roll', dice: dice(3) },
      { type: 'rps', signs: (stage.tied ?? [0]).map(() => pick(['rock', 'paper', 'scissors'])) },
      { type: 'hit', dice: dice(pick([1, 2, 3])) },
      ...['winner', 'swap'].map((type) => ({ type, player })),
      ...['blackjack', 'stand', 'pass'].map((type) => ({ type })),
    ],
    rare: [
      { type: 'set-space', player, space: pick(range(0, race.rules.spaces)) },
      { type: 'set-lead', player },
    ],
  };
}

const OWN_TRIES = { 'get-the-key': getTheKeyActions, upperbound: upperBoundActions };

/** Some actions to try in a state, legal or not, made without asking the game. `plays` are of the kinds that it offers. */
export function tries(game, state, chance) {
  const { plays, rare } = OWN_TRIES[game.id]?.(state, chance) ?? { plays: [], rare: [] };
  const players = game.seating(state);
  const { id: player, away } = chance.pick(players);
  const name = `${chance.pick(['Kim, Sr.', 'Zoë', 'New'])} ${chance.pick(range(1, 9999))}`;
  const seating = [
    { type: away ? 'return' : 'leave', player },
    { type: 'rename', player, name },
    { type: 'join', player: players.length, name },
  ];
  return { plays, rare: [...rare, ...seating] };
}

/** A line that is most often a legal move, and now and then a correction or somebody coming or going. */
export function someLine(game, notation, state, chance) {
  const offered = game.choices(state).map((choice) => actionOf(choice, chance.pick));
  const isRare = offered.length === 0 || chance.pick(range(1, 5)) === 1;
  return notation.format(chance.pick(isRare ? tries(game, state, chance).rare : offered), state);
}
