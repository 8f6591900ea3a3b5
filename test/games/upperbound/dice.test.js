import { expect, test } from 'vitest';
import { targetOf } from '../../../src/games/upperbound/dice.ts';
import { allRolls, resolveUpperBoundRoll } from '../../../src/index.ts';
import { countBy } from '../../support/table.js';

test('all 36 targets', () => {
  const ways = { 1: [1, 9, 16, 25, 36], 2: [2, 3, 5, 8, 10, 15, 18, 20, 24, 30], 3: [4], 4: [6, 12] };
  const expected = Object.entries(ways).flatMap(([count, targets]) => targets.map((target) => [target, Number(count)]));
  expect(countBy(allRolls(2), targetOf)).toEqual(Object.fromEntries(expected));
});

test('all 216 rolls', () => {
  const rolls = allRolls(3).map(resolveUpperBoundRoll);
  const bySum = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1].map((count, index) => [index + 3, count]);
  expect(countBy(rolls, ({ sum }) => sum)).toEqual(Object.fromEntries(bySum));
  // 27 rolls are all even and 27 all odd, and three of each are three of a kind.
  const effects = (roll) => ['allEven', 'allOdd', 'triple'].filter((effect) => roll[effect]).join(' ');
  expect(countBy(rolls, effects)).toEqual({ '': 162, allEven: 24, 'allEven triple': 3, allOdd: 24, triple: 3 });
});

test.each([
  [[1, 1, 1], { triple: true, allEven: false, allOdd: false }],
  [[2, 4, 6], { triple: false, allEven: true, allOdd: false }],
  [[1, 5, 3], { triple: false, allEven: false, allOdd: true }],
  [[2, 2, 2], { triple: true, allEven: true, allOdd: false }],
])('the author’s example %j', (dice, effects) => {
  expect(resolveUpperBoundRoll(dice)).toMatchObject(effects);
});
