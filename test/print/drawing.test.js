import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { getTheKey } from '../../src/games/get-the-key/game.js';
import { DRAWINGS } from '../../src/games/get-the-key/kit/drawings.js';
import { rulesFor } from '../../src/index.js';
import { nodeHost } from '../../src/node/print/host.js';
import { makeInk } from '../../src/print/art/ink.js';
import { circlePath, curveThrough, polar } from '../../src/print/art/paths.js';
import { box } from '../../src/print/geometry.js';
import { DEFAULT_OPTIONS } from '../../src/print/options.js';
import { planKit } from '../../src/print/plan.js';
import { renderKit } from '../../src/print/render.js';
import { openStudio } from '../../src/print/studio.js';
import { writePdf } from '../../src/print/writers/pdf.js';
import { writeSvg } from '../../src/print/writers/svg.js';
import { readPdf } from '../support/pdf.js';

const host = nodeHost();
const studio = openStudio(undefined, { ink: 'colour', host });
const [drawing] = Object.values(DRAWINGS).flat();
const pdfOf = (...pages) => writePdf([{ bookmark: '', pages }], { title: 'Trial', language: 'en' });
const pageOf = async (art) => (await readPdf(await pdfOf(art))).pages[0];

test('the PDF and the SVG of one sketch look alike, in two renderers that share no code', async () => {
  const petals = [0, 1, 2, 3, 4, 5].map((step) => polar({ x: 80, y: 80 }, step % 2 ? 5 : 15, step * 60));
  const leaf = studio.sketch(20, 10).path('M0 10Q0 0 20 0T0 10Z', { fill: '#008000' }).done();
  const art = studio
    .sketch(100, 100)
    .path('M5 5Q50 60 95 5', { stroke: '#ff0000', width: 3, dash: '0 6', cap: 'round' })
    .path('M5 40l15-15 15 15a15 8 20 01-30 0z', { fill: '#ffcc00', stroke: '#000000', width: 2, join: 'miter' })
    .path(curveThrough(petals, true), { fill: '#0000ff' })
    .group({ x: 60, y: 45, turn: 30, scale: 1.5, mirror: true, clip: circlePath({ x: 60, y: 45 }, 14) }, (outer) =>
      outer.put(leaf, 0, 0).group({ turn: 90 }, (inner) => inner.rect(box(-9, 0, 8, 12), { fill: '#ff00ff' }, 2)),
    )
    .frame(leaf, box(45, 65, 15, 30), { fit: 'cover' })
    .frame(studio.drawing(drawing, { fill: '#000000', under: '#00ffff', halo: 3 }), box(5, 60, 35, 35))
    .ellipse(20, 80, 8, 3, { fill: '#ff0000' })
    .label('<&>', 80, 60, { size: 20, turn: 45 })
    .done();
  const svg = new Resvg(writeSvg({ art, alt: '<&>' }), { fitTo: { mode: 'width', value: 400 } }).render();
  const { data, width } = await (await pageOf(art)).pixels(4.001);
  const { pixels } = svg;
  expect([width, svg.width]).toEqual([400, 400]);
  expect(pixels.filter((value) => value < 128).length).toBeGreaterThan(40_000);
  expect(pixels.filter((value, index) => Math.abs(value - data[index]) > 128).length).toBeLessThan(300);
});

test('a group mirrors, then scales and turns about its own origin', async () => {
  const art = studio
    .sketch(100, 100)
    .group({ x: 50, y: 50, turn: 90, scale: 2, mirror: true }, (group) =>
      group.rect(box(5, 0, 10, 4), { fill: '#000000' }),
    );
  const [shape] = await (await pageOf(art.done())).shapes();
  expect(Object.values(shape).map(Math.round)).toEqual([46, 30, 8, 20]);
});

test('a drawing is fitted to a box by what it covers', async () => {
  const art = studio.sketch(60, 60).frame(studio.drawing(drawing, '#000000'), box(10, 10, 40, 40));
  const { data, width } = await (await pageOf(art.done())).pixels(4);
  const inked = [...data.keys()].filter((index) => index % 4 === 0 && data[index] < 200).map((index) => index / 4);
  const spans = [(index) => index % width, (index) => Math.floor(index / width)].map((axis) => {
    const places = new Set(inked.map(axis));
    return [Math.min(...places) / 4, (Math.max(...places) + 1) / 4];
  });
  for (const [from, to] of spans) expect((from + to) / 2).toBeCloseTo(30, 0);
  expect(Math.max(...spans.map(([from, to]) => to - from))).toBeCloseTo(40, 0);
});

test('art that is repeated is embedded once', async () => {
  const art = studio.drawing(drawing, '#000000');
  const page = () => studio.sketch(50, 50).stamp(art, 12, 25, 20).stamp(art, 37, 25, 20).done();
  const bytes = await pdfOf(page(), page(), page());
  expect(
    Buffer.from(bytes)
      .toString('latin1')
      .match(/\/Subtype \/Form/g),
  ).toHaveLength(1);
  for (const each of (await readPdf(bytes)).pages) expect(await each.shapes()).toHaveLength(2);
  expect(writeSvg({ art: page(), alt: '' }).match(/<path/g)).toHaveLength(1);
});

test("ink gives a game's palette in colour, in grey and sparingly", () => {
  const palette = { text: '#402010', soft: '#806040', faint: '#c0a080' };
  expect(makeInk('colour', palette)).toMatchObject(palette);
  expect(makeInk('grey', palette)).toMatchObject({ text: '#000000', soft: '#666666', faint: '#a6a6a6' });
  const low = makeInk('low', palette);
  expect([low.tint('#ff0000', 0.5), low.solid('#ff0000').fill, low.shade('#ff0000')]).toEqual([
    undefined,
    undefined,
    '#ff8080',
  ]);
});

test('a game with only a rule sheet prints just that', async () => {
  const { board, cards, pieces, box: tuck, ...kit } = (await import('../../src/games/get-the-key/kit/index.js')).kit;
  const { files } = await renderKit(
    await planKit({ game: getTheKey, kit, rules: rulesFor(getTheKey) }, { ...DEFAULT_OPTIONS, host }),
  );
  expect(files.map(({ name }) => name)).toEqual(['kit.pdf', 'rules.pdf']);
  const [whole, rules] = await Promise.all(files.map(({ data }) => readPdf(data)));
  expect(whole.pages.map((page) => page.text)).toEqual(rules.pages.map((page) => page.text));
});
