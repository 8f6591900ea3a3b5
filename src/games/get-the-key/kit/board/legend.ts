import { range, sum } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import { box, shrunk } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import type { Rules } from '../../rules/declarations.js';
import { effectFacts } from '../house-rules.js';
import { PALETTE } from '../palette.js';
import { inked } from '../woodland/brushwork.js';
import { cottage, keyhole } from '../woodland/landmarks.js';
import { type Terrain, tile } from './terrain.js';

const ROW = 5.2;
const NARROWEST_ENTRY = 46;
const SWATCH = 6.6;
const SIZE = 7.5;

function entriesOf(rules: Rules): (readonly [phrase: string, terrain: Terrain])[] {
  return [
    ...(rules.start === 'free' ? [['start', 'river'] as const] : []),
    ['corner', 'corner'],
    ['key', 'key'],
    ['key-column', 'causeway'],
    ...(rules.rocks.length > 0 ? [['rock', 'rock'] as const] : []),
  ];
}

function rowsOf(rules: Rules, width: number): number {
  return Math.ceil(entriesOf(rules).length / Math.max(1, Math.floor(width / NARROWEST_ENTRY)));
}

/** It wraps under a narrow map. */
export function legendHeight(rules: Rules, width: number): number {
  return rowsOf(rules, width) * ROW;
}

/** A parchment strip that says what each kind of hex means, at most `most` wide less what is `taken`. */
export function legend(studio: Studio, rules: Rules, most: number, taken = 0): Art {
  const facts = {
    rows: rules.rows,
    column: rules.keyColumn,
    corners: rules.start === 'corners',
    ownStarts: rules.startCells.length > 0,
    ...effectFacts(rules),
    keys: rules.keys !== 'players' && rules.keys,
  };
  const entries = entriesOf(rules).map(([phrase, terrain]) => {
    const text = studio.phrase(`legend-${phrase}`, facts);
    // Neither a long entry nor a short one may squeeze the others out.
    return { text, terrain, length: Math.min(80, Math.max(24, studio.measure(text, SIZE))) + SWATCH + 3 };
  });
  const count = rowsOf(rules, most);
  const across = Math.ceil(entries.length / count);
  const rows = range(0, count - 1).map((row) => entries.slice(row * across, (row + 1) * across));
  const lengths = rows.map((row) => sum(row.map(({ length }) => length)));
  const width = Math.min(most - taken, Math.max(...lengths) + 2);
  const sketch = studio.sketch(width, count * ROW);
  sketch.rect(shrunk(sketch, 0.15), inked(studio, PALETTE.parchment, 1, 0.3), 1.6);
  for (const [index, row] of rows.entries()) {
    const squeeze = Math.min(1, (width - 2) / (lengths[index] ?? 1));
    let x = 2;
    const y = (index + 0.5) * ROW;
    for (const { text, terrain, length } of row) {
      sketch.stamp(tile(studio, terrain), x + 2.4, y, 4.7);
      if (terrain === 'corner') sketch.stamp(cottage(studio, PALETTE.brick), x + 2.4, y, 2.6);
      if (terrain === 'key') sketch.stamp(keyhole(studio), x + 2.4, y, 2.4);
      const space = box(x + SWATCH - 1, y - ROW / 2 + 0.25, length * squeeze - SWATCH, ROW - 0.5);
      sketch.fit(text, space, { size: SIZE, leading: 1, shortenAt: 6, what: 'the legend' });
      x += length * squeeze;
    }
  }
  return sketch.done();
}
