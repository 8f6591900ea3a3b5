import { expect, test } from 'vitest';
import { describeChanges, designChanges } from '../../src/core/design/changes.ts';
import { demandRules } from '../../src/core/design/rules.ts';
import { getTheKey } from '../../src/games/get-the-key/game.ts';

const original = demandRules(getTheKey);
const changes = (design) => describeChanges(designChanges(getTheKey, original, demandRules(getTheKey, design)));

test('a default spelled out, a title, a cost equal to the value and a deck in another order are no change', () => {
  const deck = original.deck.toReversed().map((row) => ({ ...row, cost: row.value }));
  expect(changes({ title: 'Other', rules: { start: 'free', 'match-pay': '1,2,3' }, deck })).toEqual([]);
});

test('rules and cards that differ are said in a few lines', () => {
  const edits = { advance1: { count: 3 }, advance2: { count: 3 }, shield2: { title: 'Fence' }, shield9: { cost: 0 } };
  const deck = original.deck
    .filter(({ type, value }) => type !== 'shield' || value < 10)
    .map((row) => (row.type === 'push' && [4, 5, 6, 9].includes(row.value) ? { ...row, cost: row.value - 1 } : row))
    .map((row) => ({ ...row, ...edits[row.type + row.value] }));
  expect(changes({ rules: { rocks: '6,4/6,5' }, deck: [...deck, { type: 'special', value: 1, count: 2 }] })).toEqual([
    'rocks: 6,4/6,5 (was none)',
    'special 1: added',
    'shield 10: removed',
    'advance 1 and 2: copies 3 (was 1)',
    'push 4–6 and 9: cost 3, 4, 5, 8 (was 4, 5, 6, 9)',
    'shield 9: cost 0 (was 9)',
    'shield 2: reworded',
  ]);
});
