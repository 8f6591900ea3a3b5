import { readdirSync } from 'node:fs';
import { expect } from 'vitest';
import { workspace } from './command.js';
import { readPdf } from './pdf.js';

/** Runs `print`, which must succeed, and returns the way to read one of its PDFs back. */
export function printed(space, args) {
  const { status, stderr } = space.run(`print ${args}`.trim());
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return (name) => readPdf(space.read(`output/${name}.pdf`, null));
}

const shared = new Map();

/** A print that needs no files, made once for all the tests that only look at it. `bytes` and `read` take a PDF's name. */
export function sharedPrint(args = '') {
  if (!shared.has(args)) {
    const space = workspace();
    printed(space, args);
    const pdfs = readdirSync(space.path('output'), { recursive: true }).filter((name) => name.endsWith('.pdf'));
    shared.set(args, new Map(pdfs.map((name) => [name.replaceAll('\\', '/'), space.read(`output/${name}`, null)])));
  }
  const bytes = (name) => shared.get(args).get(`${name}.pdf`);
  return { bytes, read: (name) => readPdf(bytes(name)) };
}

export function near(a, b, within = 0.05) {
  return Math.abs(a - b) <= within;
}

/** The shapes on a page that have a given size, either way up. */
export async function shapesOfSize(page, width, height) {
  const matches = (a, b) => near(a, width) && near(b, height);
  return (await page.shapes()).filter(
    (shape) => matches(shape.width, shape.height) || matches(shape.height, shape.width),
  );
}

/** A flat-topped hex's outlines, by its size across the flats. */
export function hexes(page, flats) {
  return shapesOfSize(page, (2 * flats) / Math.sqrt(3), flats);
}

/** The text whose middle lies inside a shape's box. */
export function textsIn(page, { x, y, width, height }) {
  return page.texts.filter(({ middle }) => Math.abs(middle.x - x) < width / 2 && Math.abs(middle.y - y) < height / 2);
}
