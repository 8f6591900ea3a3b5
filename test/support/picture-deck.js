import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { ROOT } from './command.js';

const INPUTS = join(ROOT, 'test', 'fixtures', 'inputs');
const NAMES = ['pictures.csv', ...readdirSync(join(INPUTS, 'pictures')).map((name) => `pictures/${name}`)];

/** A design whose eight cards each have a picture that is easy to get wrong. */
export const PICTURE_DECK = {
  'design.yaml': 'game: gtk\ndeck: pictures.csv\nprint: { paper: card, backs: none }',
  ...Object.fromEntries(NAMES.map((name) => [name, readFileSync(join(INPUTS, name))])),
};

const ORANGE = [255, 136, 0];
/** The picture, its card, a spot on that card in millimetres, and the colour there. */
const SPOTS = [
  ['an alpha mask', 0, 35, 28, ORANGE],
  ['hsl()', 1, 35, 28, ORANGE],
  ['a JPEG', 2, 35, 28, [188, 218, 187]],
  ['a pattern', 3, 35, 28, ORANGE],
  ['the left of a PNG stored on its side', 4, 5, 40, [8, 0, 247]],
  ['its corner', 4, 55, 15, [255, 255, 0]],
  ['a style sheet', 5, 35, 28, ORANGE],
  ['a WebP', 6, 31, 28, [255, 255, 255]],
  ['the sky of that WebP', 6, 31, 5, [245, 158, 5]],
  ['a wide gamut', 7, 35, 28, [0, 170, 60]],
];

/** `cards` are the eight fronts as RGBA pixels. */
export function expectPictures(cards) {
  expect(cards).toHaveLength(8);
  for (const [what, card, x, y, colour] of SPOTS) {
    const { data, width } = cards[card];
    const start = 4 * (Math.round((y * width) / 63) * width + Math.round((x * width) / 63));
    const seen = [...data.subarray(start, start + 3)];
    expect(Math.max(...seen.map((value, index) => Math.abs(value - colour[index]))), `${what}: ${seen}`).toBeLessThan(
      12,
    );
  }
}
