import { join } from 'node:path';
import { FACES } from '../../src/games/get-the-key/kit/faces.js';
import { nodeHost } from '../../src/node/print/host.js';
import { openStudio } from '../../src/print/studio.js';
import { ROOT } from './command.js';

/** It has Hebrew and Arabic. */
export const WIDE_FONT = join(ROOT, 'node_modules', 'dejavu-fonts-ttf', 'ttf', 'DejaVuSans.ttf');

/** A studio in Get The Key's faces, whose `sheet.hbs` is `template`. */
export function studioWith({ font, template, look = { faces: FACES }, whenMissing } = {}) {
  const own = (name) => (name === 'sheet.hbs' ? { path: name, text: template } : undefined);
  return openStudio(
    undefined,
    { ink: 'colour', host: { ...nodeHost({ font }), userTemplate: own }, whenMissing },
    look,
  );
}

/** The characters that a label shows, from left to right. */
export function shown(label) {
  return label.runs.flatMap((run) => run.glyphs.map((placed) => String.fromCodePoint(...placed.codePoints))).join('');
}

export function backwards(text) {
  return [...text].reverse().join('');
}
