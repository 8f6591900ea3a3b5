import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { designSelect, downloaded, drop, openSaves, startGame, writeApp } from '../support/app.js';
import { audit, button, devices, sees, tap } from '../support/browser.js';
import { ROOT, workspace } from '../support/command.js';
import { codeOn, looksOf, readPdf } from '../support/pdf.js';
import { expectPictures, PICTURE_DECK } from '../support/picture-deck.js';

const open = devices();
const way = (page, game, name) => button(page.getByRole('region', { name: game }), name);
const variants = (page) => page.locator('summary', { hasText: 'Variants' });
const choose = (page, label, value) => page.getByRole('combobox', { name: label }).selectOption(value);
const addFiles = (page, space, ...names) =>
  page.locator('.own-design input:not([webkitdirectory])').setInputFiles(names.map((name) => space.path(name)));

const pagesOf = (space, name) => looksOf(space.read(name, null));

async function expectSame(page, space, download, printed) {
  const name = await downloaded(page, space, `Download ${download}`);
  expect(await pagesOf(space, name)).toEqual(await pagesOf(space, `output/${printed}`));
}

/** Runs in the page: the share of a sheet's pixels that are far from those of the command's SVG. */
async function unlikeness(shown, svg) {
  const drawn = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await Promise.all([shown.decode(), drawn.decode()]);
  const [width, height] = [shown.naturalWidth, shown.naturalHeight];
  const [ours, theirs] = [shown, drawn].map((image) => {
    const pen = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
    pen.drawImage(image, 0, 0, width, height);
    return pen.getImageData(0, 0, width, height).data;
  });
  return ours.filter((value, index) => Math.abs(value - theirs[index]) > 96).length / ours.length;
}

const DESIGN = {
  'design.yaml': 'game: gtk\ntitle: Fox <b>Run</b>\nversion: 2\ndeck: deck.csv\nrules: { hand-size: 1 }\n',
  'deck.csv': 'type,value,count,title,image\nadvance,4,4,Dash,art/dash.png\npush,2,3,Shove,\n',
  'art/dash.png': readFileSync(join(ROOT, 'docs', 'images', 'tiles.png')),
};
const WITH_ICON = DESIGN['deck.csv'].replace('Shove,', 'Shove,icon:submarine');

test("a kit has the command's pages, shows its sheets, and starts no worker until it is asked for", async () => {
  const space = workspace();
  const page = await open(writeApp(space), { offline: true });
  await tap(page, way(page, 'Get The Key', 'Print'));
  await designSelect(page).selectOption('get-the-key/balanced');
  await tap(page, variants(page));
  await page.getByLabel('hand-size').fill('99');
  await sees(page, 'The rule hand-size must be');
  expect(await button(page, 'Make the kit').isDisabled()).toBe(true);
  await page.getByLabel('hand-size').fill('4');
  await tap(page, variants(page));
  for (const [label, value] of Object.entries({ 'Pieces for': '3', Paper: 'letter', Ink: 'low', backs: 'short-edge' }))
    await choose(page, label, value);
  await audit(page, 'print');
  expect(page.workers()).toEqual([]);

  await tap(page, 'Make the kit');
  await page.getByRole('progressbar').waitFor();
  space.run('print gtk --edition balanced --rule hand-size=4 --players 3 --paper letter --ink low --backs short-edge');
  await expectSame(page, space, 'get-the-key-balanced-kit.pdf', 'get-the-key-balanced/kit.pdf');
  await expectSame(page, space, 'get-the-key-balanced-cards.pdf', 'get-the-key-balanced/cards.pdf');
  const sheet = button(page, 'Rules, page 1 of 2');
  await sheet.scrollIntoViewIfNeeded();
  await sheet.locator('img').evaluate((image) => image.decode());
  await sees(page, 'a board on 2 sheets gives');
  await audit(page, 'kit');
  await tap(page, sheet, 'Zoom in');
  await button(page, 'Zoom out').waitFor();

  await tap(page, 'Back', 'Back');
  await expect.poll(() => page.workers()).toEqual([]);
  await designSelect(page).selectOption('upperbound/original');
  await tap(page, 'Make the kit');
  space.run('print ub --players 3 --paper letter --ink low');
  await expectSame(page, space, 'upperbound-kit.pdf', 'upperbound/kit.pdf');
  space.run('print ub --players 3 --paper letter --ink low --only rules --format svg --out svg');
  await sheet.scrollIntoViewIfNeeded();
  const [same, other] = [1, 2].map((number) => space.read(`svg/upperbound/rules-${number}.svg`));
  expect(await sheet.locator('img').evaluate(unlikeness, same)).toBeLessThan(0.002);
  expect(await sheet.locator('img').evaluate(unlikeness, other)).toBeGreaterThan(0.02);
});

