import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fits, overlaps, shrunk, sideways } from '../../src/print/geometry.ts';
import { BACK_BORDER, planCards } from '../../src/print/layout/cards.ts';
import { planPieces } from '../../src/print/layout/pieces.ts';
import { planTiles, sheetCount, tileArea, tileWindows } from '../../src/print/layout/tiles.ts';
import { BACKS, CARD_SIZES, DEFAULT_OPTIONS, PAPERS, upright } from '../../src/print/options.ts';

const SEEDED = { seed: 1, numRuns: 1000 };
const length = (min, max) => fc.integer({ min: min * 20, max: max * 20 }).map((steps) => steps / 20);
const size = (min, max) => fc.record({ width: length(min, max), height: length(min, max) });
const papers = fc.oneof(fc.constantFrom(...Object.values(PAPERS)), size(100, 500).map(upright));

function inside(inner, outer) {
  const slack = 0.011;
  return (
    Math.min(inner.x - outer.x, inner.y - outer.y) > -slack &&
    inner.x + inner.width < outer.x + outer.width + slack &&
    inner.y + inner.height < outer.y + outer.height + slack
  );
}

function anyOverlap(boxes) {
  return boxes.some((box, index) => boxes.slice(index + 1).some((other) => overlaps(shrunk(box, 0.001), other)));
}

const cardOptions = fc.record({
  paper: papers,
  margin: length(0, 25),
  cardSize: fc.oneof(fc.constantFrom(...Object.values(CARD_SIZES)), size(35, 150)),
  bleed: fc.oneof(fc.constant(0), length(0, 5)),
  backs: fc.constantFrom(...BACKS.filter((backs) => backs !== 'first')),
  backOffset: fc.record({ x: length(-4, 4), y: length(-4, 4) }),
});

test('cards never overlap or leave the printable area, and each back lies behind its front', () => {
  const holds = (options) => {
    const { paper, margin, bleed, backs, backOffset } = options;
    const grid = planCards(options).value;
    fc.pre(grid !== undefined);
    const inked = [...grid.fronts, ...(backs === 'fold' ? grid.backs : [])].map((slot) => shrunk(slot, -bleed));
    expect(anyOverlap(inked)).toBe(false);
    const backInk = grid.backs.map((slot) => shrunk(slot, BACK_BORDER));
    expect([...inked, ...backInk].filter((box) => !inside(box, shrunk(paper, margin)))).toEqual([]);
    expect(grid.backs).toHaveLength(backs === 'none' ? 0 : grid.fronts.length);

    // An upright sheet turned over its long edge swaps left and right, and over its short edge top and bottom.
    const acrossX = backs === 'fold' ? grid.mirror === 'x' : backs === 'long-edge';
    const shift = backs === 'fold' ? { x: 0, y: 0 } : backOffset;
    const seenFromFront = ({ x, y }) => (acrossX ? { x: paper.width - x, y } : { x, y: paper.height - y });
    const topOf = ({ x, y, width, height, turn }, by = { x: 0, y: 0 }) => ({
      x: x - by.x + (width / 2) * (1 + Math.sin((turn * Math.PI) / 180)),
      y: y - by.y + (height / 2) * (1 - Math.cos((turn * Math.PI) / 180)),
    });
    for (const [index, back] of grid.backs.entries()) {
      const [behind, front] = [seenFromFront(topOf(back, shift)), topOf(grid.fronts[index])];
      expect(Math.hypot(behind.x - front.x, behind.y - front.y)).toBeLessThan(0.1);
    }
  };
  fc.assert(fc.property(cardOptions, holds), SEEDED);
});

test.each([
  ['a4', 'standard', 9],
  ['letter', 'standard', 9],
  ['letter', 'poker', 9],
  ['legal', 'standard', 10],
  ['a3', 'standard', 18],
  ['a4', 'mini', 16],
])('%s paper holds %s cards %i to a sheet', (paper, card, count) => {
  const grid = planCards({ ...DEFAULT_OPTIONS, paper: PAPERS[paper], cardSize: CARD_SIZES[card] }).value;
  expect(grid.fronts).toHaveLength(count);
});

test('tiles fit the paper, overlap by 10 mm, cover the whole board, and are no more than needed', () => {
  const holds = (board, paper, margin) => {
    const tiling = planTiles(board, paper, margin);
    const { page, columns, rows, tile } = tiling;
    const windows = tileWindows(tiling);
    const room = windows.length === 1 ? shrunk(page, margin) : tileArea(page, margin);
    expect(upright(page)).toEqual(paper);
    expect(fits(tile, room)).toBe(true);
    expect(windows[0]).toMatchObject({ x: 0, y: 0 });
    expect(windows.at(-1).x + tile.width).toBeCloseTo(board.width);
    expect(windows.at(-1).y + tile.height).toBeCloseTo(board.height);
    const seams = windows.flatMap(({ x, y }, index) => [
      ...(index % columns > 0 ? [windows[index - 1].x + tile.width - x] : []),
      ...(index >= columns ? [windows[index - columns].y + tile.height - y] : []),
    ]);
    expect(seams.filter((seam) => Math.abs(seam - 10) > 1e-6)).toEqual([]);
    const strips = (span, most) => {
      let count = 1;
      while (count * (most - 10) + 10 < span) count++;
      return count;
    };
    for (const area of [paper, sideways(paper)].map((turned) => tileArea(turned, margin))) {
      expect(columns * rows).toBeLessThanOrEqual(strips(board.width, area.width) * strips(board.height, area.height));
    }
    expect(sheetCount(tiling)).toBe(windows.length);
  };
  fc.assert(fc.property(size(50, 1200), papers, length(0, 25), holds), SEEDED);
});

test('every piece is laid once, inside the area and clear of the others and the headings', () => {
  const groups = fc.array(
    fc.record({ name: fc.constant('x'), piece: size(7, 120), count: fc.integer({ min: 1, max: 40 }) }),
    {
      minLength: 1,
      maxLength: 5,
    },
  );
  const holds = (shapes, paper, margin) => {
    const area = shrunk(paper, margin);
    const patches = planPieces(shapes, area).value;
    fc.pre(patches !== undefined);
    const laid = shapes.map((_, index) => patches.flatMap(({ group, slots }) => (group === index ? slots : [])).length);
    expect(laid).toEqual(shapes.map(({ count }) => count));
    for (const sheet of new Set(patches.map((patch) => patch.sheet))) {
      const boxes = patches.flatMap((patch) => (patch.sheet === sheet ? [patch.heading, ...patch.slots] : []));
      expect([anyOverlap(boxes), boxes.every((box) => inside(box, area))]).toEqual([false, true]);
    }
  };
  fc.assert(fc.property(groups, papers, length(0, 25), holds), { ...SEEDED, numRuns: 300 });
});
