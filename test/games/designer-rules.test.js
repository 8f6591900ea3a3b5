import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { changedRules } from '../../src/core/design/from-rules.ts';
import { demandRules, parseRule, resolveRules } from '../../src/core/design/rules.ts';
import { allRolls } from '../../src/core/dice.ts';
import { DECK_FORMAT } from '../../src/games/get-the-key/cards.ts';
import { resolveRoll } from '../../src/games/get-the-key/dice.ts';
import { getTheKey } from '../../src/games/get-the-key/game.ts';
import { allCells, distance } from '../../src/games/get-the-key/map/grid.ts';
import { isRock, wayLength } from '../../src/games/get-the-key/map/ways.ts';
import { checkCard } from '../../src/games/get-the-key/notation/check.ts';
import { study as gtkStudy } from '../../src/games/get-the-key/study/index.ts';
import { upperBound } from '../../src/games/upperbound/game.ts';
import { study as ubStudy } from '../../src/games/upperbound/study/index.ts';
import { playGame } from '../../src/lab/simulation/play.ts';
import { workspace } from '../support/command.js';
import { sitAt, sitAtCorners } from '../support/table.js';

const rulesOf = (rules, deck) => demandRules(getTheKey, { rules, deck });
const TWO_ROCKS = [
  [6, 4],
  [6, 5],
];

test.each(
  [
    '6,4/6,5',
    '6,4;6,5',
    '6,4 6,5',
    '6, 4; 6, 5',
    '6x4/6x5',
    '6 4/6 5',
    '(6,4) (6,5)',
    [
      [6, 4],
      [6, 5],
    ],
    ['6,4', '6x5'],
    [6, 4, 6, 5],
  ].map((given) => [given]),
)('a list of cells may be written %j', (given) =>
  expect(parseRule(getTheKey, 'rocks', given).value).toEqual(['rocks', TWO_ROCKS]),
);

test('lists are told back as a flag takes them', () => {
  const rules = rulesOf({ rocks: TWO_ROCKS, 'start-energy': '0/1/2', 'start-cells': 'none' });
  expect(changedRules(getTheKey, rules)).toEqual(['start-energy=0,1,2', 'rocks=6,4/6,5']);
});

test.each([
  [{ rocks: '6/4' }, 'a list of cells'],
  [{ rocks: '6,4/6' }, 'a list of cells'],
  [{ rocks: '6.4' }, 'a list of cells'],
  [{ rocks: '6,1' }, '6,1 is on a start row'],
  [{ rocks: '11,6' }, '11,6 is on a key'],
  [{ rocks: '24,5' }, '24,5 is off the map'],
  [{ rocks: '6,4/6,4' }, '6,4 twice'],
  [{ rocks: '1,4/2,4/2,5/1,6' }, 'cut 1,5 off'],
  [{ 'start-cells': '1,1' }, 'lists 1 cell'],
  [{ 'start-cells': '1,1/11,8' }, '11,8 is on a key'],
  [{ 'start-cells': '1,1/6,4', rocks: '6,4' }, '6,4 is on a rock'],
  [{ 'match-pay': '1,2' }, 'a list of 3 whole numbers'],
  [{ 'start-energy': [] }, 'a list of 1 to 6'],
])('%j is refused: %s', (rules, why) => {
  expect(resolveRules(getTheKey, { rules }).error.message).toContain(why);
});

test('every roll follows match pay and the least steps and energy', () => {
  const rules = rulesOf({ 'match-pay': '0,3,5', 'least-steps': 2, 'least-energy': 1 });
  for (const dice of allRolls(5)) {
    const counts = [1, 2, 3, 4, 5, 6].map((face) => dice.slice(0, 4).filter((die) => die === face).length);
    const pay = counts.reduce((total, count, index) => total + (index + 1) * [0, 0, 0, 3, 5][count], 0);
    const steps = counts.findLastIndex((count, index) => count > 1 && index < dice[4]) + 1;
    expect(resolveRoll(rules, dice)).toMatchObject({ energy: Math.max(1, pay), steps: Math.max(2, steps) });
  }
  expect(sitAtCorners('', { rules: { 'least-steps': 1 } }).play('12345').say).toContain(
    'Every roll gives at least 1 step.',
  );
});

