import { segment } from '../../../../print/art/paths.js';
import { shrunk } from '../../../../print/geometry.js';
import type { HeadingLook, Theme } from '../../../../print/prose/theme.js';
import type { Studio } from '../../../../print/studio.js';
import { frame, scalloped, sprig } from '../ornaments.js';
import { PALETTE } from '../palette.js';
import { masthead } from './masthead.js';

const SPRIG = 9;
const LEAF = 'M3 21C2 9 9 3 22 2c0 13-6 20-17 18l9-10z';

/** A brass rule on each side that has room, with oak leaves at its end. */
function decorate(studio: Studio): HeadingLook['decorate'] {
  return (sketch, whole, words) => {
    const y = words.y + words.height * 0.54;
    for (const [from, to] of [
      [words.x + words.width + 2, whole.x + whole.width],
      [words.x - 2, whole.x],
    ] as const) {
      const way = Math.sign(to - from);
      if (Math.abs(to - from) < SPRIG + 2) continue;
      sketch
        .path(segment(from, y, to - way * (SPRIG - 0.4), y), { stroke: studio.ink.line(PALETTE.brass), width: 0.3 })
        .place(sprig(studio), to - (way * SPRIG) / 2, y - 0.15, { scale: SPRIG / 24, mirror: way < 0 });
    }
  };
}

/** For the rule sheet and the reports. */
export function theme(studio: Studio): Theme {
  const { ink } = studio;
  return {
    leading: 1.22,
    masthead: (opening, width) => masthead(studio, opening, width),
    heading: { scale: 1.42, padding: 0, colour: ink.heading(PALETTE.brick), decorate: decorate(studio) },
    subheading: { scale: 1.1, colour: ink.heading(PALETTE.moss) },
    bullet: studio.icon(LEAF, PALETTE.moss),
    stepColour: PALETTE.moss,
    border: (sketch, _, printable) =>
      void sketch.put(
        frame(studio, printable, PALETTE.moss, ink.mode === 'low' ? 0.35 : 0.6),
        printable.x,
        printable.y,
      ),
    panel: (sketch, area) =>
      void sketch.path(scalloped(shrunk(area, 0.15), 1.6), {
        fill: ink.tint(PALETTE.parchment, 0.8),
        stroke: ink.line(PALETTE.brass),
        width: 0.3,
      }),
  };
}
