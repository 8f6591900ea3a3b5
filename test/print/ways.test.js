import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { planBox } from '../../src/print/layout/box.js';
import { planDeckSheet } from '../../src/print/layout/deck-sheet.js';
import { CARD_SIZES, PAPERS } from '../../src/print/options.js';
import { shapesOfSize } from '../support/kits.js';
import { inkOn, readPdf } from '../support/pdf.js';
import { plainCards, printTrial } from '../support/trial-kit.js';

const kit = { cards: plainCards };
const deckOf = (...counts) => ({
  rules: { 'hand-size': 1 },
  deck: counts.map((count, index) => ({ type: 'advance', value: index + 1, count })),
});
const names = ({ files }) => files.map(({ name }) => name);
const pngSize = (png) => [png.readUInt32BE(16), png.readUInt32BE(20)];

test('aids follow the deck, and spares fill its last sheet', async () => {
  const { pages } = await readPdf((await printTrial({ kit, design: deckOf(8, 2), only: ['cards'] })).file('cards.pdf'));
  const words = (page) => page.texts.map(({ text }) => text).filter((text) => /^(A\d|Aid|Spare|Back)$/.test(text));
  expect(pages.slice(2).map(words)).toEqual([['A2', 'Aid', ...Array(7).fill('Spare')], Array(9).fill('Back')]);
});

test('for a print shop, each page is one card of the deck and its bleed, with no marks', async () => {
  const order = { kit, design: deckOf(2, 1), oneCardAPage: true, bleed: 3, cardSize: CARD_SIZES.tarot };
  const printed = await printTrial(order);
  expect(names(printed)).toEqual(['cards.pdf']);
  const { pages } = await readPdf(printed.file('cards.pdf'));
  expect(pages.map(({ text }) => text)).toEqual(['A1', 'Back', 'A1', 'Back', 'A2', 'Back']);
  for (const { width, height } of pages) expect([width.toFixed(2), height.toFixed(2)]).toEqual(['76.00', '126.00']);
  expect(await pages[0].shapes()).toHaveLength(2);
  expect(Buffer.from(printed.file('cards.pdf')).includes('/TrimBox [8.503937 8.503937 206.929134 348.661417]')).toBe(
    true,
  );
  expect((await readPdf((await printTrial({ ...order, backs: 'none' })).file('cards.pdf'))).pages).toHaveLength(3);
  await expect(printTrial({ ...order, only: ['board'] })).rejects.toThrow('prints the cards alone');
  await expect(printTrial({ ...order, backs: 'fold' })).rejects.toThrow('no room to fold');
});

test.each([2, 4])('--board-sheets %i gives the largest cells that fit them', async (boardSheets) => {
  const { files, notes } = await printTrial({ only: ['board'], boardSheets });
  const cell = Number(/Cells are ([\d.]+) mm/.exec(notes[0])[1]);
  expect((await readPdf(files[0].data)).pages).toHaveLength(boardSheets);
  expect((await printTrial({ only: ['board'], cell: cell + 0.1 })).files[0].sheets).toBeGreaterThan(boardSheets);
});

test('one sheet suggests two, and too few sheets are refused with how many would do', async () => {
  expect((await printTrial({ only: ['board'] })).notes[0]).toMatch(/--board-sheets 2 gives 1[89](\.\d)? mm/);
  const design = { rules: { columns: 60, rows: 40 } };
  await expect(printTrial({ design, boardSheets: 1 })).rejects.toThrow(/needs --board-sheets \d/);
  await expect(printTrial({ boardSheets: 2, cell: 20 })).rejects.toThrow('Give one');
});

test.each([
  ['standard', 30, 13],
  ['tarot', 50, 20],
  ['mini', 3, 8],
])('a box for %s cards holds %i and an aid, and is %d mm deep', async (size, count, depth) => {
  const cardSize = CARD_SIZES[size];
  const printed = await printTrial({ kit, design: deckOf(count), cardSize, only: ['box'] });
  expect(names(printed)).toEqual(['box.pdf']);
  const { pages, text } = await readPdf(printed.file('box.pdf'));
  const [wide, tall] = [cardSize.width + 1.5, cardSize.height + 1.5];
  expect(text).toContain(`For ${count + 1} cards: ${wide}×${tall}×${depth} mm inside`);
  expect(text).toMatch(/A: glue.*B: glue/);
  const net = await shapesOfSize(pages[0], 2 * (wide + depth) + Math.min(11, depth - 1), tall + 2 * depth + 25);
  expect([pages.length, net.length > 0]).toEqual([1, true]);
  expect((await inkOn(pages[0], 3)).nearestEdge).toBeGreaterThanOrEqual(6.35);
});

