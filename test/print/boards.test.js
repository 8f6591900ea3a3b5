import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { workspace } from '../support/command.js';
import { hexes, printed, shapesOfSize, textsIn } from '../support/kits.js';

const COORDINATE = /^\d+,\d+$/;

/** Each hex by the coordinate printed in it, with any other text there. */
async function readMap(page, flats) {
  return (await hexes(page, flats)).map((hex) => {
    const texts = textsIn(page, { ...hex, width: flats * 0.7 }).map(({ text }) => text);
    return {
      ...hex,
      name: texts.find((text) => COORDINATE.test(text)),
      marks: texts.filter((text) => !COORDINATE.test(text)),
    };
  });
}

const marked = (map) =>
  Object.fromEntries(map.filter(({ marks }) => marks.length > 0).map(({ name, marks }) => [name, marks.join(' ')]));

test('the map has 299 hexes in their places, the keys in column 11 and the corner starts', async () => {
  const { pages } = await printed(workspace(), 'gtk --only board')('get-the-key/board');
  const map = await readMap(pages[0], 13.5);
  const first = map.find(({ name }) => name === '1,1');
  expect(new Set(map.map(({ name }) => name))).toEqual(
    new Set(range(1, 23).flatMap((column) => range(1, 13).map((row) => `${column},${row}`))),
  );
  expect(map).toHaveLength(299);
  for (const { name, x, y } of map) {
    const [column, row] = name.split(',').map(Number);
    expect(x - first.x, name).toBeCloseTo((column - 1) * 13.5 * Math.sin(Math.PI / 3), 1);
    expect(y - first.y, name).toBeCloseTo((row - 1) * 13.5 + (column % 2 === 0 ? 6.75 : 0), 1);
  }
  expect(marked(map)).toEqual({
    ...{ '11,6': '1', '11,8': '2', '11,5': '3', '11,9': '4', '11,4': '5', '11,10': '6' },
    ...{ '1,1': '1 5', '21,13': '2 6', '21,1': '3', '1,13': '4' },
  });
});

test('a design’s starts, rocks and version reach the board, with each row numbered at both ends', async () => {
  const design = 'game: gtk\nversion: b7\nrules: {start: corners, start-cells: ["3,4", "20,9"], rocks: ["5,5"]}';
  const [page] = (
    await printed(workspace({ 'd.yaml': design }), '--design d.yaml --only board --players 3')('get-the-key-b7/board')
  ).pages;
  expect(marked(await readMap(page, 13.5))).toEqual({
    '3,4': '1 3',
    '20,9': '2',
    '11,6': '1',
    '11,8': '2',
    '11,5': '3',
  });
  expect(page.text).toMatch(/Start here.*Rocks: nobody enters.*b7/);
  const ends = page.texts.filter(({ x, text }) => Math.abs(x - page.width / 2) > 134 && /^\d+$/.test(text));
  expect(ends.map(({ text }) => Number(text))).toEqual(range(1, 13).flatMap((row) => [row, row]));
});

test('a map that needs two sheets fills them', () => {
  expect(workspace().run('print gtk --only board --paper a5').stdout).toMatch(/Cells are 12\.\d mm[\s\S]*join 2×1/);
});

test('--players marks just the keys in use, and gives only their pieces', async () => {
  const read = printed(workspace(), 'gtk --only board,pieces --players 2');
  const { pages } = await read('get-the-key/board');
  const keys = Object.keys(marked(await readMap(pages[0], 13.5))).filter((name) => name.startsWith('11,'));
  expect(keys).toEqual(['11,6', '11,8']);
  const pieces = await read('get-the-key/pieces');
  expect([pieces.pages.length, pieces.text.match(/Your key/g).length, /Green/i.test(pieces.text)]).toEqual([
    1,
    2,
    false,
  ]);
});

test('--cell tiles the map at true size, with every cell on some tile and pawns to match', async () => {
  const read = printed(workspace(), 'gtk --only board,pieces --cell 30');
  const { pages } = await read('get-the-key/board');
  const names = new Set();
  for (const page of pages) for (const { name } of await readMap(page, 30)) if (name) names.add(name);
  expect(names.size).toBe(299);
  expect(pages.map(({ text }) => /Tile (\w+)/.exec(text)[1]).join(' ')).toBe('A1 A2 A3 A4 B1 B2 B3 B4');
  // Six home markers and six keys, each the largest square that stands in a hex.
  expect(await shapesOfSize((await read('get-the-key/pieces')).pages[0], 21.9, 21.9)).toHaveLength(12);
});
