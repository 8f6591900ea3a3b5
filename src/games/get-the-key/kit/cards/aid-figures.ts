import { range } from '../../../../core/lists.js';
import { arrow } from '../../../../print/art/arrow.js';
import type { Art } from '../../../../print/art/art.js';
import { diceRow } from '../../../../print/art/dice.js';
import { box, MM_PER_POINT } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import type { Rules } from '../../rules/declarations.js';
import { keyIcon } from '../emblems.js';
import { effectFacts } from '../house-rules.js';
import { ICONS } from '../icons.js';
import { PALETTE } from '../palette.js';

/** Each match is shown with a different face, so that none is taken for the only one that pays. */
const MATCHES = [
  [5, 5],
  [3, 3, 3],
  [6, 6, 6, 6],
] as const;
/** How the width is shared among them. */
const SHARES = [0.29, 0.32, 0.39];

/** A pair, three and four of a kind, each over how many times its face it pays. */
export function payFigure(studio: Studio, rules: Rules, width: number, size: number): Art {
  const { ink } = studio;
  const [die, words] = [Math.min(4.4, width * 0.08), size * MM_PER_POINT + 0.4];
  const height = die + words + 1.8;
  const sketch = studio.sketch(width, height);
  let x = 0;
  for (const [index, dice] of MATCHES.entries()) {
    const cell = box(x + 0.3, 0, width * (SHARES[index] ?? 0) - 0.6, height);
    const pays = studio.phrase('aid-pays', { times: rules.matchPay[index] });
    sketch
      .rect(cell, { fill: ink.tint(PALETTE.brass, 0.16), stroke: ink.line(PALETTE.brass), width: 0.18 }, 1)
      .frame(diceRow(studio, dice), { ...cell, y: 0.8, height: die })
      .fit(
        pays,
        { ...cell, y: die + 1, height: words },
        { size, face: 'bold', align: 'middle', what: 'what a match pays' },
      );
    x += cell.width + 0.6;
  }
  return sketch.done();
}

/** Which way a push goes, without a key and with one: from either side. */
export function pushCompass(studio: Studio, rules: Rules, width: number, size: number): Art {
  const { ink } = studio;
  const [sign, tall] = [Math.min(18, width * 0.38), size * MM_PER_POINT * (width < 45 ? 3.4 : 2.3)];
  const sketch = studio.sketch(width, 2 * tall + 0.6);
  const facts = { ...effectFacts(rules), hexes: rules.push === 'hexes', column: rules.keyColumn };
  const home = studio.icon(ICONS.home, {
    fill: ink.shade(PALETTE.river, 0.5),
    stroke: ink.line(PALETTE.sepia),
    width: 1,
  });
  for (const row of range(0, 1)) {
    const y = tall / 2 + row * (tall + 0.6);
    sketch.stamp(row === 0 ? home : keyIcon(studio), sign / 2, y, sign * 0.32);
    for (const way of [-1, 1])
      arrow(
        sketch,
        { x: sign * (0.5 + way * 0.48), y },
        { x: sign * (0.5 + way * 0.21), y },
        { colour: ink.line(PALETTE.brick) },
      );
    const space = box(sign + 1.4, y - tall / 2, width - sign - 1.4, tall);
    sketch.fit(studio.phrase(row === 0 ? 'compass-home' : 'compass-key', facts), space, {
      size,
      leading: 1.1,
      what: 'the player aid',
    });
  }
  return sketch.done();
}
