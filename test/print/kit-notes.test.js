import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { getTheKey, printKit, rulesFor, upperBound } from '../../src/index.js';
import { ROOT, workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

async function textOf(game, rules, options) {
  const { files, notes } = await printKit(game, rulesFor(game, rules), options);
  const { text } = await readPdf(files.find(({ name }) => name === 'kit.pdf').data);
  return { text, notes };
}

test('a user’s rule sheet that drops the credit for the drawings gets one note', async () => {
  const space = workspace({ 'mine/upperbound/rules.hbs': '# {{title}}\n\nFly home.\n' });
  const { stdout, stderr } = space.run('print ub --only rules --templates mine');
  expect((stdout + stderr).match(/doesn't\s+credit/g)).toHaveLength(1);
});

test('a user’s rule sheet that keeps the credit for the drawings gets no note', async () => {
  const options = { only: ['rules'], templates: join(ROOT, 'templates') };
  expect((await printKit(upperBound, rulesFor(upperBound), options)).notes).toEqual([]);
});

test.each([getTheKey, upperBound])(
  'a title of 200 characters prints shortened, with a warning, in $title',
  async (game) => {
    const design = readFileSync(join(ROOT, 'test', 'fixtures', 'inputs', 'title-200.yaml'), 'utf8');
    const { text, notes } = await textOf(game, { title: /^title: (.*)$/m.exec(design)[1] });
    expect(text).toMatch(/Long title[^.]*…/i);
    expect(notes.join()).toMatch(/the title.*shortened/);
  },
);
