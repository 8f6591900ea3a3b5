import { expect, test } from 'vitest';
import { range, sum } from '../../../src/core/lists.ts';
import { printedLoop, sceneLoop, spaceShape } from '../../../src/games/upperbound/kit/loop.ts';
import { panel } from '../../../src/games/upperbound/panel/index.ts';
import { trackSides } from '../../../src/games/upperbound/track.ts';
import { sitAt } from '../../support/table.js';

function area(points) {
  const next = (index) => points[(index + 1) % points.length];
  return Math.abs(sum(points.map(({ x, y }, index) => x * next(index).y - y * next(index).x))) / 2;
}

test('at every length the sides differ by at most one space, and the spaces fill the band', () => {
  for (const spaces of range(4, 100)) {
    const sides = trackSides(spaces);
    expect(sum(sides)).toBe(spaces);
    expect(Math.max(...sides) - Math.min(...sides)).toBeLessThanOrEqual(1);
    for (const cell of [6, 30]) {
      const loop = printedLoop(spaces, cell);
      const { side, band } = loop;
      const shapes = range(0, spaces - 1).map((space) => spaceShape(loop, space));
      expect(sum(shapes.map(({ outline }) => area(outline)))).toBeCloseTo(side ** 2 - (side - 2 * band) ** 2, 3);
      expect(shapes.filter(({ isCorner, length }) => !isCorner && length < cell - 1e-6)).toEqual([]);
    }
  }
});

test.each([4, 16, 60, 100])('on the page, pawns stay inside their space on a track of %i', (spaces) => {
  const { table } = sitAt('ub', 'set 1 space 1|set 2 space 2|set 3 space 2', { players: '8', rules: { spaces } });
  const { state } = table.history;
  for (const [seat, { x, y, size }] of panel.screen(state).scene.pieces.entries()) {
    const { centre, length } = spaceShape(sceneLoop(spaces), state.race.spaces[seat]);
    expect(Math.abs(x - centre.x) + size / 2).toBeLessThan(length / 2);
    expect(Math.abs(y - centre.y) + size / 2).toBeLessThan(sceneLoop(spaces).band / 2);
  }
});

test('at every length the text board fits 80×24', () => {
  for (const spaces of range(4, 100)) {
    const lines = sitAt('ub', '', { players: '8', rules: { spaces } }).play('board').say.split('\n');
    expect(lines.length).toBeLessThan(24);
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(80);
  }
});
