import { range } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import { type Ink, WHITE } from '../../../../print/art/ink.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { centreOf, shrunk } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { CARD_HUES } from '../palette.js';
import type { Stock } from './stock.js';

/** One repeat of each trim, 4 long and rising from the panel's edge: leaves, thorns, battlements, stars and beads. */
const TRIMS = {
  advance: 'm.3 -.3q.4-1.9 3.4-1.7q-.7 1.9-3.4 1.7Z',
  push: 'l1-1.9l1 1.9l1-1.9l1 1.9Z',
  shield: 'm.8 0v-1.7h2.4v1.7Z',
  special: 'm2 -2.2q.2.9 1.1 1.1q-.9.2-1.1 1.1q-.2-.9-1.1-1.1q.9-.2 1.1-1.1Z',
  aid: 'm.3 0a1.7 1.5 0 0 1 3.4 0Z',
} as const;
const REPEAT = 4;
export const CORNER = 1.6;

/** Moss and brick go grey and pink when they are thinned, so their borders are washed with brighter kin. */
const BRIGHTER: Readonly<Record<string, string>> = {
  [CARD_HUES.advance]: '#62a800',
  [CARD_HUES.push]: '#e84a10',
  [CARD_HUES.shield]: '#1a84c4',
};

export function groundOf(ink: Ink, hue: string, strength = 0.12): string | undefined {
  return ink.tint(BRIGHTER[hue] ?? hue, strength);
}

/** The tinted border with its trim, and a white panel. The tint runs out into the bleed. */
export function border(studio: Studio, kind: keyof typeof TRIMS, hue: string, stock: Stock): Art {
  const { width, height, unit, bleed, panel } = stock;
  return studio.always(`border ${kind} ${hue} ${width} ${height} ${bleed}`, () => {
    const { ink } = studio;
    const middle = centreOf(stock);
    const sketch = studio.sketch(width, height).rect(shrunk(stock, -bleed), { fill: groundOf(ink, hue) });
    for (const [turn, length, across] of [
      [0, panel.width, panel.height],
      [90, panel.height, panel.width],
    ] as const) {
      const count = Math.floor((length / unit - CORNER) / REPEAT);
      const data = range(0, count - 1).map(
        (step) => `M${(step - count / 2) * REPEAT} ${-across / unit / 2}${TRIMS[kind]}`,
      );
      const paint =
        ink.mode === 'low' ? { stroke: ink.line(hue, 0.38), width: 0.12 } : { fill: groundOf(ink, hue, 0.46) };
      const trim = studio.sketch(0, 0).path(data.join(''), paint).done();
      for (const half of [0, 180]) sketch.place(trim, middle.x, middle.y, { scale: unit, turn: turn + half });
    }
    return sketch.rect(panel, { fill: WHITE }, CORNER * unit).done();
  });
}

/** The line round the panel, which goes over the picture. */
export function ruleOff(studio: Studio, sketch: Sketch, hue: string, { panel, unit }: Stock): Sketch {
  const width = (studio.ink.mode === 'low' ? 0.24 : 0.45) * unit;
  return sketch.rect(panel, { stroke: studio.ink.line(hue), width }, CORNER * unit);
}

export function withBleed(studio: Studio, art: Art, { width, height, bleed }: Stock): Art {
  return studio
    .sketch(width + 2 * bleed, height + 2 * bleed)
    .put(art, bleed, bleed)
    .done();
}
