import type { Picture } from '../../../../print/art/art.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { box, type Size, shrunk } from '../../../../print/geometry.js';
import type { BoardPlan } from '../../../../print/kit.js';
import type { Studio } from '../../../../print/studio.js';
import type { Rules } from '../../declarations.js';
import { DESIGN, type Loop, posterScale, printedLoop, spaceShape } from '../loop.js';
import { moveChart } from '../moves.js';
import { letter, outline } from '../paint.js';
import { dawn } from '../scenery/sky.js';
import { chequeredFlag, drawBand } from './band.js';
import { banner, versionPlate } from './banner.js';
import { busyCountry, MIDDLE } from './country.js';
import { DIAL, dial } from './dial.js';
import { FIELD, launchField } from './field.js';
import { legend, legendHeight } from './marks.js';

/** From the poster's edge to the loop. Like the others here, it is a length on A4. */
const FRAME = 3.5;
/** The head grows where there is room. */
const HEAD = { least: 30, most: 48 };
const WIDEST_CHART = 150;

export function boardSize(rules: Rules, cell: number): Size {
  const { side } = printedLoop(rules.spaces, cell);
  const scale = posterScale(side);
  return {
    width: side + 2 * FRAME * scale,
    height: side + (HEAD.least + FIELD.height + legendHeight(rules) + 2 * FRAME) * scale,
  };
}

/** How much the dial and its scenery are enlarged within a loop. */
function middleScale({ side, band }: Loop): number {
  return (side - 2 * band) / MIDDLE;
}

function foot(studio: Studio, sketch: Sketch, rules: Rules, loop: Loop, scale: number): void {
  const { side, band } = loop;
  const width = Math.min(WIDEST_CHART, side - FIELD.width - 3);
  const chart = moveChart(studio, rules, { width, height: FIELD.height - 2.8 }, scale);
  sketch
    .put(launchField(studio, spaceShape(loop, 0).exit + band / 2), 0, side)
    .put(chart, side - width, side + 2.8)
    .stamp(chequeredFlag(studio), band / 2 + 1, side - band + 8, 12);
  if (rules.houseRules) sketch.put(legend(studio, rules, side, scale), 0, side + FIELD.height);
  const [name = '', ...rest] = studio.phrase('origin').split('\n');
  const style = { align: 'middle', what: 'the origin' } as const;
  letter(sketch, scale, name, box(1.5, side - 12.6, band - 3, 7), { ...style, size: 16, face: 'logo' });
  letter(sketch, scale, rest.join(' '), box(1.5, side - 6, band - 4.5, 7), { ...style, size: 8.5, face: 'bold' });
}

export function board(studio: Studio, rules: Rules, { cell, room, version }: BoardPlan): Picture {
  const { ink } = studio;
  const printed = printedLoop(rules.spaces, cell);
  const scale = posterScale(printed.side);
  const loop = { ...printed, side: printed.side / scale, band: DESIGN.band };
  const { side, band } = loop;
  const head = Math.min(HEAD.most, HEAD.least + Math.max(0, room.height - boardSize(rules, cell).height) / scale);
  const size = { width: side + 2 * FRAME, height: head + side + FIELD.height + legendHeight(rules) + 2 * FRAME };
  const poster = studio.sketch(size.width, size.height);
  const inner = middleScale(loop);
  dawn(studio, poster, shrunk(size, 0.6), { x: size.width / 2, y: FRAME + head + side / 2 }, 40);
  poster
    .rect(shrunk(size, 0.6), { ...outline(ink, 1.1), join: 'miter' })
    .put(banner(studio, rules, { width: side, height: head }, scale), FRAME, FRAME)
    .group({ x: FRAME, y: FRAME + head }, (group) => {
      group
        .put(busyCountry(studio), band, band, { scale: inner })
        .put(drawBand(studio, rules, loop), 0, 0)
        .stamp(dial(studio, scale * inner), side / 2, side / 2 - 2 * inner, DIAL * inner);
      foot(studio, group, rules, loop, scale);
    });
  if (version !== undefined)
    poster.place(versionPlate(studio, version, 100, scale), size.width / 2, FRAME + head + side - band - 3.4);
  const art = studio.sketch(size.width * scale, size.height * scale).put(poster.done(), 0, 0, { scale });
  return { art: art.done(), alt: studio.phrase('board-alt', { spaces: rules.spaces }) };
}
