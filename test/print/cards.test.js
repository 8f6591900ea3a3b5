import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { workspace } from '../support/command.js';
import { near, printed, shapesOfSize, textsIn } from '../support/kits.js';
import { readPdf } from '../support/pdf.js';

const IDS = [...'APS'].flatMap((letter) => range(1, 10).map((value) => letter + value));
/** A back's frame stands this far inside the card on each side. */
const BACK_INSET = 4.25;

const readCards = (args) => printed(workspace(), `gtk --only cards ${args}`.trim())('get-the-key/cards');

async function backCentres(page) {
  const frames = await shapesOfSize(page, 63 - 2 * BACK_INSET, 88 - 2 * BACK_INSET);
  return frames.filter(
    (frame, index) => frames.findIndex(({ x, y }) => near(x, frame.x) && near(y, frame.y)) === index,
  );
}

test.each([
  ['', 63, 88, [9, 9, 9, 9]],
  [' --paper letter --card-size poker', 63.5, 88.9, [9, 9, 9, 9]],
  [' --paper a3 --players 2', 63, 88, [18, 18]],
  [' --card-size 50x70 --bleed 3 --players 3', 56, 76, [9, 9, 9, 9]],
])('with "%s" there are 30 distinct cards of %d×%d mm, and full sheets', async (args, width, height, perSheet) => {
  const { pages } = await readCards(`--backs none${args}`);
  const sheets = await Promise.all(pages.map((page) => shapesOfSize(page, width, height)));
  expect(sheets.map((cards) => cards.length)).toEqual(perSheet);
  const indices = sheets
    .flatMap((cards, sheet) =>
      cards.map((card) => textsIn(pages[sheet], card).filter(({ text }) => IDS.includes(text))),
    )
    .filter((found) => found.length > 0);
  expect(indices.map((both) => both.map(({ text }) => text))).toEqual(IDS.map((id) => [id, id]));
  expect(indices.map(([top, bottom]) => top.turn - bottom.turn)).toEqual(IDS.map(() => 0));
});

test('a card shows its effect and its stand-in, and the sheet has a true ruler', async () => {
  const { pages, text } = await readCards('--backs none --rule push=hexes');
  expect(text).toMatch(/Push back 3 Push every other player back 3 hexes\. This is her pond\. Stand-in: 3♠/);
  expect(pages[0].text).toContain('50 mm: print at 100%');
  expect(await shapesOfSize(pages[0], 50, 2.3)).toHaveLength(1);
});

test.each([
  ['long-edge', 'DuplexFlipLongEdge', ({ x, y }) => ({ x: 210 - x + 1.5, y: y - 2 })],
  ['short-edge', 'DuplexFlipShortEdge', ({ x, y }) => ({ x: x + 1.5, y: 297 - y - 2 })],
])('with %s backs and an offset, each lies behind its front, on the last sheet too', async (backs, duplex, behind) => {
  const { pages, document } = await readCards(`--backs ${backs} --back-offset 1.5,-2`);
  expect(pages).toHaveLength(8);
  for (const sheet of range(0, 3)) {
    const expected = (await shapesOfSize(pages[2 * sheet], 63, 88)).map(behind);
    const found = (await backCentres(pages[2 * sheet + 1])).map(({ x, y }) => ({
      x: expect.closeTo(x, 1),
      y: expect.closeTo(y, 1),
    }));
    expect(expected).toEqual(found);
    expect(found).toHaveLength(9);
    expect(pages[2 * sheet].text).toContain(`flip on ${backs.replace('-', ' ')}`);
  }
  expect(await document.getViewerPreferences()).toMatchObject({ Duplex: duplex, PrintScaling: 'None' });
});

test('folded backs mirror their fronts across the middle of the sheet', async () => {
  const { pages } = await readCards('--backs fold --players 2');
  expect(pages).toHaveLength(8);
  for (const page of pages) {
    const fronts = await shapesOfSize(page, 63, 88);
    const mirrored = fronts.map(({ x, y }) => ({ x: expect.closeTo(210 - x, 1), y: expect.closeTo(y, 1) }));
    expect(await backCentres(page)).toMatchObject(mirrored);
    expect(fronts.length).toBeGreaterThan(1);
  }
});

test('the calibration sheet has its cross and its scales’ zeros at the centre of the sheet', async () => {
  const space = workspace();
  space.run('calibrate --paper letter --backs short-edge');
  const { pages, document } = await readPdf(space.read('output/calibration.pdf', null));
  const [front, back] = pages;
  expect(await shapesOfSize(front, 84, 84)).toMatchObject([{ x: expect.closeTo(107.95), y: expect.closeTo(139.7) }]);
  expect(await shapesOfSize(front, 100, 5)).toHaveLength(1);
  const [across, down] = back.texts.filter(({ text }) => text === '0');
  expect(across.x + across.width / 2).toBeCloseTo(107.95, 1);
  expect(Math.abs(down.y - 139.7)).toBeLessThan(1);
  expect(back.text).toContain('--back-offset');
  expect((await document.getViewerPreferences()).Duplex).toBe('DuplexFlipShortEdge');
});
