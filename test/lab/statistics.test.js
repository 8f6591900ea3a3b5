import { expect, test } from 'vitest';
import { interval, quantile, surviving, twoSided, variance } from '../../src/lab/statistics.ts';

const close = (values) => values.map((value) => expect.closeTo(value, 4));

test('Wilson’s interval', () => {
  expect(interval({ count: 50, of: 100 })).toEqual(close([0.40383, 0.59617]));
  expect(interval({ count: 0, of: 10 })).toEqual(close([0, 0.27753]));
});

test('the normal tails', () => {
  expect([0, 1, -1.959964, 2.575829].map(twoSided)).toEqual(close([1, 0.31731, 0.05, 0.01]));
});

test('quantiles and variance of the values 1, 2, 2 and 5', () => {
  const counts = [0, 1, 2, 0, 0, 1];
  expect([0.25, 0.5, 0.95].map((share) => quantile(counts, share))).toEqual([1, 2, 5]);
  expect(variance(counts)).toBe(3);
});

test('Holm’s correction stops at the first test that fails its step', () => {
  const kept = (values) => surviving(values.map((p) => ({ p }))).map(({ p }) => p);
  expect(kept([0.04, 0.01, 0.03, 0.016])).toEqual([0.01, 0.016]);
  expect(kept([0.04, 0.02])).toEqual([0.04, 0.02]);
});
