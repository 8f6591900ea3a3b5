import { readdirSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';

test('SVG gives each board and card at true size, and its text shows with no fonts', () => {
  const space = workspace();
  space.run('print --format svg --bleed 3');
  expect(readdirSync(space.path('output', 'get-the-key', 'cards'))).toHaveLength(30);
  expect(space.read('output/upperbound/board.svg')).toMatch(/^<svg/);
  const card = space.read('output/get-the-key/cards/A7.svg');
  expect(card).toContain('width="69mm" height="94mm"');
  expect(card).not.toMatch(/<text|font-family/);
  const pixels = (svg) => new Resvg(svg, { font: { loadSystemFonts: false } }).render().pixels;
  expect(pixels(card).equals(pixels(card.replace(/<use [^>]*"#g[^>]*><\/use>/g, '')))).toBe(false);
});

test('PNG has the pixels and the resolution asked for, and a card’s picture fills its window', () => {
  const space = workspace();
  space.run('print gtk --only cards --format png --dpi 127');
  for (const name of ['cards/S10.png', 'card-back.png']) {
    const png = space.read(`output/get-the-key/${name}`, null);
    expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([63 * 5, 88 * 5]);
    expect(png.readUInt32BE(png.indexOf('pHYs') + 4)).toBe(5000);
  }
  // These pictures reach furthest past their cards. The spot, in millimetres, is at the window's right edge.
  for (const id of ['A1', 'P9']) {
    const png = space.read(`output/get-the-key/cards/${id}.png`, 'base64');
    const image = `<image width="63" height="88" href="data:image/png;base64,${png}"/>`;
    const spot = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="58 26 1 1">${image}</svg>`;
    const [, , blue, alpha] = new Resvg(spot, { font: { loadSystemFonts: false } }).render().pixels;
    expect([blue < 240, alpha], id).toEqual([true, 255]);
  }
});