test.each([
  ['two-sheets.xlsx', '6 cards from sheet "Moves" and 3 cards from sheet "Tricks"'],
  ['calc.ods', 'is open'],
  ['windows-1252.csv', 'is open'],
])('a chosen design reads its deck from %s', async (name, said) => {
  const space = workspace({
    'design.yaml': `game: gtk\nrules: { hand-size: 1 }\ndeck: ${name}\nencoding: windows-1252`,
    [name]: readFileSync(join(ROOT, 'test', 'fixtures', 'inputs', name)),
  });
  const page = await open(writeApp(space));
  await tap(page, way(page, 'Get The Key', 'Print'));
  await addFiles(page, space, 'design.yaml', name);
  await sees(page, said);
});

test("a chosen design gets the command's messages and pages, and is refereed", async () => {
  const space = workspace({ ...DESIGN, 'deck.csv': 'type,value\nadvanse,4\n' });
  const page = await open(writeApp(space));
  await tap(page, way(page, 'UpperBound', 'Print'));
  await addFiles(page, space, 'design.yaml');
  await sees(page, "Can't read the deck deck.csv: it is not among the design's files");
  await addFiles(page, space, 'deck.csv');
  await sees(page, 'advanse');
  expect(`${await page.locator('.sheet:visible .mistake .said').textContent()}\n`).toBe(
    space.run('print --design design.yaml').stderr,
  );

  space.write('deck.csv', DESIGN['deck.csv']);
  await addFiles(page, space, 'deck.csv', 'art/dash.png');
  await sees(page, 'is open');
  await audit(page, 'design');
  await choose(page, 'Paper', 'a3');
  await tap(page, 'Make the kit');
  space.run('print --design design.yaml --only cards --paper a3');
  // The browser shrinks a picture a little differently.
  const words = async (name) => (await pagesOf(space, name)).map(({ picture, ...rest }) => rest);
  const made = await downloaded(page, space, 'Download get-the-key-2-cards.pdf');
  expect(await words(made)).toEqual(await words('output/get-the-key-2/cards.pdf'));
  expect(space.read(made, 'latin1')).toContain('/Subtype /Image');

  space.write('deck.csv', WITH_ICON);
  await tap(page, 'Back');
  await addFiles(page, space, 'deck.csv');
  await sees(page, 'Took deck.csv. Fox');
  await tap(page, 'Make the kit');
  await sees(page, /deck.csv, line 3: the picture is left out.*"submarine".*app --design/);

  await tap(page, 'Back', 'Back');
  await startGame(page, 'Fox <b>Run</b>');
  await page.getByRole('heading', { name: 'Fox <b>Run</b>', level: 1 }).waitFor();
});

test.each(['chosen', 'packed'])('awkward pictures that are %s print rightly, with no metadata', async (how) => {
  const space = workspace(PICTURE_DECK);
  const page = await open(how === 'packed' ? writeApp(space, '--design design.yaml') : writeApp(space));
  await tap(page, way(page, 'Get The Key', 'Print'));
  if (how === 'chosen') {
    await addFiles(page, space, ...Object.keys(PICTURE_DECK));
    await sees(page, 'is open');
  }
  await tap(page, 'Make the kit');
  const pdf = space.read(await downloaded(page, space, 'Download get-the-key-cards.pdf'), null);
  expectPictures(await Promise.all((await readPdf(pdf)).pages.map((card) => card.pixels(4))));
  expect(pdf.includes('PRIVATE-')).toBe(false);
});