describe('rocks', () => {
  test('a way round them is as long as repeated relaxation finds', () => {
    const cell = fc.tuple(fc.integer({ min: 1, max: 7 }), fc.integer({ min: 2, max: 5 }));
    let detours = 0;
    const agrees = (rocks, goal) => {
      const { value: rules } = resolveRules(getTheKey, { rules: { columns: 7, rows: 6, 'key-column': 4, rocks } });
      fc.pre(rules !== undefined && !isRock(rules, goal));
      const open = allCells(rules).filter((one) => !rocks.some((rock) => String(rock) === String(one)));
      let steps = open.map((one) => (distance(one, goal) === 0 ? 0 : 99));
      for (const _ of open)
        steps = open.map((one) =>
          Math.min(
            ...open.map((other, index) => (distance(one, other) > 1 ? 99 : steps[index] + distance(one, other))),
          ),
        );
      expect(open.map((one) => wayLength(rules, one, goal))).toEqual(steps);
      detours += open.filter((one, index) => steps[index] > distance(one, goal)).length;
    };
    fc.assert(fc.property(fc.uniqueArray(cell, { minLength: 3, maxLength: 9, selector: String }), cell, agrees), {
      seed: 1,
      numRuns: 25,
    });
    expect(detours).toBeGreaterThan(20);
  });

  test('a push stops before one, or with push=hexes goes round', () => {
    const script = '66661|set Blue start 6,1|set Blue cell 9,4|p5';
    expect(sitAtCorners(script, { rules: { rocks: '7,4' } }).each('cell')[1]).toEqual([8, 4]);
    const round = sitAtCorners('66661|set Blue start 6,1|set Blue cell 6,4|p1', {
      rules: { rocks: '6,3', push: 'hexes' },
    });
    expect(round.each('cell')[1]).toEqual([5, 4]);
    expect(round.refusal('set Blue cell 6,3')).toBe('bad-cell: 6,3 is a rock, which nobody enters.');
    expect(round.play('board').say).toContain('###');
  });
});

test('start cells and energy go by place in turn order, for a newcomer too', () => {
  const game = sitAtCorners('order 5 30|join Cy', { rules: { 'start-cells': '3,3/20,9', 'start-energy': '0,2' } });
  expect(game.view().players).toMatchObject([
    { name: 'Blue', cell: [3, 3], energy: 0 },
    { name: 'Red', cell: [20, 9], energy: 2 },
    { name: 'Cy', cell: [3, 3], energy: 2 },
  ]);
});

test('a discard is free, once a turn, after rolling, and only under its rule', () => {
  expect(sitAtCorners('12345').refusal('discard S9')).toMatch(/^not-allowed/);
  const game = sitAtCorners('', { rules: { discard: 'one' } });
  expect(game.refusal('discard S9')).toMatch(/^wrong-phase/);
  expect(game.play('12345|discard S9').state).toMatchObject({
    discard: ['S9'],
    players: [{ cards: 2, energy: 0 }, {}],
  });
  expect(game.refusal('discard S8')).toMatch(/^not-allowed/);
  expect(game.play('e|12345|discard S8').ok).toBe(true);
});

