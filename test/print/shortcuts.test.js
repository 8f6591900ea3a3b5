// Printing takes short cuts past two libraries. Each is held to the library's own answer.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { create } from 'fontkit';
import { LineBreaker } from 'linebreak';
import { expect, test } from 'vitest';
import { breaksOf } from '../../src/print/text/breaks.js';
import { lendKerning } from '../../src/print/text/plain-letters.js';
import { shapedRun } from '../../src/print/text/shaping.js';
import { ROOT } from '../support/command.js';

const built = (...path) => readFileSync(join(ROOT, 'dist', ...path));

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