test("a design's folder that is dropped on the first screen opens", async () => {
  const space = workspace({ 'mine/lap.yml': 'game: ub\ntitle: Short Lap\nprint: { paper: legal }' });
  const page = await open(writeApp(space));
  await way(page, 'UpperBound', 'Print').waitFor();
  await drop(page, space, 'mine');
  await sees(page, 'Short Lap is open');
  await button(page, 'Make the kit').waitFor();
  const shown = await page.locator('form option:checked').allTextContents();
  expect(shown).toEqual(expect.arrayContaining(['Short Lap', 'legal, as designed']));
});

test("the rule sheet's code opens the app with the kit's rules, and a packed design prints whole", async () => {
  const space = workspace({ ...DESIGN, 'deck.csv': WITH_ICON });
  const address = writeApp(space, '--design design.yaml');
  space.run(['print', '--design', 'design.yaml', '--rule', 'columns=19', '--only', 'rules,cards', '--link', address]);
  const { pages } = await readPdf(space.read('output/get-the-key-2/rules.pdf', null));
  const page = await open(await codeOn(pages[0]));
  await sees(page, /columns 19.*hand size 1.*deck of 7 cards/);
  await tap(page, way(page, 'Fox', 'Print'), 'Make the kit');
  await expectSame(page, space, 'get-the-key-2-cards.pdf', 'get-the-key-2/cards.pdf');
});

test("checks give the command's answers, and the rules follow the variants", async () => {
  const space = workspace();
  const page = await open(writeApp(space));
  const answers = (args) =>
    expect.poll(() => page.locator('.verdict').textContent()).toBe(space.run(args).stdout.trim());
  await tap(page, way(page, 'Get The Key', 'Check'), ...'44223');
  await answers('roll gtk 44223');
  await audit(page, 'roll');
  await tap(page, variants(page));
  await page.locator('select:has(option[value="higher"])').selectOption('higher');
  await answers('roll gtk 44223 --rule two-pairs=higher');
  await tap(page, variants(page), 'A card');
  await choose(page, 'Card', 'P6');
  await answers('check P6 --energy 5');
  await tap(page, 'More energy', 'S2', 'S1');
  await answers('check P6 --energy 6 --shield S2 --shield S1');
  await audit(page, 'card');
  await designSelect(page).selectOption('upperbound/original');
  await tap(page, 'A round', ...'46114425264');
  await answers('roll ub 46 114 425 264');
  await audit(page, 'round');

  await tap(page, 'Back', way(page, 'UpperBound', 'Rules'), variants(page));
  await page.getByLabel('(spaces)').fill('37');
  await page.locator('.prose').getByText('37').first().waitFor();
  await tap(page, variants(page));
  await designSelect(page).selectOption('get-the-key/original');
  await page.getByRole('heading', { name: 'Being pushed' }).waitFor();
  await page
    .locator('figure img')
    .first()
    .evaluate((image) => image.decode());
  await audit(page, 'rules');
  expect(await page.locator('.prose').evaluate((sheet) => sheet.scrollWidth - sheet.clientWidth)).toBe(0);
});

test("a game's report has the command's pages, and checks start from the game on the table", async () => {
  const space = workspace();
  space.run('referee ub --players Ann,Bo --rule spaces=9 --save g.jsonl', '46 114 425\nnote Close one\n12 246 135\n');
  const page = await open(writeApp(space));
  await openSaves(page, space.path('g.jsonl'));
  await tap(page, 'Menu', 'Table', 'Check');
  await sees(page, 'spaces 9');
  await tap(page, 'Back', 'Games', /^This game/, 'Report');
  space.run('report g.jsonl');
  const name = await downloaded(page, space, /^Download .*report.pdf/);
  expect(await pagesOf(space, name)).toEqual(await pagesOf(space, 'output/g-report.pdf'));
  await audit(page, 'report');
});
