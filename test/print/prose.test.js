import { expect, test } from 'vitest';
import { nodeHost } from '../../src/node/print/host.js';
import { box } from '../../src/print/geometry.js';
import { PAPERS } from '../../src/print/options.js';
import { readProse } from '../../src/print/prose/blocks.js';
import { prosePages } from '../../src/print/prose/pages.js';
import { openStudio } from '../../src/print/studio.js';
import { writePdf } from '../../src/print/writers/pdf.js';
import { workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';
import { backwards, shown, studioWith, WIDE_FONT } from '../support/type.js';

const SENTENCE = 'Roll the dice and walk as far as they let you. ';
const section = (number) =>
  `## Part ${number}\n\n${SENTENCE.repeat(2 + (number % 4))}\n\n- ${SENTENCE}\n- ${SENTENCE}\n\n`;
const sections = (count) => Array.from({ length: count }, (_, number) => section(number)).join('');

function layOut(template, { facts = {}, names, ...options } = {}) {
  const studio = studioWith({ template, ...options });
  const tile = (width, height) =>
    studio
      .sketch(width, height)
      .rect(box(0, 0, width, height), { fill: '#888888' })
      .done();
  const figures = { tile: () => tile(12, 12), band: (width) => tile(width, 10), tower: () => tile(20, 900) };
  const prose = readProse(studio, studio.markdown('sheet', facts, names), figures);
  const style = { hue: '#0072b2', emblem: tile(9, 9), footer: 'Foot', columns: 2, aim: 2 };
  return prosePages(studio, prose, { paper: PAPERS.a4, margin: 6.35 }, style);
}

async function read(template, options) {
  return readPdf(await writePdf([{ bookmark: 'x', pages: layOut(template, options) }], { title: 'x', language: 'en' }));
}

const labelsOf = (art) =>
  art.marks.flatMap((mark) => (mark.kind === 'label' ? [mark] : mark.art ? labelsOf(mark.art) : []));
const find = (page, words) => page.texts.find(({ text }) => text.startsWith(words));
const descendants = (node) => [node, ...(node.children ?? []).flatMap(descendants)];

test.each([5, 13, 18, 24])('%i sections take two pages at most, in columns that end level', async (count) => {
  const { pages } = await read(`# Title\n\n${sections(count)}`);
  expect(pages.length).toBeLessThanOrEqual(2);
  for (const { texts } of pages) {
    const body = texts.filter(({ points, text }) => points > 9.49 && text !== 'Title');
    const [left, right] = [false, true].map((side) =>
      Math.max(...body.filter(({ x }) => x > 105 === side).map(({ y }) => y)),
    );
    expect(Math.abs(left - right)).toBeLessThan(0.5);
    expect(left).toBeLessThan(279);
  }
});

test('a game’s masthead gets the title, the story and the facts', async () => {
  const theme = (studio) => ({
    masthead({ title, story, facts }, width) {
      const sketch = studio.sketch(width, 80);
      for (const [row, { text, style, art }] of [title, story, ...facts].entries())
        sketch.fit(`${text}${art ? '!' : ''}`, box(0, row * 10, width, 10), { ...style, size: 12 });
      return sketch.done();
    },
    heading: { capitals: true, spacing: 0.15 },
  });
  const template = '# Title\n\nStory.\n\n::: facts\n- ![](tile) Two players\n- An hour\n:::\n\n## Play';
  const { pages, text } = await read(template, { look: { theme } });
  expect(text).toMatch(/^Title Story\. Two players! An hour P ?L ?A ?Y/);
  expect(find(pages[0], 'P').y).toBeGreaterThan(92);
});

test('a wide row runs across the page, and the end note sits small at its foot', async () => {
  const row = '::: wide\n::: row\n1. ![One](tile) First\n2. ![Two](band) Second\n3. ![](tile) Third\n:::\n:::';
  const [page] = (await read(`# Title\n\n${sections(2)}${row}\n\n::: note\nOur rulings.\n:::`)).pages;
  const middles = ['First', 'Second', 'Third'].map((word) => find(page, word)).map(({ x, width }) => x + width / 2);
  expect(middles.map(Math.round)).toEqual([42, 105, 168]);
  expect(find(page, 'Our rulings')).toMatchObject({ points: expect.closeTo(7.5, 1), y: expect.closeTo(277, 0) });
  const figures = descendants(await page.structure()).filter(({ role }) => role === 'Figure');
  expect(figures.map(({ alt }) => alt)).toEqual(['One', 'Two']);
});

test('text goes beside a picture, into short columns and onto a new page', async () => {
  const beside = '::: wide\n::: beside 40\n![A](tile)\n\nBeside\n:::\n::: columns\nLeft\n\nRight\n:::\n:::';
  const { pages } = await read(`${beside}\n::: page\n![B](tile "Under it")`);
  expect(['Beside', 'Left', 'Right'].map((word) => find(pages[0], word).x)).toEqual(
    [55, 12, 107.5].map((x) => expect.closeTo(x, 1)),
  );
  expect(pages[1].text).toContain('Under it');
});

test('a picture or a call-out taller than the page still prints whole', async () => {
  const { text } = await read(`![A](tower)\n\n::: box\n${SENTENCE.repeat(150)}\n:::`);
  expect(text.match(/Roll/g)).toHaveLength(150);
});

test('headings are tagged with no level skipped', async () => {
  const [page] = (await read('# Title\n\n### Deep\n\nWords\n\n## Part\n\n#### Deeper\n\nWords')).pages;
  const roles = descendants(await page.structure()).map(({ role }) => role);
  expect(roles.filter((role) => /^H\d/.test(role))).toEqual(['H1', 'H2', 'H2', 'H3']);
});

test('a right-to-left name keeps its place in an English sentence', () => {
  const options = { font: WIDE_FONT, names: ['דן', 'רון'], facts: { who: 'דן', told: 'דן: 3 steps past רון, 4 left' } };
  const line = (template) =>
    labelsOf(layOut(template, options)[0])
      .filter(({ tag }) => tag)
      .sort((a, b) => a.x - b.x)
      .map(shown)
      .join('');
  expect(line('{{who}} 12 wins.')).toBe(`${backwards('דן')} 12 wins.`);
  expect(line('{{told}}')).toBe(`${backwards('דן')}: 3 steps past ${backwards('רון')}, 4 left`);
});

test('a sheet in Hebrew starts in the right-hand column, with its markers on the right', () => {
  const labels = labelsOf(layOut('- ראשון\n\n---\n\nשני', { font: WIDE_FONT })[0]);
  const [marker, first, second] = ['•', 'ראשון', 'שני'].map((words) => labels.find((label) => label.words === words).x);
  expect([marker > first, first > 170, second < 105]).toEqual([true, true, true]);
});

test.each([
  [
    'Fine {{size}}\n\n{{#each rows}}\n{{name}}\n{{size}}\n{{/each}}',
    /on line 5: there is no value "size"\. It has: name\./,
  ],
  ['{{#if no}}\n{{sise}}\n{{else if sise}}\n{{/if}}', /on line 3: there is no value "sise"\. Did you mean size\?/],
  ['a\n\n![x](tole)', /picture "tole" on line 3/],
  ['a\n::: wode\n:::', /on line 2: there is no block "wode"\. Did you mean wide\?/],
  ['a\n\n::: box\nb', /on line 3: "::: box" needs a line of ::: to close it/],
  ['a\n:::', /::: too many/],
])('the mistake in %j is named with its line', (template, cause) => {
  expect(() => layOut(template, { facts: { size: 1, no: false, rows: [{ name: 'a' }] } })).toThrow(cause);
});

test('a value is never taken for a fence', async () => {
  expect((await read('{{note}}', { facts: { note: '::: wide' } })).text).toContain('::: wide');
});

test('a kit may hold its own templates, and the user’s still win', () => {
  const look = { templates: { 'rules.hbs': 'Reach {{goal}}.', 'words.hbs': 'hold: Hold' } };
  const open = (templates) => openStudio('pig', { ink: 'colour', host: nodeHost({ templates }) }, look);
  const words = (studio) => [studio.markdown('pig/rules', { goal: 100 }).text, studio.phrase('hold')];
  expect(words(open())).toEqual(['Reach 100.', 'Hold']);
  const space = workspace({ 'pig/rules.hbs': 'Visez {{goal}}.', 'pig/words.hbs': 'hold: Garder' });
  expect(words(open(space.path()))).toEqual(['Visez 100.', 'Garder']);
});

test('an empty cell keeps its place in a tagged table', async () => {
  const [page] = (await read('| A | B |\n| - | - |\n| | b |')).pages;
  const rows = descendants(await page.structure()).filter(({ role }) => role === 'TR');
  expect(rows.map(({ children }) => children.length)).toEqual([2, 2]);
});
