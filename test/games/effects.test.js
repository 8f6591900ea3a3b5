import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chanceFor } from '../../src/core/chance.ts';
import { actionOf } from '../../src/core/choices.ts';
import { resolveRules } from '../../src/core/design/rules.ts';
import { getTheKey } from '../../src/games/get-the-key/game.ts';
import { findGame, GAMES } from '../../src/games/index.ts';
import { upperBound } from '../../src/games/upperbound/game.ts';
import { playGame } from '../../src/lab/simulation/play.ts';
import { submit } from '../../src/referee/lines/submit.ts';
import { newSave, readSave } from '../../src/referee/saves/file.ts';
import { formatRows } from '../../src/referee/saves/json-lines.ts';
import { ideas, setups, tries } from '../support/playouts.js';
import { sitAt, sitAtCorners } from '../support/table.js';

const three = 'Ada,Ben,Cy';
const special = (...effects) => [
  ...getTheKey.rulebook.deck.standard,
  ...effects.map((does, index) => ({ type: 'special', value: index + 1, count: 3, cost: 1, does })),
];
/** Ada has rolled, with 18 energy and 6 steps. X1 does what is given. */
const holding = (does, before = '', options = {}) =>
  sitAtCorners([before, '66666'].filter(Boolean).join('|'), { players: three, deck: special(does), ...options });
const withRules = (houseRules, script, options) => sitAtCorners(script, { players: three, houseRules, ...options });

