import { expect, test } from 'vitest';
import { parseDice } from '../../src/core/dice.ts';

test.each([
  '44223',
  '4 4 2 2 3',
  '4,4,2,2,3',
  '4-4-2-2-3',
  '4/4/2/2/3',
  '(4, 4, 2, 2) + 3',
  '[4422] [3]',
  '４４２２３',
  '4–4\u00a02\t2 3',
  '⚃⚃⚁⚁⚂',
])('the dice %j', (typed) => {
  expect(parseDice(typed).value).toEqual([4, 4, 2, 2, 3]);
});

test.each(['0', '7', 'x', '.'])('%j is no face', (face) => {
  expect(parseDice(`44${face}23`).error).toBe(`A die shows 1 to 6, not "${face}".`);
});
