import { strToU8, zipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';
import { looksOf, readPdf } from '../support/pdf.js';

const picture = await sharp({ create: { width: 700, height: 700, channels: 3, background: '#ff00ff' } })
  .png()
  .toBuffer();
const deck = (title) => `type,value,count,title,image\nadvance,4,6,${title},art/café.png\npush,2,6,Sly,\n`;
const yaml = (version, more = '') => `game: gtk\nversion: ${version}\ndeck: deck.csv\nrules: { hand-size: 1 }\n${more}`;
const FOX = {
  'fox/design.yaml': yaml(2),
  'fox/design.schema.json': '{}',
  'fox/printplay-versions.json': '{}',
  'fox/deck.csv': deck('Dash'),
  'fox/art/café.png': picture,
  'fox/versions/1/design.yaml': yaml(1),
  'fox/versions/1/deck.csv': deck('Trot'),
  'fox/versions/1/art/café.png': picture,
};

/** With its accents spelled as a Mac spells them. */
function zip(files) {
  const bytes = (data) => (typeof data === 'string' ? strToU8(data) : data);
  return zipSync(Object.fromEntries(Object.entries(files).map(([path, data]) => [path.normalize('NFD'), bytes(data)])));
}

test('a zip gives the same cards and figures as its folder', async () => {
  const space = workspace({ ...FOX, 'Fox.ZIP': zip(FOX) });
  async function made(design, out) {
    expect(space.run(`print --design ${design} --only cards --out ${out}`).stderr).toBe('');
    const { stdout } = space.run(`simulate --design ${design} --games 20 --seed 7 --json`);
    expect(stdout).toContain('"games"');
    return [await looksOf(space.read(`${out}/get-the-key-2/cards.pdf`, null)), stdout.replaceAll(design, '')];
  }
  expect(await made('./Fox.ZIP', 'zipped')).toEqual(await made('fox/design.yaml', 'loose'));
});

test('a path leads into a zip, to a version or to a design that shares its deck', () => {
  const space = workspace({ 'fox.zip': zip({ ...FOX, 'fox/old/design.yaml': yaml(1).replace('deck.', '../deck.') }) });
  const since = (path) => space.run(`print --design fox.zip --only cards --since fox.zip/fox/${path}/design.yaml`);
  const { stdout, stderr } = since('versions/1');
  expect([stdout.match(/Take out.*/)?.[0], stderr]).toEqual([expect.stringContaining('A4'), '']);
  expect(since('old').stderr).toContain('Both designs use');
});

test('templates are read from the zip, and the app takes the design', async () => {
  const files = {
    ...FOX,
    'fox/design.yaml': yaml(2, 'print: { templates: words }\n'),
    'fox/words/get-the-key/rules.hbs': 'Foxes run at dusk.\n',
  };
  const space = workspace({ 'fox.zip': zip(files) });
  expect(space.run('print --design fox.zip --only rules').stderr).toBe('');
  expect((await readPdf(space.read('output/get-the-key-2/rules.pdf', null))).text).toContain('Foxes run at dusk.');
  expect(space.run('app --design fox.zip')).toMatchObject({ status: 0, stderr: '' });
});

test.each([
  ['holds no design file', { 'deck.csv': deck('Dash') }],
  ['holds several designs. Name one: fox.zip/a.yaml and fox.zip/b.yml', { 'a.yaml': yaml(1), 'b.yml': yaml(2) }],
  ['fox.zip/deck.csv: the zip holds no such file', { 'design.yaml': yaml(1) }],
  ['fox.zip/design.yaml, line 2', { 'design.yaml': 'game: gtk\nrules: { hand-size: many }\n' }],
  ['the zip holds none there', { 'design.yaml': 'game: gtk\nprint: { templates: words }\n' }],
  ['leads out of its folder', { '../design.yaml': yaml(1) }],
])('a zip is refused with its cause: %s', (cause, files) => {
  const { status, stderr } = workspace({ 'fox.zip': zip(files) }).run('print --design fox.zip --only rules');
  expect([status, stderr.replaceAll('\\', '/')]).toEqual([1, expect.stringContaining(cause)]);
});

test('a zip that the run uses is never replaced, and a folder may be named like one', () => {
  const space = workspace({ 'fox.zip': zip(FOX), 'odd.zip/design.yaml': 'game: ub\n' });
  expect(space.run('simulate --design fox.zip --games 5 --csv fox.zip --force').stderr).toContain('never replaced');
  expect(space.run('simulate --design odd.zip/design.yaml --games 5').status).toBe(0);
});
