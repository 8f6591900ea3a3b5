import { expect, test } from 'vitest';
import { stepsOf } from '../../src/print/art/steps.js';

test('path data becomes the four steps that PDF has', () => {
  expect(stepsOf('m1 1h2v3z')).toEqual([['M', 1, 1], ['L', 3, 1], ['L', 3, 4], ['Z']]);
  expect(stepsOf('M0 0Q3 3 6 0t6 0').slice(1)).toEqual([
    ['C', 2, 2, 4, 2, 6, 0],
    ['C', 8, -2, 10, -2, 12, 0],
  ]);
  const quarterCircle = ['C', 10, 5.523, 5.523, 10, 0, 10].map((part) =>
    part === 'C' ? part : expect.closeTo(part, 2),
  );
  expect(stepsOf('M10 0A10 10 0 0 1 0 10')).toEqual([['M', 10, 0], quarterCircle]);
  for (const broken of ['M0 0L1', '1 1', 'M0 0X']) expect(() => stepsOf(broken)).toThrow(`in the path ${broken}`);
});