describe('a card in Get The Key', () => {
  test.each([
    ['steps -9', '', 'x1', { steps: 0 }, '−6 steps'],
    ['energy 2', '', 'x1', { players: [{ energy: 19 }, {}, {}] }, '(17 left): Ada gains 2 energy (now 19)'],
    [
      'energy -5 others',
      'set Ben energy 3',
      'x1',
      { players: [{}, { energy: 0 }, { energy: 0 }] },
      ': Ben loses 3 energy (now 0).',
    ],
    ['energy 1 all', 'leave Cy', 'x1', { players: [{ energy: 18 }, { energy: 1 }, { energy: 0 }] }, 'and Ben gains 1'],
    ['energy 4 leader', 'set Cy cell 12,6', 'x1', { players: [{}, { energy: 0 }, { energy: 4 }] }, 'Cy gains 4'],
    ['energy 4 last', '', 'x1', { players: [{}, { energy: 4 }, { energy: 4 }] }, 'Ben gains 4 energy (now 4) and Cy'],
    ['drop others', 'set Ben key 11,8', 'x1', { keys: { length: 3 } }, "Ben's key goes back to 11,8"],
    [
      'push 2 chosen',
      'set Ben cell 15,6|set Cy cell 15,6',
      'x1 cy',
      { players: [{}, { cell: [15, 6] }, { cell: [17, 6] }] },
      'Cy is pushed back 2 columns',
    ],
    [
      'swap',
      'set Ben cell 11,6',
      'play X1 on Ben',
      { players: [{ cell: [11, 6], hasKey: false }, { cell: [1, 1] }, {}] },
      'Ben goes to 1,1',
    ],
    [
      'steal',
      'set Ben key 11,8',
      'x1 2 e',
      { turn: 'Ben', players: [{ hasKey: true }, { hasKey: false }, {}] },
      "Ada takes Ben's key",
    ],
    [
      'shift 2',
      '',
      'x1 11,6 9,5 2,1',
      {
        keys: [
          [9, 5],
          [11, 8],
          [11, 5],
        ],
        steps: 5,
      },
      'the key on 11,6 moves to 9,5',
    ],
    [
      'drop chosen; shift 1',
      'set Ben key 11,8',
      'play x1 ben 11,8 12,8',
      {
        keys: [
          [11, 6],
          [12, 8],
          [11, 5],
        ],
      },
      'back to 11,8; the key',
    ],
  ])('%s', (does, before, line, state, said) =>
    expect(holding(does, before).play(line)).toMatchObject({ state, say: expect.stringContaining(said) }),
  );

  test.each([
    ['swap', '', 'play X1', /^not-allowed: X1 needs a rival.*play X1 Ben/],
    ['swap', '', 'play X1 Ada', /^not-allowed: X1 is Ada's own card/],
    ['swap', 'leave Cy', 'play X1 Cy', /^not-allowed: Cy is away/],
    ['swap', '', 'play X1 Bne', /^bad-input: .*Did you mean Ben/],
    ['swap', '', 'play A1 Ben', /^not-allowed: A1 takes no rival/],
    ['swap', '', 'play X1 Ben 11,6 10,6', /^not-allowed: X1 takes no cells/],
    ['energy 5; steal', '', 'play X1 Ben', /^not-allowed: Ben has no key/],
    ['steal', 'set Ada key 11,6|set Ben key 11,8', 'play X1 Ben', /^not-allowed: Ada already carries/],
    ['shift 9', '', 'play X1', /^not-allowed: X1 moves a key/],
    ['shift 9', '', 'play X1 11,6', /^bad-input: Give the key's cell and then its new one/],
    ['shift 9', '', 'play X1 10,6 9,6', /^bad-cell: No key lies on 10,6/],
    ['shift 9', '', 'play X1 11,6 11,6', /^bad-cell: The key is already/],
    ['shift 9', '', 'play X1 11,6 11,1', /^bad-cell: .*top or bottom row/],
    ['shift 9', '', 'play X1 11,6 11,9', /^bad-cell: .*keyhole/],
    ['shift 9', 'set key 11,8 9,9|set Ben key 9,9', 'play X1 11,6 9,9', /^bad-cell: .*was picked up/],
    ['shift 2', '', 'play X1 11,6 8,6', /^bad-cell: 8,6 is too far/],
  ])('%s after %s refuses %s whole', (does, before, line, why) =>
    expect(holding(does, before).refusal(line)).toMatch(why),
  );

  test('a skipped turn is said, is missed once, and the player still draws', () => {
    const game = holding('skip chosen');
    expect(game.play('x1 ben x1 ben').say).toContain('no further turn is missed');
    expect(game.play('set Ben hand 1|e')).toMatchObject({
      say: expect.stringMatching(/Ben misses this turn/),
      state: { turn: 'Cy', round: 1 },
    });
    expect(game.each('cards')).toEqual([3, 3, 3]);
    expect(game.play('xxxxx e|xxxxx e').state).toMatchObject({ turn: 'Ben', round: 2 });
  });

  test('when everybody skips, the turn goes once round', () => {
    expect(holding('skip all').play('x1 e').state).toMatchObject({ turn: 'Ben', round: 2 });
  });

  test('a newcomer brings a key only where each player has one', () => {
    expect(sitAtCorners('join Cy').view().keys).toHaveLength(3);
    expect(sitAtCorners('join Cy', { rules: { keys: 1 } }).view().keys).toEqual([[11, 6]]);
    expect(sitAtCorners('set Blue key 11,6|66666', { rules: { keys: 1 } }).refusal('move key')).toMatch(/No key lies/);
  });

  test('without the board, one that needs it is read out', () => {
    const { say } = holding('steal', '', { board: false }).play('x1');
    expect(say).toContain('"If you have no key, steal one from a rival of your choice." Carry that out');
  });

  test('options, and a fix, know what a card asks for', () => {
    const game = holding('steal', 'set Ben key 11,8');
    expect(game.play('options').say).toContain('or X1 (on Ben)');
    game.play('x1 ben');
    expect(game.play('fix 1 none anyway').say).toContain('Line 3, "x1 ben", is dropped: Ben has no key to steal.');
  });
});

describe('a house rule in Get The Key', () => {
  const mud = { name: 'Mud', at: '2,1/1,2/15,6', cost: 3 };

  test('makes a move cost its cheapest way, which move key follows and a push ignores', () => {
    const game = withRules([mud, { name: 'Bog', at: '2,1', cost: 4 }], 'set Ben cell 14,6|set Ben energy 1|44xx4');
    expect(game.refusal('3,2')).toMatch(/3,2 is 5 steps from 1,1, with what the marked cells cost, and Ada has 4/);
    expect(game.play('move key').state).toMatchObject({ steps: 0, players: [{ cell: [2, 1] }, {}, {}] });
    expect(game.play('p2').state.players[1].cell).toEqual([16, 6]);
  });

  test('on a cell fires once a turn, after the key there, and never on a push or the winning move', () => {
    const rules = [{ name: 'Spring', at: '11,6/1,1/16,6', if: 'carrying', does: 'energy 1' }];
    const game = withRules(rules, 'set Ben key 11,8|set Ben cell 18,6|66666|set steps 40|p2');
    expect(game.each('energy')).toEqual([16, 0, 0]);
    expect(game.play('11,6').say).toContain('Spring, as Ada stopped on 11,6 and is carrying a key: Ada gains 1 energy');
    expect(game.play('12,6|11,6').state.players[0].energy).toBe(17);
    expect(game.play('e|set turn Ada|xxxxx|set steps 10|1,1').state).toMatchObject({
      winners: ['Ada'],
      players: [{ energy: 17 }, {}, {}],
    });
  });

  test('fires in the order listed, and nobody is last when all are level', () => {
    const rules = [
      { name: 'Gift', when: 'no-match', does: 'steps 2' },
      { name: 'Toll', when: 'roll', does: 'steps -1' },
      { name: 'Catch up', when: 'roll', if: 'last', does: 'steps 3' },
    ];
    const game = withRules(rules, 'xxxxx');
    expect(game.view().steps).toBe(1);
    expect(game.play('2,1 e|xxxxx')).toMatchObject({
      say: expect.stringMatching(/Catch up, as Ben is last: \+3 steps/),
      state: { steps: 4 },
    });
  });
});

test.each([
  ['gtk', '', 'win Red Green', ['Red', 'Green']],
  ['gtk', '', 'win green, red', ['Red', 'Green']],
  ['ub', '46|112', 'win Blue and Green', ['Blue', 'Green']],
])('in %s, %s%s ends the game as a correction', (name, script, line, winners) => {
  const game = sitAt(name, script, { players: '3' });
  expect(game.play(line)).toMatchObject({
    say: expect.stringMatching(/^Correction: .* share the win/),
    state: { phase: 'over', winners },
  });
  expect(game.play('undo').state.winners).toEqual([]);
});

describe('a house rule in UpperBound', () => {
  test('spares nobody under losers=back', () => {
    const houseRules = [{ name: 'Breeze', when: 'round', does: 'steps 2' }];
    const game = sitAt('ub', '', { rules: { losers: 'back' }, houseRules });
    expect(game.play('46 665 112').say).toContain(
      'Blue moves to space 1 (−1 for losing the round; +2 from Breeze, for the round)',
    );
  });

  test('on a space can complete the lap', () => {
    const game = sitAt('ub', '46 665 112', { houseRules: [{ name: 'Jet', at: 1, does: 'steps 99' }] });
    expect(game.view().winners).toEqual(['Red']);
  });
});

test.each([
  [getTheKey, { when: 'roll', does: 'stpes 7' }, /"Idea": There is no effect "stpes"\. Did you mean steps\?/],
  [getTheKey, { when: 'roll', does: 'energy 2 leder' }, /not "leder"\. Did you mean leader\?/],
  [getTheKey, { when: 'roll', does: 'steps 2 energy 1' }, /semicolon before energy/],
  [getTheKey, { when: 'roll', does: 'steps 2, energy 1' }, /semicolon before energy/],
  [getTheKey, { when: 'roll', does: 'steps 100' }, /-99 to 99/],
  [getTheKey, { when: 'roll', does: 'steps 1.5' }, /whole number/],
  [getTheKey, { when: 'roll', does: 'steps 1 2' }, /whole number|take "2" out/],
  [getTheKey, { when: 'roll', does: 'skip' }, /must say whom/],
  [getTheKey, { when: 'roll', does: 'steal' }, /Only a card can steal/],
  [getTheKey, { when: 'roll', does: 'skip chosen' }, /Only a card can have a chosen rival/],
  [getTheKey, { when: 'roll', does: Array(9).fill('steps 1').join(';') }, /limit is 8/],
  [getTheKey, { when: 'rol', does: 'steps 1' }, /Did you mean roll\?/],
  [getTheKey, { wen: 'roll', does: 'steps 1' }, /no field "wen"\. Did you mean when\?/],
  [getTheKey, { does: 'steps 1' }, /needs when or at/],
  [getTheKey, { at: '4,2', cost: 2, if: 'last' }, /cost takes no if/],
  [getTheKey, { at: '4,2', cost: 10 }, /from 1 to 9/],
  [getTheKey, { at: '24,2', cost: 2 }, /24,2 is off the map/],
  [getTheKey, { when: 'roll', if: 'seat 7', does: 'steps 1' }, /no seat 7/],
  [getTheKey, { when: 'key', does: 'drop me' }, /Nobody could win/],
  [upperBound, { when: 'round', does: 'energy 1' }, /no effect "energy"/],
  [upperBound, { at: 16, does: 'steps 1' }, /1 to 15 on this track/],
  [upperBound, { at: 3, cost: 2 }, /no cost/],
  [upperBound, { at: '14,15', does: 'steps -2' }, /Nobody could win/],
  [upperBound, { when: 'round', does: 'steps -2' }, /Nobody could win/],
])('a mistake is named: %# %j', (game, rule, why) =>
  expect(resolveRules(game, { houseRules: [{ name: 'Idea', ...rule }] }).error?.message).toMatch(why),
);

test('keys behind a wall that no turn can cross are refused, and a gap mends that', () => {
  const wall = (rows) => [{ name: 'Wall', at: rows.map((row) => [11, row]), cost: 9 }];
  const design = { rules: { keys: 2 }, deck: [{ type: 'push', value: 1, count: 9 }] };
  expect(resolveRules(getTheKey, { ...design, houseRules: wall([6, 8]) }).error.message).toMatch(
    /"Wall": Nobody could win/,
  );
  expect(resolveRules(getTheKey, { ...design, houseRules: wall([6]) }).ok).toBe(true);
});

test.each([
  ['  ENERGY - 2   Leader ;Push3 leader;', 'energy -2 leader; push 3 leader'],
  ['steps+3;skipchosen', 'steps 3; skip chosen'],
  ['energy −1 me; steal chosen', 'energy -1; steal'],
])('%s reads as %s', (does, canonical) =>
  expect(resolveRules(getTheKey, { deck: special(does) }).value.deck.at(-1).does).toBe(canonical),
);

test.each(GAMES)('random designs of $game.id keep their keys and energy, and resume the same', async (entry) => {
  const { game } = entry;
  const notation = await entry.notation();
  const seen = new Set();
  const playOut = (setup, seed) => {
    const chance = chanceFor(seed, 1);
    const { playthrough, text } = newSave(game, setup, new Date());
    const rows = [];
    const table = { ...playthrough, notation, bots: { kinds: [] }, keeper: { append: (row) => rows.push(row) } };
    const { history } = table;
    for (let turn = 0; turn < 70 && game.choices(history.state).length > 0; turn++) {
      const before = history.state;
      const frozen = JSON.stringify({ ...before, rules: 0 });
      const { plays, rare } = tries(game, before, chance);
      const offered = game.choices(before).map((choice) => actionOf(choice, chance.pick));
      const action = chance.pick(chance.pick([offered, offered, offered, offered, plays, rare]));
      const reply = submit(table, notation.format(action, before));
      assert.equal(JSON.stringify({ ...before, rules: 0 }), frozen);
      assert.doesNotMatch(reply.lines.join(' '), /undefined|null|NaN|Infinity/);
      if (offered.includes(action)) assert.equal(reply.kind, 'moved', reply.lines[0]);
      if (reply.kind === 'refused') assert.equal(history.state, before);
      else for (const event of history.moves.at(-1).events) seen.add(event.effect?.type ?? event.type);
      const { players, keys } = game.view(history.state);
      for (const { energy = 0, space = 0 } of players) assert(energy >= 0 && space >= 0);
      if (!setup.board) continue;
      const wanted = setup.rules.keys === 'players' ? players.length : setup.rules.keys;
      assert.equal(new Set(keys.map(String)).size + players.filter(({ hasKey }) => hasKey).length, wanted);
    }
    expect(readSave(Buffer.from(text + formatRows(rows)), findGame).value.history.state).toEqual(history.state);
  };
  fc.assert(fc.property(setups(game, ideas(game)), fc.nat(), playOut), { seed: 1, numRuns: 80 });
  const effects = game === getTheKey ? ['steps', 'energy', 'skip', 'skipped', 'push', 'swap', 'shift'] : [];
  expect([...seen]).toEqual(expect.arrayContaining(['fired', ...effects]));
});

test.each(GAMES)('bots play random designs of $game.id, and no turn goes on for ever', async (entry) => {
  const subject = { game: entry.game, study: await entry.study() };
  const playOut = ({ rules, players }, seed) => {
    const bots = players.map((_, seat) => (seat === 1 ? 'random' : 'racer'));
    let moves = 0;
    playGame(subject, { setup: { rules, players }, bots, seed, maxRounds: 12 }, 1, () => assert(++moves < 5000));
    assert(moves > 0);
  };
  fc.assert(fc.property(setups(entry.game, ideas(entry.game)), fc.nat(), playOut), { seed: 1, numRuns: 60 });
});
