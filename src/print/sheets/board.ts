import { range } from '../../core/lists.js';
import { type Art, figure, type Picture } from '../art/art.js';
import { WHITE } from '../art/ink.js';
import { segment } from '../art/paths.js';
import { cutLine, foldLine } from '../art/pieces.js';
import { type Box, box, centreOf, shrunk } from '../geometry.js';
import { OVERLAP, sheetCount, TILE_STRIP, type Tiling, tileArea, tileWindows } from '../layout/tiles.js';
import type { Studio } from '../studio.js';
import { CAPTION_HEIGHT, caption } from './caption.js';

/** Rows are lettered and columns numbered: `B3`. */
function tileName({ columns }: Tiling, index: number): string {
  const row = Math.floor(index / columns);
  return `${String.fromCharCode(65 + (row % 26)).repeat(1 + Math.floor(row / 26))}${(index % columns) + 1}`;
}

/** The whole board in small, with this tile filled in. */
function assemblyDiagram(studio: Studio, tiling: Tiling, index: number): Art {
  const { columns, rows, tile } = tiling;
  const scale = Math.min((TILE_STRIP - 2.5) / (rows * tile.height), 22 / (columns * tile.width));
  const [width, height] = [tile.width * scale, tile.height * scale];
  const lines = [
    ...range(0, columns).map((column) => segment(column * width, 0, column * width, rows * height)),
    ...range(0, rows).map((row) => segment(0, row * height, columns * width, row * height)),
  ];
  const own = box((index % columns) * width, Math.floor(index / columns) * height, width, height);
  return studio
    .sketch(columns * width, rows * height)
    .rect(shrunk(own, Math.min(width, height) / 6), studio.ink.solid(studio.ink.soft, 0.5))
    .path(lines.join(''), { stroke: studio.ink.soft, width: 0.15 })
    .done();
}

/** Seams lie on a tile's left and top edges, and `OVERLAP` inside its right and bottom ones. */
function seams(studio: Studio, { columns, rows, tile }: Tiling, index: number): Art {
  const [column, row] = [index % columns, Math.floor(index / columns)];
  const { width, height } = tile;
  const sketch = studio.sketch(width, height).rect(box(0, 0, width, height), cutLine(studio));
  const mark = (x: number, y: number): void => {
    const paint = { stroke: studio.ink.text, width: 0.2 };
    sketch
      .circle(x, y, 1.6, { ...paint, fill: WHITE })
      .path(segment(x - 3, y, x + 3, y) + segment(x, y - 3, x, y + 3), paint);
  };
  if (column < columns - 1) sketch.path(segment(width - OVERLAP, 0, width - OVERLAP, height), foldLine(studio));
  if (row < rows - 1) sketch.path(segment(0, height - OVERLAP, width, height - OVERLAP), foldLine(studio));
  for (const along of [0.15, 0.8]) {
    if (column > 0) mark(0, along * height);
    if (column < columns - 1) mark(width - OVERLAP, along * height);
    if (row > 0) mark(along * width, 0);
    if (row < rows - 1) mark(along * width, height - OVERLAP);
  }
  return sketch.done();
}

function tileSheet(
  studio: Studio,
  board: Picture,
  title: string,
  tiling: Tiling,
  margin: number,
  window: Box,
  index: number,
): Art {
  const { page, tile } = tiling;
  const area = tileArea(page, margin);
  const place = box(centreOf(area).x - tile.width / 2, centreOf(area).y - tile.height / 2, tile.width, tile.height);
  const name = studio.phrase('tile', { name: tileName(tiling, index), sheet: index + 1, sheets: sheetCount(tiling) });
  const diagram = assemblyDiagram(studio, tiling, index);
  const top = area.y + area.height;
  const text = box(
    area.x + diagram.width + 3,
    top + 1.2,
    area.width - diagram.width - 3,
    TILE_STRIP - CAPTION_HEIGHT - 1.6,
  );
  return studio
    .sketch(page.width, page.height)
    .put(board.art, place.x - window.x, place.y - window.y, { clip: place, tag: figure(`${name} ${board.alt}`) })
    .put(seams(studio, tiling, index), place.x, place.y, { clip: shrunk(place, -0.08) })
    .put(diagram, area.x + 0.1, top + 2.2)
    .fit(`${name} ${studio.phrase('tile-how')}`, text, { size: 8.5, what: "a tile's label" })
    .put(caption(studio, text.width, [title]), text.x, top + TILE_STRIP - CAPTION_HEIGHT)
    .done();
}

/** A board on one sheet, or as tiles to trim and lay over each other. */
export function boardSheets(studio: Studio, board: Picture, title: string, tiling: Tiling, margin: number): Art[] {
  if (sheetCount(tiling) > 1) {
    return tileWindows(tiling).map((window, index) => tileSheet(studio, board, title, tiling, margin, window, index));
  }
  const { x, y } = centreOf(tiling.page);
  return [
    studio
      .sketch(tiling.page.width, tiling.page.height)
      .place(board.art, x, y, { tag: figure(board.alt) })
      .done(),
  ];
}