describe('a deck with costs and special cards', () => {
  const deck = [
    { type: 'advance', value: 9, count: 3, cost: 2 },
    { type: 'shield', value: 4, count: 3, cost: 7 },
    { type: 'special', value: 1, count: 3, cost: 3, title: 'Fog', text: 'Swap places\nwith anyone.' },
  ];

  test('is refereed and checked at those costs, and a special card is read out', () => {
    const game = sitAtCorners('66661', { deck });
    expect(game.play('a9').state).toMatchObject({ steps: 9, players: [{ energy: 16 }, {}] });
    expect(game.play('fog').say).toContain('X1 (Fog) for 3 energy (13 left): "Swap places with anyone."');
    expect(checkCard(rulesOf({}, deck), 'S4', 6)).toMatchObject({ code: 'not-enough-energy', cost: 7 });
    expect(checkCard(rulesOf({ shield: 'free' }, deck), 'S4', 0)).toMatchObject({ ok: true, cost: 0 });
  });

  test('says where costs come from, and keeps them in its save', () => {
    const csv = 'type,value,count,cost\nadvance,7,3,2\nadvance,7,1,\npush,3,3,-\nx,1,1,0\n';
    const space = workspace({
      'deck.csv': csv,
      'd.yaml': 'game: gtk\ndeck: deck.csv\nrules:\n  start: corners\n  rocks: 6,4 6,5\n',
    });
    const { stderr } = space.run('referee --design d.yaml --players 2 --save g.jsonl', '66661\n');
    expect(stderr).toMatch(/costs come from/);
    const answers = space.answers('resume g.jsonl', ['a7', 'p3', 'x1', 'move 6,4']);
    expect(answers.map(({ state }) => state.players[0].energy)).toEqual([16, 13, 13, 13]);
    expect(answers[3].code).toBe('bad-cell');
  });
});

test('an exact sum spares a loser the step back, and a blackjack total is no exact sum', () => {
  const rules = { 'exact-steps': 2, losers: 'back' };
  expect(sitAt('ub', 'set Blue space 5|34 651 651|winner Red', { rules }).each('space')).toEqual([3, 7]);
  expect(sitAt('ub', '34 641 641|blackjack|hit 1|stand', { rules }).each('space')).toEqual([1, 0]);
});

describe('bots', () => {
  function play(game, study, design, bots, games, see = () => {}) {
    const trial = { setup: { rules: demandRules(game, design), players: ['A', 'B'] }, bots, seed: 1, maxRounds: 200 };
    return Array.from({ length: games }, (_, index) => playGame({ game, study }, trial, index + 1, see));
  }

  test('get through a gap in a wall, and discard special cards rather than play them', () => {
    const wall = Array.from({ length: 11 }, (_, row) => [6, row + 2]);
    const deck = [...DECK_FORMAT.standard, { type: 'special', value: 1, count: 5, cost: 0 }];
    const seen = [];
    const design = { rules: { 'start-cells': '1,7/2,7', start: 'corners', rocks: wall, discard: 'one' }, deck };
    const ends = play(getTheKey, gtkStudy, design, ['racer', 'racer'], 20, (_, { type, card }) =>
      seen.push(`${type} ${card}`),
    );
    expect(ends.every(({ phase }) => phase === 'over')).toBe(true);
    expect([seen.includes('discard X1'), seen.includes('play X1')]).toEqual([true, false]);
  });

  test('that reroll well beat those that reroll at random', () => {
    const ends = play(upperBound, ubStudy, { rules: { reroll: 'one', swap: 'off' } }, ['random', 'racer'], 100);
    expect(ends.filter(({ stage }) => stage.winners.includes(1)).length).toBeGreaterThan(90);
  });
});

test('the odds give the chance of an exact sum, which a reroll raises', () => {
  const exact = (rules) => {
    const { counts } = ubStudy.odds(demandRules(upperBound, { rules })).find(({ name }) => name === 'gaps');
    return counts[0] / counts.reduce((total, count) => total + count);
  };
  const hits = allRolls(5).filter(([a, b, c, d, e]) => a * b === c + d + e).length;
  expect(exact({ 'exact-steps': 1 })).toBe(hits / 7776);
  expect(exact({ reroll: 'one' })).toBeGreaterThan((1.5 * hits) / 7776);
});
