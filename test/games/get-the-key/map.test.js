import { expect, test } from 'vitest';
import { allCells, distance } from '../../../src/games/get-the-key/map/grid.ts';
import { cornerStart, keyCells } from '../../../src/games/get-the-key/map/places.ts';
import { getTheKey, rulesFor } from '../../../src/index.ts';

const cell = (text) => text.split(',').map(Number);
const RULES = rulesFor(getTheKey);

test.each([
  ['1,1', '2,1', 1],
  ['1,2', '2,1', 1],
  ['1,1', '2,2', 2],
  ['1,1', '11,6', 10],
  ['2,1', '11,6', 9],
  ['1,1', '23,13', 23],
])('%s to %s is %i', (from, to, steps) => {
  expect(distance(cell(from), cell(to))).toBe(steps);
});

test('every distance agrees with cube coordinates', () => {
  const cube = ([column, row]) => {
    const [q, r] = [column - 1, row - 1 - Math.floor((column - 1) / 2)];
    return [q, r, -q - r];
  };
  const cells = allCells(RULES);
  const wrong = cells.flatMap((a) =>
    cells.filter((b) => distance(a, b) !== Math.max(...cube(a).map((along, axis) => Math.abs(along - cube(b)[axis])))),
  );
  expect(cells).toHaveLength(299);
  expect(wrong).toEqual([]);
});

test.each([
  [{}, '11,6 11,8 11,5 11,9 11,4 11,10', '1,1 21,13 21,1 1,13 1,1 21,13'],
  [{ columns: 15, rows: 9, 'key-column': 9 }, '9,4 9,6 9,3 9,7 9,2 9,8', '3,1 15,9 15,1 3,9 3,1 15,9'],
])('keys and corner starts keep their pattern on the map %j', (values, keys, corners) => {
  const rules = rulesFor(getTheKey, { rules: values });
  expect(keyCells(rules).join(' ')).toBe(keys);
  expect([0, 1, 2, 3, 4, 5].map((seat) => cornerStart(rules, seat)).join(' ')).toBe(corners);
});
