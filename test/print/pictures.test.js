import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { Resvg } from '@resvg/resvg-js';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { readPdf } from '../support/pdf.js';
import { printTrial } from '../support/trial-kit.js';

const fixture = (name) => readFileSync(new URL(`../fixtures/pictures/${name}`, import.meta.url));
const svgOf = (inside, size = 'viewBox="0 0 12 10"') =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${size}>${inside}</svg>`;
const QUARTERS =
  '<path d="M0 0h6v5H0z" fill="red"/><path d="M6 0h6v5H6z" fill="lime"/><path d="M0 5h6v5H0z" fill="blue"/><path d="M6 5h6v5H6z"/>';

/** Prints cards of 60 mm square that hold nothing but a picture. */
function printed(bytes, { style, copies = 1, source = 'mine', ...options } = {}) {
  const cards = (studio, _, { size, pictures }) => {
    const art = (ref) => studio.picture(ref, size, style) ?? studio.sketch(60, 60).done();
    const faces = pictures.cards.map((ref, index) => ({ id: `A${index}`, count: 1, alt: 'Card', art: art(ref) }));
    return { faces, back: faces[0] };
  };
  return printTrial({
    kit: { cards },
    files: bytes === undefined ? undefined : { mine: bytes },
    pictures: { cards: Array.from({ length: copies }, (_, row) => ({ source, where: `deck.csv, line ${row + 2}` })) },
    cardSize: { width: 60, height: 60 },
    oneCardAPage: true,
    backs: 'none',
    ...options,
  });
}

async function pixelsOf({ files: [{ name, data }] }) {
  if (name.endsWith('.pdf')) return (await (await readPdf(data)).pages[0].pixels(1.001)).data;
  const svg = name.endsWith('.svg')
    ? Buffer.from(data)
    : svgOf(
        `<image width="60" height="60" href="data:image/png;base64,${data.toString('base64')}"/>`,
        'viewBox="0 0 60 60"',
      );
  return new Resvg(svg, { fitTo: { mode: 'width', value: 60 } }).render().pixels;
}

const colourAt = (pixels, x, y) => [...pixels.subarray(4 * (60 * y + x), 4 * (60 * y + x) + 3)];
const letterAt = (pixels, x, y) =>
  'KBGCRMYW'[colourAt(pixels, x, y).reduce((bits, value) => 2 * bits + (value > 127), 0)];

/** The colours of the four quarters, along the rows. */
async function quarters(kit) {
  const pixels = await pixelsOf(kit);
  return [15, 45].flatMap((y) => [15, 45].map((x) => letterAt(pixels, x, y))).join('');
}

test.each([
  ...['quarters.jpg', 'progressive.jpg'].map((name) => [name, 'RGBK']),
  ...['rgb.png', 'indexed.png', 'interlaced-16-bit.png', 'interlaced-2-bit.png'].map((name) => [name, 'RGBK']),
  ...['clear-alpha.png', 'clear-indexed.png', 'clear-key.png'].map((name) => [name, 'RGBW']),
])('%s prints as it looks', async (name, colours) => {
  expect(await quarters(await printed(fixture(name)))).toBe(colours);
});

test.each(['pdf', 'svg', 'png'])('an SVG keeps its shapes, gradients and photographs in %s', async (format) => {
  const gradient =
    '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>';
  const photograph = `<image width="12" height="10" href="data:image/jpeg;base64,${fixture('quarters.jpg').toString('base64')}"/>`;
  const shown = async (...svg) => quarters(await printed(svgOf(...svg), { format, dpi: 30 }));
  expect(await shown(QUARTERS)).toBe('RGBK');
  expect(await shown(`<g transform="scale(8)">${QUARTERS}</g>`, 'width="1in" height="60pt"')).toBe('RGBK');
  expect(await shown(`${gradient}<rect width="12" height="10" fill="url(#g)"/>`)).toBe('RBRB');
  expect(await shown(photograph)).toBe('RGBK');
});

test.each(['webp', 'avif', 'gif', 'tiff'])('a picture in %s prints as it looks', async (format) => {
  expect(await quarters(await printed(await sharp(fixture('rgb.png')).resize(120).toFormat(format).toBuffer()))).toBe(
    'RGBK',
  );
});

test('a wide-gamut PNG of 16 bits keeps its colour', async () => {
  const create = { width: 400, height: 400, channels: 3, background: '#c83c28' };
  const bytes = await sharp({ create }).toColourspace('rgb16').withIccProfile('p3').png().toBuffer();
  const colour = colourAt(await pixelsOf(await printed(bytes)), 30, 30);
  for (const [index, value] of [200, 60, 40].entries()) expect(Math.abs(colour[index] - value)).toBeLessThan(3);
});

test('an SVG as Illustrator saves it, or of a vast size, is drawn, and only its pixels are kept', async () => {
  const head = `<?xml version="1.0"?>\n<!-- ${'Private. '.repeat(200)} -->\n<!DOCTYPE svg [<!ENTITY red "red">]>\n`;
  const inside = `<script>alert(1)</script>${QUARTERS.replace('"red"', '"&red;"')}`;
  const kit = await printed(head + svgOf(inside, 'width="24000" height="20000" viewBox="0 0 12 10"'), {
    format: 'svg',
  });
  expect([kit.warnings, await quarters(kit)]).toEqual([[], 'RGBK']);
  expect(atob(/data:image\/png;base64,([^"]*)/.exec(Buffer.from(kit.files[0].data))[1])).not.toMatch(/script|Private/);
});

test('a large photograph is cut down to what its card needs at the resolution asked for', async () => {
  const photograph = await sharp(fixture('quarters.jpg')).resize(3000, 3000).toBuffer();
  const width = async (dpi) => /\/Width (\d+)/.exec(Buffer.from((await printed(photograph, { dpi })).files[0].data))[1];
  expect([await width(300), await width(600)]).toEqual(['709', '1417']);
});

test.each([
  [2, 'GRKB'],
  [3, 'KBGR'],
  [4, 'BKRG'],
  [5, 'RBGK'],
  [6, 'BRKG'],
  [7, 'KGBR'],
  [8, 'GKRB'],
])("a phone's JPEG with orientation %i stands upright, and loses its EXIF block", async (orientation, colours) => {
  const exif = Buffer.from(
    `ffe100224578696600004d4d002a0000000800010112000300000001000${orientation}000000000000`,
    'hex',
  );
  const jpeg = fixture('quarters.jpg');
  const bytes = Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
  const kit = await printed(bytes);
  expect(await quarters(kit)).toBe(colours);
  expect(Buffer.from(kit.files[0].data).includes('Exif')).toBe(false);
  expect(await quarters(await printed(bytes, { format: 'svg' }))).toBe(colours);
});

test('a picture is cropped or given room, and never stretched', async () => {
  const disc = svgOf('<circle cx="20" cy="10" r="8"/>', 'viewBox="0 0 40 20"');
  for (const [fit, across] of [
    ['contain', 24],
    ['cover', 48],
  ]) {
    const pixels = await pixelsOf(await printed(disc, { style: { fit }, format: 'svg' }));
    const span = (at) => Array.from({ length: 60 }, (_, step) => at(step)).filter((letter) => letter === 'K').length;
    expect([span((x) => letterAt(pixels, x, 30)), span((y) => letterAt(pixels, 30, y))]).toEqual([across, across]);
  }
});

test('a picture is embedded once, however many cards show it', async () => {
  const { files, warnings } = await printed(fixture('quarters.jpg'), { copies: 5, backs: 'long-edge' });
  expect(
    Buffer.from(files[0].data)
      .toString('latin1')
      .match(/\/Subtype \/Image/g),
  ).toHaveLength(1);
  // 40 pixels cover 60 mm.
  expect(warnings[4]).toMatch(/^deck.csv, line 6: mine comes out at 16 dpi.* 426 pixels/);
});

test.each(['pdf', 'png'])('in %s, grey ink takes the colour out and low ink thins it', async (format) => {
  const colour = async (ink) =>
    colourAt(await pixelsOf(await printed(fixture('rgb.png'), { ink, format, dpi: 30 })), 15, 15);
  const [red, green, blue] = await colour('grey');
  expect([green, blue, red < 100]).toEqual([red, red, true]);
  expect((await colour('low')).map((value) => Math.round(value / 16))).toEqual([16, 8, 8]);
});

test('icon:NAME draws any drawing of game-icons.net, and a near miss is named', async () => {
  const drawn = await printed(undefined, { source: 'icon:Police Badge' });
  expect(drawn.warnings).toEqual([]);
  expect((await pixelsOf(drawn)).filter((value) => value < 100).length).toBeGreaterThan(1000);
  expect((await printed(undefined, { source: 'icon:police-badg' })).warnings[0]).toContain(
    'Did you mean police-badge?',
  );
});

const png = fixture('rgb.png');
const withHeader = (width, height) => {
  const bytes = Buffer.from(png);
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  return bytes;
};

test.each([
  ['an empty file', '', 'is empty'],
  ['a text file', 'A fox', 'is not a PNG, JPEG, WebP, AVIF or SVG'],
  ['a HEIC file', '\0\0\0\x18ftypheic', 'Export it as a JPEG'],
  ['half a JPEG', fixture('quarters.jpg').subarray(0, -20), 'damaged'],
  ['half a PNG', png.subarray(0, -20), 'damaged'],
  ['a PNG with a wrong byte', png.map((byte, index) => (index === 50 ? byte ^ 1 : byte)), 'damaged'],
  ['a PNG that lacks lines', withHeader(12, 11), 'damaged'],
  ['a vast PNG', withHeader(10_001, 10_000), '101 megapixels, and the limit is 100'],
  ['half an SVG', svgOf(QUARTERS).slice(0, -20), 'is an SVG that is damaged'],
  ['an SVG that names a file', svgOf('<image xlink:href="other.png"/>'), 'links to "other.png"'],
  ['an SVG that uses another', svgOf('<use href="other.svg#a"/>'), 'links to "other.svg#a"'],
])('%s is left out, with its row and the cause', async (_, bytes, cause) => {
  const { warnings, files } = await printed(bytes);
  expect(warnings).toEqual([expect.stringMatching(/^deck.csv, line 2: the picture is left out. .*mine /)]);
  expect(warnings[0]).toContain(cause);
  expect(Buffer.from(files[0].data).includes('/Subtype /Image')).toBe(false);
});

test.each(['pdf', 'png'])('in %s, a CMYK JPEG has the colours that its inks would print', async (format) => {
  const pixels = await pixelsOf(await printed(fixture('cmyk.jpg'), { format, dpi: 30 }));
  expect([letterAt(pixels, 15, 15), letterAt(pixels, 45, 15), letterAt(pixels, 45, 45)]).toEqual(['R', 'G', 'K']);
  // Cyan and magenta make a dark blue.
  const [red, green, blue] = colourAt(pixels, 15, 45);
  expect(blue - Math.max(red, green)).toBeGreaterThan(50);
});
