import { range } from '../../../../core/lists.js';
import type { Picture } from '../../../../print/art/art.js';
import { drawNumber } from '../../../../print/art/numerals.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { type Box, box, type Size } from '../../../../print/geometry.js';
import type { BoardPlan } from '../../../../print/kit.js';
import type { Studio } from '../../../../print/studio.js';
import { formatCells } from '../../map/grid.js';
import { keyCells } from '../../map/places.js';
import type { Rules } from '../../rules/declarations.js';
import { cellCentre, mapSize, radiusOf } from '../hexes.js';
import { frame, insideFrame } from '../ornaments.js';
import { PALETTE } from '../palette.js';
import { titleRibbon, versionTag } from '../title.js';
import { inked } from '../woodland/brushwork.js';
import { forest } from '../woodland/woods.js';
import { legend, legendHeight } from './legend.js';
import { drawMap } from './map.js';
import { NOTICE, notices, planNotices } from './notices.js';

/** The wood round the map is as thin as leaves hexes of `cell` on one sheet of A4. */
const THINNEST = { cell: 13.5, top: 9.7, side: 4.2 };
/** What the frame gains for each millimetre of cell beyond that, as a share of itself. */
const GROWTH = 0.13;
/** The most that the wood spreads into spare paper on each side, in cells. */
const MOST_SPREAD = 1.5;
const NARROWEST = 104;
/** From the board's edge to a notice beside the title. */
const NOTICE_INSET = 3;

function frameScale(flats: number): number {
  return Math.max(1, Math.min(flats / 11, 1 + (flats - THINNEST.cell) * GROWTH));
}

export function boardSize(rules: Rules, flats: number): Size {
  const scale = frameScale(flats);
  const map = mapSize(rules, flats);
  const width = Math.max(NARROWEST * scale, map.width + 2 * THINNEST.side * scale);
  const { foot } = planNotices(rules, width / scale - 2 * NOTICE_INSET);
  const below = legendHeight(rules, width / scale - 10) + foot.length * NOTICE.height;
  return { width, height: map.height + (THINNEST.top + below) * scale };
}

/** Each row's number at both its ends, where no pawn can cover it. */
function drawRowNumbers(studio: Studio, sketch: Sketch, rules: Rules, map: Box, flats: number): void {
  const radius = 2.15 * frameScale(flats) ** 0.7;
  for (const row of range(1, rules.rows))
    for (const side of [-1, 1]) {
      const { x, y } = cellCentre([side < 0 ? 1 : rules.columns, row], flats);
      const centre = { x: map.x + x + side * (radiusOf(flats) + radius * 0.55), y: map.y + y };
      sketch.circle(centre.x, centre.y, radius, inked(studio, PALETTE.parchment, 1, radius / 9));
      drawNumber(studio, sketch, row, centre, radius * 3.8);
    }
}

export function board(studio: Studio, rules: Rules, plan: BoardPlan): Picture {
  const { cell: flats, room, version } = plan;
  const scale = frameScale(flats);
  const least = boardSize(rules, flats);
  const grown = (length: number, most: number): number =>
    Math.max(length, Math.min(most, length + 2 * MOST_SPREAD * flats));
  const size = { width: grown(least.width, room.width), height: grown(least.height, room.height) };
  const hexes = drawMap(studio, rules, plan);
  const spare = size.height - least.height;
  const map = box((size.width - hexes.width) / 2, THINNEST.top * scale + spare * 0.62, hexes.width, hexes.height);
  const sketch = studio
    .sketch(size.width, size.height)
    .put(forest(studio, size, map, flats, Math.max(9, flats * 0.74)), 0, 0, { clip: insideFrame(size, scale) })
    .put(frame(studio, size, PALETTE.sepia, scale), 0, 0);
  const tall = Math.min(map.y * 1.2, 17 * scale, size.width / 8);
  const marks = planNotices(rules, least.width / scale - 2 * NOTICE_INSET);
  const beside = marks.head.map((row) => notices(studio, rules, row, marks.each));
  const clear = beside[0] ? beside[0].width + NOTICE_INSET + 1 : 22;
  const title = titleRibbon(
    studio,
    { text: rules.title, style: { what: 'the title' } },
    tall,
    size.width - 2 * clear * scale,
  );
  sketch.put(title, (size.width - title.width) / 2, Math.max(0.25, (map.y - tall) * 0.62)).put(hexes, map.x, map.y);
  drawRowNumbers(studio, sketch, rules, map, flats);
  for (const [side, art] of beside.entries()) {
    const x = side === 0 ? NOTICE_INSET * scale : size.width - (NOTICE_INSET + art.width) * scale;
    sketch.put(art, x, (map.y - art.height * scale) * 0.62, { scale });
  }
  const tag = version === undefined ? undefined : versionTag(studio, version);
  // A notice in the top right corner sends the version to the foot.
  const taken = tag && beside.length > 1 ? tag.width : 0;
  const key = legend(studio, rules, least.width / scale - 10, taken);
  const foot = size.height - key.height * scale - spare * 0.19;
  sketch.put(key, (size.width - (key.width + taken) * scale) / 2, foot, { scale });
  for (const [index, row] of marks.foot.entries()) {
    const art = notices(studio, rules, row, marks.each);
    sketch.put(art, (size.width - art.width * scale) / 2, foot - (marks.foot.length - index) * art.height * scale, {
      scale,
    });
  }
  if (tag) sketch.put(tag, size.width - (tag.width + 3.5) * scale, taken > 0 ? foot : 3 * scale, { scale });
  const keys = formatCells(keyCells(rules, plan.players));
  return { art: sketch.done(), alt: studio.phrase('board-alt', { columns: rules.columns, rows: rules.rows, keys }) };
}
