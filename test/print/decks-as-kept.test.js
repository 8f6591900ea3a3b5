// Decks as designers keep them, printed by the built command.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseMarkup, plainWords } from '../../src/core/design/markup.ts';
import { SIGNS } from '../../src/games/get-the-key/cards.ts';
import { nodeHost } from '../../src/node/print/host.js';
import { openTypeface } from '../../src/print/text/fonts.js';
import { ROOT, workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

const input = (name) => readFileSync(join(ROOT, 'test', 'fixtures', 'inputs', name));
const design = (deck, fields = '') => workspace({ 'deck.csv': deck, 'd.yaml': `game: gtk\ndeck: deck.csv\n${fields}` });
const PRINT = 'print --design d.yaml --only cards --backs none --out o';
const MARKUP = 'markup: true\n';

/** A page for each card. */
async function printed(space, flags = '') {
  const { status, stderr } = space.runProcess(`${PRINT} --paper card${flags}`);
  expect(status && stderr).toBe(0);
  return (await readPdf(space.read('o/get-the-key/cards.pdf', null))).pages;
}

/** How many pixels of a card are brass, and how many any other strong colour, between two shares of its height. */
async function coloursOn(page, [top, bottom], [left, right] = [0.2, 0.8]) {
  const { data, width, height } = await page.pixels(8);
  const found = { brass: 0, other: 0 };
  for (let y = Math.round(top * height); y < bottom * height; y++)
    for (let x = Math.round(left * width); x < right * width; x++) {
      const [red, green, blue] = data.subarray(4 * (y * width + x));
      if (Math.max(red, green, blue) - Math.min(red, green, blue) > 90)
        found[red > green && green > blue ? 'brass' : 'other']++;
    }
  return found;
}
const LAST_LINES = [0.8, 0.87];

test('a card with only a name and text shows those and its id, with no value or cost', async () => {
  const pages = await printed(design(input('no-type.csv')));
  expect(pages[0].texts.map(({ text }) => text).filter((text) => text.trim())).toEqual([
    'Tailwind',
    'Take another roll.',
    'X1',
    'X1',
  ]);
  expect(pages[3].text).toContain('The leader misses a turn.');
});

test('a special card with a cost of its own shows that cost, and no value', async () => {
  const [page] = await printed(design('type,value,count,title,text,cost\nspecial,7,6,Toll,Pay up.,3'));
  expect(page.text.split(/\s+/)).toEqual(['Toll', 'Pay', 'up.', 'X7', 'X7', '3']);
});

test('a Main Text column is the text', async () => {
  const [page] = await printed(design(input('main-text.csv')));
  expect(page.text).toMatch(/Tailwind.*Take another roll\./);
});

test('emoji print in the colour and size of their text, in PDF and SVG', async () => {
  const space = design(input('emoji.csv'));
  const pages = await printed(space);
  expect(pages[0].text).toMatch(/Gain 2 +⚡ +and roll +🎲 +again\./u);
  expect(pages[3].text).toMatch(/Keep the +🔑/u);
  const sizeOf = (words) => pages[0].texts.find(({ text }) => text.includes(words)).points;
  expect(sizeOf('🎲')).toBeCloseTo(sizeOf('Gain'));
  expect(await coloursOn(pages[0], LAST_LINES)).toEqual({ brass: 0, other: 0 });
  expect(space.runProcess(`${PRINT} --format svg`).status).toBe(0);
  expect(space.read('o/get-the-key/cards/A2.svg')).toMatch(/aria-label="Gain 2 ⚡ and roll 🎲 again\."/u);
});

test.each([
  ['🛡️', 1],
  ['👍🏽', 1],
  ['👨‍👩‍👧', 1],
  ['🧙🏿‍♀️', 1],
  ['❤️‍🔥', 1],
  ['1️⃣', 1],
  ['🇫🇷🇩🇪', 2],
  ['🏴󠁧󠁢󠁳󠁣󠁴󠁿', 1],
  ['🎲‍🔑', 2],
  ['🎲🏽', 1],
])('%s is set as %i symbols, with no box', (typed, count) => {
  const typeface = openTypeface(nodeHost({}), {}, 'refuse');
  const text = typeface.printable(typed, 'regular');
  const glyphs = typeface
    .voice(text, 'regular')
    .runs(text, false, 0)
    .flatMap((run) => run.glyphs);
  expect(glyphs.filter(({ glyph }) => glyph.path.commands.length > 0)).toHaveLength(count);
  expect(glyphs.map(({ glyph }) => glyph.id)).not.toContain(0);
});

test('markup prints as bold, italics and icons, and only when the design asks', async () => {
  const space = design(input('markup.csv'), MARKUP);
  const [marked] = await printed(space);
  expect(marked.text).toMatch(/Once a turn: +pay 1 +to move +two +more\./);
  expect((await coloursOn(marked, [0.76, 0.87])).brass).toBeGreaterThan(20);
  const fontOf = (words) => marked.texts.find(({ text }) => text.includes(words)).font;
  expect(new Set(['Once', 'pay', 'two'].map(fontOf)).size).toBe(3);
  const [typed] = await printed(design(input('markup.csv')));
  expect(typed.text).toContain('**Once a turn:** pay 1 :energy: to move *two* more.');
  expect((await coloursOn(typed, [0.76, 0.87])).brass).toBe(0);
});

test.each([
  [':enrgy:', ':energy:'],
  [':broken-sheild:', ':broken-shield:'],
])('the icon %s is refused with its card and the nearest name', (typed, meant) => {
  const { status, stderr } = design(`type,value,count,text\na,2,6,Pay ${typed}`, MARKUP).runProcess(PRINT);
  expect(status).toBe(1);
  expect(stderr.replace(/\s+/g, ' ')).toContain(
    `no icon ${typed}, used in the text of card A2. Did you mean ${meant}?`,
  );
});

test.each([
  ['**a** *b* ***c***', 'B(a) I(b) BI(c)'],
  ['*a **b** c*', 'I(a )BI(b)I( c)'],
  ['**Cost:***none*', 'B(Cost:)I(none)'],
  ['**pay :Key:**', 'B(pay )B(<key>)'],
  ['2 * 3 * 4, *5, at 10:30:00', '2 * 3 * 4, *5, at 10:30:00'],
  [String.raw`\*a\* \:key: https://a.b`, '*a* :key: https://a.b'],
])('the markup %s reads as %s', (text, expected) => {
  const shown = parseMarkup(text).map(({ text, icon, bold, italic }) => {
    const [style, words] = [(bold ? 'B' : '') + (italic ? 'I' : ''), icon ? `<${text}>` : text];
    return style ? `${style}(${words})` : words;
  });
  expect(shown.join('')).toBe(expected);
});

test('the referee reads marked-up text out in plain words', () => {
  expect(plainWords('1:step:, 11 :step: and :key::broken-shield:s', SIGNS)).toBe(
    '1 step, 11 steps and key broken shield s',
  );
  const deck = 'type,value,count,text,cost\nspecial,1,9,**Now:** pay 1 :energy: for *2* :step:.,0';
  const lines = ['roll 1 2 3 4 5', 'play X1'];
  const said = (fields) =>
    JSON.stringify(
      design(deck, fields).answers('referee --design d.yaml --players 2 --rule start=corners', lines).at(-1).say,
    );
  expect(said(MARKUP)).toContain('Now: pay 1 energy for 2 steps.');
  expect(said('')).toContain('**Now:** pay 1 :energy: for *2* :step:.');
});

test.each(['standard', 'mini'])('flavour prints under the text on a %s card, and gives way to it', async (size) => {
  const flavour = 'Nobody who crossed the causeway at dusk ever spoke of it afterwards, not even the heron.';
  const text = 'Each rival who carries a key pays 2 energy or goes back 3 steps. Then draw a card and discard one.';
  const [page] = await printed(
    design(`type,value,count,text,Flavor\nx,2,6,${text},"${flavour}"`),
    ` --card-size ${size}`,
  );
  expect(page.text).toContain(`${text} ${flavour}`);
  const sizeOf = (words) => page.texts.find((one) => one.text.includes(words)).points;
  expect(sizeOf('Each')).toBeGreaterThan(9.49);
  expect(sizeOf('Nobody')).toBeLessThanOrEqual(sizeOf('Each'));
});