test("a box's panels meet when it is folded", () => {
  const { front, back, sides, lid, bottom, glueTabs, folds } = planBox(CARD_SIZES.standard, 36);
  const tube = [sides[0], front, sides[1], back, glueTabs[0]];
  for (const [index, panel] of tube.slice(1).entries()) {
    expect(panel).toMatchObject({ x: tube[index].x + tube[index].width, y: front.y, height: front.height });
    expect(folds).toContainEqual([
      { x: panel.x, y: panel.y },
      { x: panel.x, y: panel.y + panel.height },
    ]);
  }
  expect(lid).toEqual({ x: back.x, y: back.y - sides[0].width, width: back.width, height: sides[1].width });
  expect(bottom).toEqual({ ...lid, x: front.x, y: front.y + front.height });
  expect(glueTabs[0].width).toBeLessThan(sides[0].width);
});

test('a box too large for the paper is refused with one that would do', async () => {
  await expect(printTrial({ kit, design: deckOf(200), only: ['box'] })).rejects.toThrow(/201 cards.*such as a3/);
  await expect(printTrial({ kit, only: ['box'], paper: PAPERS.a5 })).rejects.toThrow('such as a4');
});

test('deck sheets hold the fronts with no gap or bleed, 69 at most', async () => {
  const printed = await printTrial({ kit, design: deckOf(70, 3), only: ['cards'], format: 'png', dpi: 20, bleed: 3 });
  expect(names(printed).filter((name) => !name.startsWith('cards/'))).toEqual(
    ['card-back', 'deck-sheet', 'deck-sheet-2', 'pieces/aid-card'].map((name) => `${name}.png`),
  );
  expect(pngSize(printed.file('deck-sheet.png'))).toEqual([500, 483]);
  const href = `data:image/png;base64,${printed.file('deck-sheet-2.png').toString('base64')}`;
  const { pixels } = new Resvg(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 138"><image href="${href}"/></svg>`,
  ).render();
  const line = (y) => Array.from({ length: 100 }, (_, x) => Math.round(pixels[4 * (100 * y + x) + 1] / 255)).join('');
  expect([line(1), line(136)]).toEqual(['0'.repeat(50) + '1'.repeat(50), '1'.repeat(100)]);
});

test('every deck sheet is within 10 by 7 and 4,096 pixels, with a last place for the back', () => {
  for (let count = 1; count <= 69; count++) {
    for (const card of Object.values(CARD_SIZES)) {
      const { columns, rows, cell } = planDeckSheet(count, card, 600);
      expect(columns <= 10 && rows <= 7 && columns * rows > count && Math.min(columns, rows) > 1).toBe(true);
      expect(rows === 2 || columns * (rows - 1) <= count).toBe(true);
      expect(Math.max(columns * cell.width, rows * cell.height)).toBeLessThanOrEqual(4096);
      expect(cell.width / cell.height).toBeCloseTo(card.width / card.height, 2);
    }
  }
  expect(planDeckSheet(30, CARD_SIZES.standard, 300)).toMatchObject({ columns: 8, rows: 4 });
});

test('each piece has a file, flat if it folds, and tokens that are alike share one', async () => {
  const pieces = (studio) => {
    const piece = (side) => ({ alt: 'Piece', art: studio.sketch(side, side).done() });
    const group = (kind, members) => ({ kind, heading: kind, note: kind, pieces: members });
    return [
      group('pawn', [{ ...piece(30), id: 'red', flat: piece(12).art }]),
      group('key', [piece(10), piece(10)]),
      group('token', Array(9).fill(piece(18))),
    ];
  };
  const printed = await printTrial({ kit: { pieces }, only: ['pieces'], format: 'svg' });
  expect(names(printed).slice(1)).toEqual(['pawn-red', 'key-1', 'key-2', 'token'].map((name) => `pieces/${name}.svg`));
  expect(printed.file('pieces/pawn-red.svg')).toContain('width="12mm" height="12mm"');
});
