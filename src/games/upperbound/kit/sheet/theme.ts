import { WHITE } from '../../../../print/art/ink.js';
import { segment } from '../../../../print/art/paths.js';
import { shrunk } from '../../../../print/geometry.js';
import type { Theme } from '../../../../print/prose/theme.js';
import type { Studio } from '../../../../print/studio.js';
import { dart } from '../board/band.js';
import { outline, stepped } from '../paint.js';
import { NAVY, RED, SKY, SUN } from '../palette.js';
import { masthead } from './masthead.js';

export function theme(studio: Studio): Theme {
  const { ink } = studio;
  return {
    leading: 1.25,
    masthead: (opening, width) => masthead(studio, opening, width),
    heading: {
      face: 'logo',
      scale: 1.42,
      colour: ink.text,
      padding: 0.05,
      // Speed lines run on from the words, to whichever side has the room.
      decorate(sketch, whole, words) {
        const [before, after] = [words.x - whole.x, whole.x + whole.width - words.x - words.width];
        const [from, way] = after >= before ? [words.x + words.width + 2.5, 1] : [words.x - 2.5, -1];
        const length = Math.max(before, after) - 2.5;
        if (length < 8) return;
        for (const [index, hue] of [RED, SUN, SKY].entries()) {
          const y = whole.y + whole.height / 2 + (index - 1) * 0.95;
          sketch.path(segment(from + way * index * 1.6, y, from + way * length, y), {
            stroke: ink.line(hue),
            width: 0.45,
          });
        }
      },
    },
    subheading: { scale: 0.92, capitals: true, spacing: 0.09, colour: ink.heading(RED) },
    bullet: dart(studio),
    stepColour: RED,
    panel(sketch, area, kind) {
      const fill = ink.tint(kind === 'example' ? SKY : SUN, kind === 'example' ? 0.1 : 0.15) ?? WHITE;
      sketch.path(stepped(shrunk(area, 0.15), 0.8), { fill, stroke: ink.line(NAVY), width: 0.3, join: 'miter' });
    },
    border(sketch, _, printable) {
      if (ink.mode === 'low') return;
      sketch
        .path(stepped(shrunk(printable, 0.3), 1.2), { ...outline(ink, 0.5), join: 'miter' })
        .path(stepped(shrunk(printable, 1.3), 1.2), { stroke: ink.line(SUN), width: 0.3, join: 'miter' });
    },
  };
}
