import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { getTheKey, printKit, rulesFor, upperBound } from '../../src/index.js';
import { ROOT, workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

const templates = join(ROOT, 'test', 'fixtures', 'templates-0.1.0');

async function textOf(game, rules, options) {
  const { files, notes } = await printKit(game, rulesFor(game, rules), options);
  const { text } = await readPdf(files.find(({ name }) => name === 'kit.pdf').data);
  return { text, notes };
}

test.each([
  [getTheKey, {}, 'We recommend a house rule'],
  [
    getTheKey,
    { start: 'corners', push: 'hexes', 'free-move': 'equals', 'two-pairs': 'higher', shield: 'free' },
    'one step towards the anchor itself',
  ],
  [upperBound, {}, 'Losing a round costs nothing'],
  [upperBound, { spaces: 40, swap: 'nearest', losers: 'back' }, 'This game may never end'],
  [upperBound, { swap: 'off' }, 'ends on 5'],
])('the templates of 0.1.0 print kit %#', async (game, rules, words) => {
  const { text, notes } = await textOf(game, { rules }, { templates });
  expect(text).toContain(words);
  expect(notes.filter((note) => /rules\.hbs doesn't credit .*game-icons\.net/.test(note))).toHaveLength(1);
});

test('a user’s rule sheet that keeps the credit for the drawings gets no note', async () => {
  const options = { only: ['rules'], templates: join(ROOT, 'templates') };
  expect((await printKit(upperBound, rulesFor(upperBound), options)).notes).toEqual([]);
});

test.each(['gtk', 'ub'])('the templates of 0.1.0 print both reports for %s', async (game) => {
  const space = workspace();
  const runs = [
    ['simulate', game, '--players', '2', '--games', '20', '--save-game', '1', 'g.jsonl', '--report', 'a.pdf'],
    ['report', 'g.jsonl', '--out', 'b.pdf'],
  ].map((args) => space.run([...args, '--templates', templates]));
  expect(runs.map(({ status, stderr }) => status && stderr)).toEqual([0, 0]);
  for (const name of ['a.pdf', 'b.pdf']) expect((await readPdf(space.read(name, null))).text).toMatch(/rounds?/);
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
