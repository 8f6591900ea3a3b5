import { describe, expect, test } from 'vitest';
import { allRolls, getTheKey, resolveGetTheKeyRoll, rulesFor } from '../../../src/index.ts';
import { countBy } from '../../support/table.js';

const ROLLS = allRolls(5);
const FACES = [1, 2, 3, 4, 5, 6];
const ALLOWS = {
  'at-least': (movement, face) => movement >= face,
  exceeds: (movement, face) => movement > face,
  equals: (movement, face) => movement === face,
};

/** Counted by kind of hand, without rolling: its matched faces, its energy, and the orders four dice can show it in. */
function hands(twoPairs) {
  return [
    { faces: [], energy: 0, orders: 6 * 5 * 4 * 3 },
    ...FACES.flatMap((face) => [
      { faces: [face], energy: face, orders: 6 * 5 * 4 },
      { faces: [face], energy: 2 * face, orders: 4 * 5 },
      { faces: [face], energy: 3 * face, orders: 1 },
      ...FACES.filter((lower) => lower < face).map((lower) => ({
        faces: [face, lower],
        energy: twoPairs === 'both' ? face + lower : face,
        orders: 6,
      })),
    ]),
  ];
}

describe.each(['both', 'higher'])('two-pairs=%s', (twoPairs) => {
  test.each(Object.keys(ALLOWS))('all 7,776 rolls match the counts, with free-move=%s', (freeMove) => {
    const expected = {};
    for (const { faces, energy, orders } of hands(twoPairs)) {
      for (const movement of FACES) {
        const key = `${energy} ${Math.max(0, ...faces.filter((face) => ALLOWS[freeMove](movement, face)))}`;
        expected[key] = (expected[key] ?? 0) + orders;
      }
    }
    const rules = rulesFor(getTheKey, { rules: { 'two-pairs': twoPairs, 'free-move': freeMove } });
    const outcomes = ROLLS.map((dice) => resolveGetTheKeyRoll(rules, dice));
    expect(new Set(ROLLS.map(String)).size).toBe(7776);
    expect(countBy(outcomes, ({ energy, steps }) => `${energy} ${steps}`)).toEqual(expected);
  });
});

test.each([
  ['44223', 6, 2],
  ['44225', 6, 4],
  ['44224', 6, 4],
  ['12344', 0, 0],
  ['33356', 6, 3],
  ['66666', 18, 6],
  ['66665', 18, 0],
])('%s gives %i energy and %i steps (the first two are the author’s examples)', (dice, energy, steps) => {
  expect(resolveGetTheKeyRoll(rulesFor(getTheKey), [...dice].map(Number))).toMatchObject({ energy, steps });
});
