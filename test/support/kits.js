import { expect } from 'vitest';
import { readPdf } from './pdf.js';

/** Runs `print`, which must succeed, and returns the way to read one of its PDFs back. */
export function printed(space, args) {
  const { status, stderr } = space.run(`print ${args}`.trim());
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return (name) => readPdf(space.read(`output/${name}.pdf`, null));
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
  return page.texts.filter((text) => {
    const [cos, sin] = [Math.cos, Math.sin].map((part) => part((text.turn * Math.PI) / 180));
    const middle = { x: text.x + (cos * text.width) / 2, y: text.y + (sin * text.width) / 2 };
    return Math.abs(middle.x - x) < width / 2 && Math.abs(middle.y - y) < height / 2;
  });
}
