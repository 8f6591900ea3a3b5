import fc from 'fast-check';
import { actionOf } from '../../src/core/choices.ts';
import { choicesOf } from '../../src/core/design/declarations.ts';
import { writtenEffects } from '../../src/core/design/effects.ts';
import { resolveRules } from '../../src/core/design/rules.ts';
import { range } from '../../src/core/lists.ts';
import { defaultNames } from '../../src/core/players/names.ts';

/** Any `does`. The few that break a limit on order are thrown out with the design. */
function anyDoes(grammar, isCard) {
  const effects = writtenEffects(grammar).flatMap(([type, { amount, who, onCards }]) => {
    if (onCards && !isCard) return [];
    const number = amount ? fc.integer({ min: Math.max(amount.min, -3), max: 4 }) : fc.constant('');
    const whom = fc.constantFrom(...(who?.allowed.filter((word) => isCard || word !== 'chosen') ?? ['']));
    return [fc.tuple(fc.constant(type), number, whom).map((words) => words.join(' '))];
  });
  return fc
    .uniqueArray(fc.oneof(...effects), { minLength: 1, maxLength: 3, selector: (does) => does.split(' ')[0] })
    .map((all) => all.toSorted((a, b) => a.startsWith('push') - b.startsWith('push')).join('; '));
}

/** Random house rules and special cards. */
export function ideas({ rulebook: { houseRules: format, deck } }) {
  if (format === undefined) return fc.constant({});
  const small = fc.integer({ min: 1, max: 3 });
  const at = fc.array(format.places.kind === 'cells' ? fc.tuple(small, small) : small, { minLength: 1, maxLength: 3 });
  const does = anyDoes(format.effects, false);
  const condition = fc.constantFrom(undefined, undefined, 'leader', 'last', 'seat 2', ...format.conditions);
  const rule = fc.oneof(
    fc.record({ when: fc.constantFrom(...Object.keys(format.moments)), if: condition, does }),
    fc.record({ at, if: condition, does }),
    ...(format.highestCost ? [fc.record({ at, cost: small })] : []),
  );
  const specials = (all) =>
    all.map((one, index) => ({ type: 'special', value: index + 1, count: 4, cost: index % 2, does: one }));
  return fc.record({
    houseRules: fc
      .array(rule, { maxLength: 5 })
      .map((all) => all.map((one, index) => ({ name: `Rule ${index}`, ...one }))),
    ...(deck && {
      deck: fc
        .array(anyDoes(deck.effects, true), { minLength: 1, maxLength: 6 })
        .map((all) => [...deck.standard, ...specials(all)]),
    }),
  });
}

/** Any playable set-up of a game: every variant, small numbers, any table size, and every option that people type for. */
export function setups(game, extras = fc.oneof(fc.constant({}), ideas(game))) {
  const cell = fc.tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 2, max: 4 }));
  const values = Object.entries(game.rulebook.declarations).flatMap(([name, rule]) => {
    if (rule.kind === 'choice')
      return [[name, fc.constantFrom(choicesOf(rule.values)[0][0], ...Object.keys(rule.values))]];
    if (rule.kind === 'cells') return [[name, fc.oneof(fc.constant([]), fc.uniqueArray(cell, { maxLength: 6 }))]];
    if (rule.kind === 'list') {
      const { min: minLength, max: maxLength } = rule.length ?? {};
      return rule.length ? [[name, fc.array(fc.integer({ min: rule.min, max: 5 }), { minLength, maxLength })]] : [];
    }
    return [[name, fc.oneof(fc.constant(rule.default), fc.integer({ min: rule.min, max: rule.default + 2 }))]];
  });
  return fc
    .record({
      rules: fc
        .tuple(fc.record(Object.fromEntries(values)), extras)
        .map(([rules, more]) => resolveRules(game, { rules, ...more }).value),
      players: fc.integer(game.players).map(defaultNames),
      ...Object.fromEntries(
        game.table.map(({ name, values }) => [name, fc.constantFrom(values[0], values[0], values[1])]),
      ),
    })
    .filter((setup) => setup.rules !== undefined && game.start(setup).ok);
}

function getTheKeyActions({ rules, players, mover, stock, discard, ties, board }, { pick, dice }) {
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
      board ? { type: 'set-winners', players: [player] } : { type: 'win', player },
      { type: 'set-energy', player, energy: pick(range(0, 30)) },
      { type: 'set-cell', player, cell: anyCell() },
      { type: 'set-start', player, cell: pick(startCells) },
      { type: 'set-key', player, cell: pick([null, keyCell]) },
      { type: 'set-hand', player, cards: range(1, pick([0, 1, 2, 4])).map(anyCard) },
      { type: 'set-discard', cards: range(1, pick([0, 2, 6])).map(anyCard) },
      { type: 'set-steps', steps: pick(range(0, 25)) },
      { type: 'set-turn', player },
      { type: 'reshuffle' },
      { type: 'set-key-cell', from: keyCell, to: anyCell() },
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
