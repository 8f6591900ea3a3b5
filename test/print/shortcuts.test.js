// Printing takes short cuts past three libraries. Each is held to the library's own answer.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { create } from 'fontkit';
import { LineBreaker } from 'linebreak';
import svgpath from 'svgpath';
import { expect, test } from 'vitest';
import { stepsOf } from '../../src/print/art/steps.js';
import { breaksOf } from '../../src/print/text/breaks.js';
import { lendKerning } from '../../src/print/text/plain-letters.js';
import { shapedRun } from '../../src/print/text/shaping.js';
import { ROOT } from '../support/command.js';

const built = (...path) => readFileSync(join(ROOT, 'dist', ...path));
const written = (steps) =>
  steps.map((step) => step.map((part) => part.toFixed?.(3).replace(/^-0\.000$/, '0.000') ?? part).join(' '));

test('paths come out as svgpath reads them', () => {
  const drawings = Object.values(JSON.parse(built('drawings', 'picked.json')));
  for (const data of [...drawings, 'm1 1 2 2-1.5.5e1a2 3 10 014 4zl1 1s1 2 3 4 1 1 2 2Z']) {
    const expected = [];
    svgpath(data)
      .abs()
      .unshort()
      .unarc()
      .iterate((step, _, x, y) => {
        const [letter, a, b, c, d] = step;
        const cubic = ['C', (x + 2 * a) / 3, (y + 2 * b) / 3, (c + 2 * a) / 3, (d + 2 * b) / 3, c, d];
        expected.push({ H: ['L', a, y], V: ['L', x, a], Q: cubic }[letter] ?? step);
      });
    expect(written(stepsOf(data))).toEqual(written(expected));
  }
  expect(stepsOf('M0 0Q3 3 6 0t6 0')[2]).toEqual(['C', 8, -2, 10, -2, 12, 0]);
  for (const broken of ['M0 0L1', 'M0 0Z1 1', '1 1', 'M0 0X']) expect(() => stepsOf(broken)).toThrow(/mistake/);
});

test('kerning from the build is what fontkit gives', () => {
  const text = 'AVAWAY To “Fox’s” Wyvern, Ty. 19× Çà «P10» r/f';
  for (const file of readdirSync(join(ROOT, 'dist', 'fonts')).filter((name) => name.endsWith('.json'))) {
    const placed = (known) => {
      const font = lendKerning(create(built('fonts', file.replace('json', 'ttf'))), known);
      return shapedRun(font, text, false, 0).glyphs.map(({ glyph, xAdvance }) => [glyph.id, xAdvance]);
    };
    const known = JSON.parse(built('fonts', file));
    expect(placed(known), file).toEqual(placed(undefined));
  }
});

test('everyday words break where Unicode says', () => {
  const parts = fc.constantFrom('a', 'Word', '7', ' ', ' ', ' ', '’s', '\u20683\u2069', ...'().,:;?!');
  fc.assert(
    fc.property(fc.array(parts, { minLength: 1, maxLength: 8 }), (some) => {
      const text = some.join('');
      const positions = (breaks) => breaks.map(({ position }) => position);
      expect(positions(breaksOf(text))).toEqual(positions([...new LineBreaker(text)]));
    }),
    { seed: 1, numRuns: 3000 },
  );
});
