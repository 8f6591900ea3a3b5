// The ink that each mode puts on the rendered pages of kit.pdf.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readPdf } from '../test/support/pdf.js';
import { folder, printplay, report } from './measure.js';

const PIXELS_PER_MM = 6;

async function meanCoverage(path) {
  const { pages } = await readPdf(readFileSync(path));
  let total = 0;
  for (const page of pages) total += await page.darkness(PIXELS_PER_MM);
  return total / pages.length;
}

const rows = {};
for (const ink of ['colour', 'low']) printplay(`print --ink ${ink} --out ${ink}`);
for (const game of ['get-the-key', 'upperbound']) {
  const [colour, low] = await Promise.all(
    ['colour', 'low'].map((ink) => meanCoverage(join(folder, ink, game, 'kit.pdf'))),
  );
  const percent = (share) => Number((100 * share).toFixed(1));
  rows[game] = { 'colour %': percent(colour), 'low %': percent(low), 'saving %': percent(1 - low / colour) };
}
report('Mean darkness of the pages, where solid black is 100%', rows);
