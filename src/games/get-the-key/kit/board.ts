import { at, range } from '../../../core/lists.js';
import type { Art, Picture } from '../../../print/art/art.js';
import { HUES, WHITE } from '../../../print/art/ink.js';
import type { Sketch } from '../../../print/art/sketch.js';
import { box, type Point, type Size } from '../../../print/geometry.js';
import type { BoardPlan } from '../../../print/kit.js';
import type { Studio } from '../../../print/studio.js';
import { hasType } from '../cards.js';
import { allCells, type Cell, cornerStart, formatCell, formatCells, isStartCell, keyCells, sameCell } from '../map.js';
import { mostPlayers, type Rules } from '../rules.js';
import { cellCentre, MAP_EDGE, mapSize } from './hexes.js';
import { ICONS } from './icons.js';
import { emblem, keyIcon } from './look.js';
import { type Terrain, terrainHex } from './terrain.js';

const LEGEND = { items: 5, itemWidth: 51, rowHeight: 7.6 };

/** The legend grows with large cells, and wraps under a narrow map. */
function legendShape(rules: Rules, flats: number): Size & { readonly scale: number; readonly perRow: number } {
  const scale = Math.min(2, Math.max(1, flats / 14));
  const width = Math.max(mapSize(rules, flats).width, 2 * LEGEND.itemWidth * scale);
  const perRow = Math.min(LEGEND.items, Math.floor(width / (LEGEND.itemWidth * scale) + 1e-6));
  return { width, height: Math.ceil(LEGEND.items / perRow) * LEGEND.rowHeight * scale, scale, perRow };
}

export function boardSize(rules: Rules, flats: number): Size {
  const legend = legendShape(rules, flats);
  return { width: legend.width + 2 * MAP_EDGE, height: mapSize(rules, flats).height + legend.height + 2 * MAP_EDGE };
}

/** Scatters the meadow's shades with no visible pattern, and the same way every time. */
function meadowOf({ ink }: Studio, [column, row]: Cell): Terrain {
  // Without colour, a darker shade would seem to mean something.
  if (ink.mode !== 'colour') return 'pale';
  const hash = Math.imul(Math.imul(column, 0x9e3779b1) ^ Math.imul(row, 0x85ebca6b), 0xc2b2ae35) >>> 24;
  return at(['pale', 'pale', 'plain', 'plain', 'plain', 'grassy'] as const, hash % 6);
}

function drawKey(studio: Studio, sketch: Sketch, { x, y }: Point, flats: number, number: number): void {
  // A small cell has no room for the number under the key.
  const [dx, dy] = flats < 12 ? [-0.27, 0.12] : [0, 0.3];
  sketch.stamp(
    keyIcon(studio),
    x + (flats < 12 ? flats * 0.12 : 0),
    y + flats * (flats < 12 ? 0.12 : 0.01),
    flats * (flats < 12 ? 0.5 : 0.62),
  );
  sketch.label(String(number), x + flats * dx, y + flats * dy, { size: flats * 0.62, face: 'bold', align: 'middle' });
}

function drawCorner(studio: Studio, sketch: Sketch, { x, y }: Point, flats: number, seats: readonly number[]): void {
  const { ink } = studio;
  sketch.stamp(
    studio.icon(ICONS.home, { fill: WHITE, stroke: ink.line(HUES.blue), width: 1.3 }),
    x,
    y + flats * 0.11,
    flats * 0.56,
  );
  const text = seats.slice(0, flats < 12 ? 1 : 2).join('·');
  sketch.label(text, x, y + flats * 0.19, { size: flats * 0.52, face: 'bold', align: 'middle' });
}

/** The hexes alone. With `loose`, keys and homes are left out, for a screen that shows them as pieces. */
export function drawMap(
  studio: Studio,
  rules: Rules,
  { cell: flats, players }: Pick<BoardPlan, 'cell' | 'players'>,
  loose = false,
): Art {
  const size = mapSize(rules, flats);
  const sketch = studio.sketch(size.width + 2 * MAP_EDGE, size.height + 2 * MAP_EDGE);
  const keys = keyCells(rules, players);
  const corners = range(0, Math.max(4, players ?? mostPlayers(rules)) - 1).map((seat) => cornerStart(rules, seat));
  for (const cell of allCells(rules)) {
    const offset = cellCentre(cell, flats);
    const centre = { x: offset.x + MAP_EDGE, y: offset.y + MAP_EDGE };
    const key = keys.findIndex((other) => sameCell(other, cell));
    const seats = corners.flatMap((other, seat) => (sameCell(other, cell) ? [seat + 1] : []));
    const plain = isStartCell(rules, cell)
      ? 'start'
      : cell[0] === rules.keyColumn
        ? 'key-column'
        : meadowOf(studio, cell);
    sketch.place(terrainHex(studio, key >= 0 ? 'key' : seats.length > 0 ? 'corner' : plain, flats), centre.x, centre.y);
    sketch.label(formatCell(cell), centre.x, centre.y - flats * (flats < 12 ? 0.24 : 0.28), {
      size: flats * (loose ? 0.66 : 0.47),
      colour: studio.ink.soft,
      align: 'middle',
    });
    if (key >= 0 && !loose) drawKey(studio, sketch, centre, flats, key + 1);
    if (seats.length > 0 && !loose) drawCorner(studio, sketch, centre, flats, seats);
  }
  return sketch.done();
}

function drawLegend(studio: Studio, rules: Rules, flats: number): Art {
  const { width, height, scale, perRow } = legendShape(rules, flats);
  const sketch = studio.sketch(width / scale, height / scale);
  const pitch = sketch.width / perRow;
  const facts = {
    rows: rules.rows,
    column: rules.keyColumn,
    corners: rules.start === 'corners',
    pushes: hasType(rules.deck, 'push'),
  };
  const entries = ['start', 'corner', 'key-column', 'key'] as const;
  for (const index of range(0, LEGEND.items - 1)) {
    const x = (index % perRow) * pitch;
    const y = (Math.floor(index / perRow) + 0.55) * LEGEND.rowHeight;
    const terrain = entries[index - 1];
    const text = box(x + 8.4, y - 3.3, pitch - 9.6, 6.6);
    sketch.stamp(terrain ? terrainHex(studio, terrain, 14) : emblem(studio), x + 3.7, y, 7.1);
    if (terrain === 'key') sketch.stamp(keyIcon(studio), x + 3.7, y, 4.2);
    if (terrain === 'corner')
      sketch.stamp(
        studio.icon(ICONS.home, { fill: WHITE, stroke: studio.ink.line(HUES.blue), width: 1.6 }),
        x + 3.7,
        y - 0.1,
        3.4,
      );
    if (terrain) sketch.fit(studio.phrase(`legend-${terrain}`, facts), text, { size: 8, what: 'the legend' });
    else sketch.fit(rules.title, text, { size: 17, face: 'logo', shortenAt: 8, what: 'the title' });
  }
  return studio.sketch(width, height).put(sketch.done(), 0, 0, { scale }).done();
}

export function board(studio: Studio, rules: Rules, plan: BoardPlan): Picture {
  const { width, height } = boardSize(rules, plan.cell);
  const map = drawMap(studio, rules, plan);
  const art = studio
    .sketch(width, height)
    .put(map, (width - map.width) / 2, 0)
    .put(drawLegend(studio, rules, plan.cell), MAP_EDGE, map.height)
    .done();
  const keys = formatCells(keyCells(rules, plan.players));
  return { art, alt: studio.phrase('board-alt', { columns: rules.columns, rows: rules.rows, keys }) };
}
