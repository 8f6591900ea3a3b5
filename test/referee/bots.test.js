import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chanceAt, chanceFor } from '../../src/core/chance.ts';
import { range } from '../../src/core/lists.ts';
import { findEntry, findGame, GAMES } from '../../src/games/index.ts';
import { study } from '../../src/games/upperbound/study/index.ts';
import { readStory } from '../../src/lab/story/moments.ts';
import { readWhose } from '../../src/lab/story/whose.ts';
import { total } from '../../src/lab/tally.ts';
import { loadSave } from '../../src/node/saves/games.ts';
import { jsonLines, workspace } from '../support/command.js';
import { ideas, setups } from '../support/playouts.js';
import { countBy, sitAt, sitAtCorners } from '../support/table.js';

/** Pearson's statistic against equal shares. */
function chiSquare(counts, kinds) {
  const all = Object.values(counts);
  expect(all).toHaveLength(kinds);
  const expected = all.reduce((sum, count) => sum + count) / kinds;
  return all.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

describe("the referee's dice", () => {
  test('are given in the answer, kept as its own, and come again after an undo and a restart', () => {
    const space = workspace();
    const [rolled, , tried] = space.answers('referee gtk --players 2 --rule start=corners --save g.jsonl', [
      'roll',
      'undo',
      'can roll',
    ]);
    expect(rolled).toMatchObject({ dice: { length: 5 }, state: { phase: 'act' } });
    expect([tried.ok, tried.dice, /\d/.test(tried.say)]).toEqual([true, undefined, false]);
    expect(jsonLines(space.read('g.jsonl'))[1]).toMatchObject({ by: 'referee', actions: [{ dice: rolled.dice }] });
    expect(space.answers('resume g.jsonl', ['set Red energy 1', 'roll'])[1].dice).toEqual(rolled.dice);
  });

  test('follow --seed, and differ without it', () => {
    const dice = (flags) => workspace().answers(`referee ub --players 8 --no-save ${flags}`.trim(), ['round'])[0].dice;
    expect(dice('--seed 5')).toEqual(dice('--seed 5'));
    expect(dice('--seed 5')).toHaveLength(26);
    expect(new Set([dice('--seed 5'), dice('--seed 6'), dice(''), dice('')].map(String)).size).toBe(4);
  });

  // The bounds are the 99.9th percentiles for 35 and 29 degrees of freedom.
  test('are fair, also from one throw to the next', () => {
    const dice = range(0, 7200).map((count) => chanceAt(2 ** 40 + 1, 'dice 0', count).dice(2));
    expect(chiSquare(countBy(dice, String), 36)).toBeLessThan(66.6);
    expect(
      chiSquare(
        countBy(
          dice.slice(1).map(([face], index) => [dice[index][0], face]),
          String,
        ),
        36,
      ),
    ).toBeLessThan(66.6);
  });

  test('deal every card as often as any other, and copies by their number', () => {
    const hands = (deck) =>
      range(1, 600).map((seed) => sitAtCorners('', { hands: 'dealt', seed, deck }).type('hand Blue').hand);
    expect(chiSquare(countBy(hands().flat(), String), 30)).toBeLessThan(58.3);
    const { A1, A2 } = countBy(
      hands([1, 2].map((value) => ({ type: 'advance', value, count: value === 1 ? 27 : 3 }))).flat(),
      String,
    );
    expect(A2 / (A1 + A2)).toBeCloseTo(0.1, 1);
  });

  test('roll for order with five dice each, after the deal too', () => {
    const { dice, state } = sitAtCorners('', { hands: 'dealt', seed: 1 }).play('order');
    const [red, blue] = [0, 5].map((first) => dice.slice(first, first + 5).reduce((sum, face) => sum + face));
    expect([dice.length, state.players[0].name]).toEqual([10, red >= blue ? 'Red' : 'Blue']);
  });

  test('are the same whether a round is rolled at once or player by player', () => {
    const table = () => sitAt('ub', '', { players: '3', seed: 3 });
    const single = table();
    expect(['target', 'roll', 'roll', 'roll'].flatMap((line) => single.play(line).dice)).toEqual(
      table().play('round').dice,
    );
  });

  test('are refused when none are due', () => {
    expect(sitAt('ub').refusal('hit')).toMatch(/^wrong-phase: It is not time for "hit"/);
    expect(sitAtCorners('roll').refusal('roll')).toMatch(/^wrong-phase/);
  });

  test('leave a reroll to the player, which typed dice do not', () => {
    const game = sitAt('ub', '', { rules: { reroll: 'one' }, seed: 2 });
    const { dice, state } = game.play('round');
    expect(state).toMatchObject({ phase: 'reroll', turn: 'Red', dice: dice.slice(2) });
    const absent = range(1, 6).find((face) => !state.dice.includes(face));
    expect(game.refusal(`reroll ${absent}`)).toMatch(/^not-allowed: None of Red's dice/);
    const again = game.play(`reroll ${dice[2]}`);
    expect(again.say).toContain(`Red ends with ${[...again.dice, ...dice.slice(3)].join(' ')}`);
    expect(game.play('undo').state).toEqual(state);
    expect(game.play('keep').state).toMatchObject({ phase: 'roll', turn: 'Blue' });
    expect(game.play('112').state.phase).not.toBe('reroll');
  });
});

test('in UpperBound, players may enter their dice in any order', () => {
  const game = sitAt('ub', '46|roll Green 665', { players: '3' });
  const blue = { own: 1, held: [1] };
  expect(game.type('112', blue)).toMatchObject({ say: expect.stringMatching(/^Blue rolls/), state: { turn: 'Red' } });
  expect(game.type('113', blue).say).toMatch(/^Blue has already rolled/);
  expect(game.play('114').state.players.map(({ space }) => space)).toEqual([0, 0, 1]);
});

describe('dealt hands', () => {
  const dealt = (options) => sitAtCorners('', { players: 'Ada,Ben', hands: 'dealt', seed: 1, ...options });

  test('are checked and refilled, and an undo says that it takes a draw back', () => {
    const game = dealt({ rules: { 'start-energy': 20 } });
    const { hand, state } = game.play('hand');
    expect([hand.length, state.players[0].hand]).toEqual([3, undefined]);
    const other = ['A1', 'A2', 'A3', 'A4'].find((card) => !hand.includes(card));
    game.play('xxxxx');
    expect(game.refusal(other)).toBe(`card-unavailable: Ada doesn't hold ${other}. Type hand to see it.`);
    game.play(`play ${hand[0]}|e`);
    const refilled = game.play('hand Ada').hand;
    expect(game.play('undo').say).toContain('That takes back a draw: Ada may have seen');
    expect(game.play('e|hand Ada').hand).toEqual(refilled);
    for (const line of ['set Ben hand A1', 'set discard A1', 'draw A1', 'fix 1 none']) game.refusal(line);
  });

  test('tell Ada nothing of a hand or a pile that she has not seen', () => {
    const viewer = { own: 0, held: [0, 1] };
    const deal = (cards) => {
      const game = sitAtCorners('', { players: 'Ada,Ben', hands: 'dealt', seed: 1, rules: { 'start-energy': 20 } });
      const { history } = game.table;
      const actions = [['P3', 'A2', 'S1'], cards].map((hand) => ({ type: 'draw', cards: hand }));
      game.table.history = history.upTo(0);
      game.table.history.record({
        time: history.rows[0].time,
        type: 'line',
        line: 'deal',
        actions,
        by: 'referee',
        follows: true,
      });
      return game;
    };
    const questions = [
      'options',
      'status',
      'log',
      'hint',
      'hand',
      'hand Ben',
      'board',
      'help',
      'can undo',
      'can e',
      'bot Ben',
    ];
    const probes = ['A9', 'S9', 'S4'].flatMap((card) => [
      `can play ${card}`,
      `shield Ben ${card}`,
      `can fix 3 ${card}`,
      `set Ada hand ${card}`,
      `draw ${card}`,
    ]);
    const story = [
      'xxxxx',
      'move 1,1',
      'set Ben cell 15,6',
      'p3',
      'set turn Ben',
      'xxxxx',
      'undo 2',
      'can fix 5 none anyway',
      'can fix 2 11223',
    ];
    const [first, second] = [deal(['S9', 'S4', 'A9']), deal(['A1', 'P7', 'P8'])].map((game) =>
      story.flatMap((line) => [line, ...questions, ...probes].map((one) => [one, game.type(one, viewer)])),
    );
    // Ada's own next card comes from the pile, so from then on only what is public is the same.
    const drawn = first.findIndex(([line]) => line === 'set turn Ben');
    expect(first.slice(0, drawn)).toEqual(second.slice(0, drawn));
    const open = (answers) => answers.filter(([line]) => !/^(hand|hint|options)$/.test(line)).map(([, { say }]) => say);
    expect(open(first.slice(drawn))).toEqual(open(second.slice(drawn)));
  });
});

describe('bots', () => {
  const against = (script, options) =>
    sitAtCorners(script, { players: 'Ada,Racer', bots: [null, 'racer'], hands: 'dealt', seed: 1, ...options });

  test('take seats after the people, move until a person is due, and are undone with the line before', () => {
    const lines = ['xxxxx', 'e', 'undo', 'e', 'hand Racer', 'undo 2', 'undo'];
    const [, ended, undone, again, hand, , none] = workspace().answers(
      'referee gtk --players Ada --bots racer,racer --rule start=corners --seed 1',
      lines,
    );
    expect(ended.state).toMatchObject({
      turn: 'Ada',
      round: 2,
      players: [{ bot: null }, { name: 'Racer', bot: 'racer' }, { name: 'Racer 2' }],
    });
    expect(ended.say).toMatch(/Racer rolls.*Racer 2 ends the turn/);
    expect(undone.state).toMatchObject({ turn: 'Ada', phase: 'act' });
    expect([again, hand.code, none.code]).toEqual([ended, 'not-allowed', 'nothing-to-undo']);
  });

  test.each([
    ['--bots racer --hands hidden', 1, /can't play with hidden hands/],
    ['--bots racer --no-board', 1, /without the board/],
    ['--bots racr', 2, /Did you mean racer/],
    ['--bots racer,racer,racer,racer,racer,racer', 2, /2 to 6 players, not 7/],
  ])('%s is refused', (flags, status, why) => {
    const run = workspace().run(`referee gtk --players Ada ${flags}`);
    expect([run.status, run.stderr]).toEqual([status, expect.stringMatching(why)]);
  });

  test('wait for a person who could shield, whether or not they hold a shield', () => {
    const deck = [
      { type: 'push', value: 3, count: 40 },
      { type: 'shield', value: 2, count: 1 },
    ];
    const game = against('set Ada cell 9,5|set Racer energy 3|set Ada energy 2|xxxxx', { deck });
    expect(game.play('hand').hand).not.toContain('S2');
    expect(game.play('e')).toMatchObject({
      say: expect.stringMatching(/Ada may shield against Racer's push, or pass\.$/),
      state: { waiting: ['Ada'] },
    });
    expect(game.refusal('e')).toMatch(/^not-allowed: A bot plays Racer's seat/);
    expect(game.play('hint').hint).toBe('pass Ada');
    expect(game.play('pass').say).toMatch(/^Ada doesn't shield\. Racer/);
  });

  test("answer a person's push, which must end its line", () => {
    const deck = [
      { type: 'push', value: 3, count: 3 },
      { type: 'shield', value: 3, count: 3 },
    ];
    const game = against('p3 p3 p3|set Racer cell 15,6|set Racer energy 3|33xx1', { deck, hands: 'open' });
    expect(game.refusal('p3 e')).toMatch(/End the line at "play P3"/);
    expect(game.play('p3').say).toContain('Racer shields with S3');
  });

  test('take over a seat and give it back, unless hands are hidden', () => {
    const game = sitAt('ub', '46|112', { seed: 1 });
    expect(game.play('bot Blue').state).toMatchObject({ players: [{ bot: null }, { bot: 'racer' }] });
    expect(game.play('join Blue').state.players[1].bot).toBeNull();
    expect(sitAtCorners().refusal('bot Blue')).toMatch(/needs hands that are dealt or open/);
  });

  test('throw their own signs in a tie', () => {
    const game = sitAt('ub', '46|112|112|bot Blue', { seed: 1 });
    expect(game.play('r').say).toMatch(/^Red throws rock, Blue throws/);
  });

  test('go on from a save that was cut off in their turn, with nothing lost or doubled', () => {
    const space = workspace();
    const [, whole] = space.answers(
      'referee gtk --players Ada --bots racer,random --rule start=corners --seed 4 --save g.jsonl',
      ['xxxxx', 'e'],
    );
    const rows = space.read('g.jsonl').trimEnd().split('\n');
    const played = (text) => jsonLines(text).map(({ actions }) => actions);
    for (const cut of range(4, rows.length)) {
      space.write('cut.jsonl', `${rows.slice(0, cut).join('\n')}\n`);
      expect(space.answers('resume cut.jsonl', ['status'])[0].state).toEqual(whole.state);
      expect(played(space.read('cut.jsonl'))).toEqual(played(space.read('g.jsonl')));
    }
  });
});

test.each(GAMES)('in random designs of $game.id, every hint is accepted, beside any bots', ({ game }) => {
  const hinted = new Set();
  const follow = ({ rules, players }, seed) => {
    const { pick } = chanceFor(seed, 1);
    const bots = players.map((_, seat) => (seat === 0 ? null : pick([null, 'racer', 'random'])));
    const table = sitAt(game.id, '', {
      players: String(players.length),
      checked: rules,
      bots,
      seed,
      hands: pick(['dealt', 'open']),
    });
    for (let turn = 0; turn < 40 && table.view().winners.length === 0; turn++) {
      const { hint, say } = table.play('hint');
      assert.doesNotMatch(say + table.play(hint).say, /undefined|null|NaN|Infinity/);
      hinted.add(hint.split(' ')[0]);
    }
  };
  fc.assert(fc.property(setups(game, fc.oneof(fc.constant({}), ideas(game))), fc.nat(), follow), {
    seed: 1,
    numRuns: 25,
  });
  const wanted =
    game.id === 'upperbound'
      ? ['target', 'roll', 'rps', 'swap', 'keep', 'reroll']
      : ['place', 'draw', 'roll', 'play', 'move', 'end'];
  expect([...hinted]).toEqual(expect.arrayContaining(wanted));
});

test("a report's dice leave out the referee's", async () => {
  const space = workspace();
  space.answers('referee ub --players 2 --seed 1 --save g.jsonl', ['46', 'roll', '112', 'fix 2 665', 'undo']);
  const save = loadSave(space.path('g.jsonl'), findGame);
  const { tally } = readStory(study, save, readWhose(save, study, await findEntry('ub').value.notation()));
  expect([total(tally.targets), total(tally.sums)]).toEqual([1, 1]);
});
