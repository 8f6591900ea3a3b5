import { expect, test } from 'vitest';
import { findings } from '../../src/lab/findings.ts';

/** A trial in which nothing but the seats' wins could stand out. */
function trial(wins, label = '') {
  const games = wins.reduce((sum, count) => sum + count);
  return {
    label,
    trial: { games, bots: wins.map(() => 'racer') },
    finished: games,
    rounds: [0, games / 2, games / 2],
    wins: wins.map((count) => ({ count, of: games })),
    fair: 1 / wins.length,
    halfwayLeader: { count: 0, of: 0 },
    measures: [],
    breakdowns: [],
  };
}

test('a clear gap is put in plain words', () => {
  expect(findings([trial([3700, 2400, 2400, 1500])])).toEqual([
    'The first seat wins 37% of games; fair is 25%.',
    'The fourth seat wins 15% of games; fair is 25%.',
  ]);
});

test('a certain gap of under two points is no finding, and nor is a wide one in few games', () => {
  expect(findings([trial([519_000, 481_000])])).toEqual([]);
  expect(findings([trial([24, 16])])).toEqual([]);
});

test('a gap that stands alone does not survive among many comparisons', () => {
  const uneven = trial([545, 455], 'x');
  expect(findings([uneven])).toHaveLength(2);
  expect(findings([uneven, ...Array.from({ length: 10 }, () => trial([500, 500], 'y'))])).toEqual([]);
});
