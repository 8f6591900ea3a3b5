import { expect, test } from 'vitest';
import { chanceFor } from '../../src/core/chance.ts';
import { study } from '../../src/games/get-the-key/study/index.ts';
import { getTheKey, rulesFor, simulate, upperBound } from '../../src/index.ts';
import { workspace } from '../support/command.js';
import { sitAtCorners } from '../support/table.js';

const deckWith = (does) => [...getTheKey.rulebook.deck.standard, { type: 'special', value: 1, count: 3, does }];

/** What a racer does in Ada's place, holding these cards, after these lines. */
function racerDoes(hand, lines, design) {
  const game = sitAtCorners(`${hand}|s1 s2 s3|s4 s5 s6|${lines}`, { players: 'Ada,Ben,Cy', hands: 'open', ...design });
  const { notation, history } = game.table;
  return notation.format(study.bots.racer(history.state, 0, chanceFor(1, 1)), history.state);
}

test.each([
  ['steal', 'set Cy key 11,8|11xx1', 'play X1 Cy'],
  ['swap', 'set Ben cell 10,6|set Cy cell 15,6|11xx1', 'play X1 Ben'],
  ['swap', 'set Ada cell 8,5|11xx1', 'move 9,5'],
  ['skip chosen', 'set Cy key 11,8|11xx1', 'play X1 Cy'],
  ['energy -5 me', '11xx1', 'move 2,1'],
  ['shift 3', '11xx1', /^play X1 11,\d 8,\d$/],
])('a racer with %s, after %s, chooses %s', (does, lines, wanted) =>
  expect(racerDoes('x1 a9 a10', lines, { deck: deckWith(does) })).toMatch(wanted),
);

test.each([
  [{ at: '2,1/3,1/3,2', cost: 5 }, 'move 2,2'],
  [{ at: '1,3', does: 'energy 9' }, 'move 1,3'],
  [{ at: '3,2', does: 'skip me' }, /^move (?!3,2)/],
])('a racer with two steps and the rule %j chooses %s', (rule, wanted) =>
  expect(racerDoes('a8 a9 a10', '22xx2', { houseRules: [{ name: 'Idea', ...rule }] })).toMatch(wanted),
);

test('results say how often each house rule fired', async () => {
  const houseRules = [{ name: 'Breeze', when: 'round', does: 'steps 1' }];
  const { measures, rounds } = await simulate(upperBound, rulesFor(upperBound, { houseRules }), {
    players: 3,
    games: 20,
  });
  expect(measures['house.Breeze'].rate).toBeCloseTo(3 * rounds.mean);
});

test('what the figures leave out is said before them', () => {
  const space = workspace({
    'd.yaml': 'game: gtk\ndeck: d.csv\nhouse-rules:\n  - { name: Teams, text: Win together. }',
    'd.csv': 'type,value,count,text,does\nadvance,3,20,,\nspecial,1,1,Sing.,\nspecial,2,1,,energy 3',
  });
  const { stdout } = space.run('simulate --design d.yaml --games 20 --workers 1');
  expect(stdout).toMatch(/leave out what X1 does.*leave out the house rule Teams.*Games finished/s);
});
