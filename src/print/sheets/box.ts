import { Problem } from '../../core/problem.js';
import { type Art, figure } from '../art/art.js';
import { WHITE } from '../art/ink.js';
import { through } from '../art/paths.js';
import { foldLine } from '../art/pieces.js';
import { type Box, box, centreOf, fits, formatLength, formatSize, shrunk, sideways } from '../geometry.js';
import type { BoxArt } from '../kit.js';
import type { BoxNet } from '../layout/box.js';
import { PAPERS, type SheetOptions } from '../options.js';
import type { Studio } from '../studio.js';
import { CAPTION_HEIGHT, caption } from './caption.js';

/** The ground runs this far past the cut, so that a wandering cut shows no white. */
const OVERRUN = 1;
/** For the steps. They shrink to the least when the net needs the room. */
const STEPS = { least: 15, most: 40 };

function drawNet(studio: Studio, net: BoxNet, { front, back, side, end, ground }: BoxArt): Art {
  const { ink } = studio;
  const sketch = studio.sketch(net.width, net.height);
  sketch.path(net.outline, { fill: ground, stroke: ground, width: 2 * OVERRUN });
  sketch.group({ clip: net.outline }, (inside) => {
    const lay = (art: Art, panel: Box, turn: number): void => {
      inside.place(art, centreOf(panel).x, centreOf(panel).y, { turn, clip: panel });
    };
    lay(front, net.front, 0);
    lay(back, net.back, 0);
    lay(side, net.sides[0], 270);
    lay(side, net.sides[1], 90);
    // Closed, the lid is read from the front, which its far edge meets.
    lay(end, net.lid, 180);
    lay(end, net.bottom, 0);
    for (const [index, tab] of net.glueTabs.entries()) {
      const { x, y } = centreOf(tab);
      const words = studio.phrase('box-glue', { tab: index === 0 ? 'A' : 'B' });
      const room = shrunk(index === 0 ? sideways(tab) : { width: tab.width, height: tab.height }, 0.5);
      // Glue takes better on bare card.
      inside.rect(tab, { fill: WHITE }).group({ x, y, turn: index === 0 ? 90 : 0 }, (label) => {
        const space = { ...room, x: -room.width / 2, y: -room.height / 2 };
        label.fit(words, space, { size: 8, align: 'middle', colour: ink.soft, what: 'a glue tab' });
      });
    }
  });
  return sketch
    .path(net.folds.map((line) => through(line)).join(''), foldLine(studio))
    .path(net.outline, { stroke: ink.text, width: 0.2 })
    .done();
}

export interface BoxJob {
  readonly title: string;
  readonly net: BoxNet;
  readonly art: BoxArt;
  /** How many cards it holds. */
  readonly count: number;
}

/** One sheet, turned whichever way holds the net. */
export function boxSheet(studio: Studio, { title, net, art, count }: BoxJob, { paper, margin }: SheetOptions): Art {
  const drawn = shrunk(net, -OVERRUN - 0.1);
  const needed = { width: drawn.width, height: drawn.height + STEPS.least + CAPTION_HEIGHT };
  const pageOf = (size: SheetOptions['paper']): SheetOptions['paper'] | undefined =>
    [size, sideways(size)].find((way) => fits(needed, shrunk(way, margin)));
  const page = pageOf(paper);
  if (!page) {
    const [name] = Object.entries(PAPERS).find(([, size]) => pageOf(size)) ?? [];
    throw new Problem(
      `A box for ${count} cards needs ${formatSize(needed)}, which ${formatSize(paper)} paper doesn't have inside margins of ${formatLength(margin)} mm. Choose larger --paper${name ? `, such as ${name}` : ''}.`,
    );
  }
  const area = shrunk(page, margin + 0.1);
  const tall = Math.min(STEPS.most, area.height - CAPTION_HEIGHT - drawn.height);
  const spare = area.height - CAPTION_HEIGHT - drawn.height - tall;
  const width = Math.min(area.width, Math.max(150, net.width));
  const x = (page.width - width) / 2;
  const top = area.y + spare / 2;
  const inside = [net.front.width, net.front.height, net.lid.height].map(formatLength).join('×');
  return studio
    .sketch(page.width, page.height)
    .fit(studio.phrase('box-how'), box(x, top, width, tall - 1), {
      size: 11,
      atTop: true,
      tag: { role: 'P' },
      what: "the box's steps",
    })
    .place(drawNet(studio, net, art), page.width / 2, top + tall + drawn.height / 2, { tag: figure(art.alt) })
    .put(
      caption(studio, width, [studio.phrase('box-size', { count, inside }), title]),
      x,
      area.y + area.height - CAPTION_HEIGHT,
    )
    .done();
}
