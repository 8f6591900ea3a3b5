import sharp from 'sharp';
import { expect, test } from 'vitest';
import {
  anotherTab,
  browserWithProfile,
  designSelect,
  downloaded,
  drop,
  openSaves,
  shownDesign,
  startGame,
  staticHost,
  writeApp,
} from '../support/app.js';
import { audit, button, devices, sees, tap } from '../support/browser.js';
import { workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

const open = devices();
const way = (page, game, name) => button(page.getByRole('region', { name: game }), name);
const setting = (page, name) => page.getByRole('combobox', { name });
const shows = (page, name) => expect.poll(() => shownDesign(page), { timeout: 20_000 }).toBe(name);
const offered = (page) => designSelect(page).locator('option').allTextContents();

const [MAGENTA, CYAN] = [
  [255, 0, 255],
  [0, 255, 255],
];
const painted = ([r, g, b]) =>
  sharp({ create: { width: 400, height: 400, channels: 3, background: { r, g, b } } })
    .png()
    .toBuffer();
const deck = (cost, title = 'Dash') => `type,value,count,title,cost,image\nadvance,4,6,${title},${cost},art/dash.png\n`;
const yaml = (version, more = '') =>
  `game: gtk\ntitle: Fox Run\nversion: ${version}\ndeck: deck.csv\nrules: { hand-size: 1 }\n${more}`;
const FOX = {
  'fox/design.yaml': yaml(1, 'print: { paper: legal }'),
  'fox/deck.csv': deck(3),
  'fox/art/dash.png': await painted(MAGENTA),
};

async function withFox(files = {}, options = {}) {
  const space = workspace({ ...FOX, ...files });
  const url = writeApp(space);
  const page = await open(url, options);
  await way(page, 'UpperBound', 'Print').waitFor();
  await drop(page, space, 'fox');
  await sees(page, 'Fox Run, version 1 is open.');
  return { space, url, page };
}

/** From Print: the first sheet of cards, as its words, its height in inches, and which of our colours it has. */
async function printedCards(page, space) {
  if (!(await setting(page, 'Parts').isVisible())) await tap(page, page.getByText('More ways to print'));
  await setting(page, 'Parts').selectOption('cards');
  await tap(page, 'Make the kit');
  const [sheet] = (await readPdf(space.read(await downloaded(page, space, /^Download .*cards.pdf/), null))).pages;
  const { data, width, height } = await sheet.pixels(1);
  const has = (colour) =>
    data.some((_, at) => at % 4 === 0 && colour.every((value, part) => Math.abs(data[at + part] - value) < 30));
  return { text: sheet.text, length: Math.round(Math.max(width, height) / 25.4), colours: [MAGENTA, CYAN].filter(has) };
}

async function savedHeader(page, space) {
  await tap(page, 'Menu', 'Games', /^This game/);
  const header = JSON.parse(space.read(await downloaded(page, space, /^Download/)).split('\n')[0]);
  await tap(page, 'Close');
  return header;
}

test('a saved game prints tomorrow with the pictures and settings that it was played with', async () => {
  const space = workspace({ ...FOX, 'art/dash.png': await painted(CYAN) });
  const url = writeApp(space);
  const today = await browserWithProfile(space);
  const first = await anotherTab(today, url);
  await drop(first, space, 'fox');
  await sees(first, 'is open');
  await tap(first, 'Back');
  await startGame(first, 'Fox Run');
  await drop(first, space, 'art');
  await sees(first, 'Took art/dash.png');
  await today.close();

  const page = await anotherTab(await browserWithProfile(space), url);
  await shows(page, 'Fox Run, version 1');
  expect(page.workers()).toEqual([]);
  await audit(page, 'designs-home');
  await tap(page, /^Fox Run, version 1: Red/, 'Menu', 'Table', 'Print');
  await shows(page, 'This game: Fox Run, version 1');
  expect(await printedCards(page, space)).toMatchObject({ colours: [MAGENTA], length: 14 });
  await tap(page, 'Back');
  await designSelect(page).selectOption({ label: 'Fox Run, version 1' });
  expect((await printedCards(page, space)).colours).toEqual([CYAN]);
});

test('a deck that is dropped during a game is refereed in the next, though not in a rematch', async () => {
  const { space, page } = await withFox({ 'deck (1).csv': deck(1) });
  await tap(page, 'Back');
  await startGame(page, 'Fox Run');
  await drop(page, space, 'deck (1).csv');
  await sees(page, 'Took deck (1).csv.');
  await tap(page, 'Back', 'Menu', 'Games', /^Rematch/, 'Start the rematch');
  expect((await savedHeader(page, space)).deck).toMatchObject([{ cost: 3 }]);
  await tap(page, 'Menu', 'Games');
  await audit(page, 'designs-new-game');
  await tap(page, 'Start the game');
  expect((await savedHeader(page, space)).deck).toMatchObject([{ cost: 1 }]);
});

test("a repainted folder, and a deck alone, take the place of the open design's own", async () => {
  const space = workspace({
    ...Object.fromEntries(
      [1, 2].flatMap((version) => [
        [`work/v${version}/design.yaml`, yaml(version)],
        [`work/v${version}/deck.csv`, deck(3, `Draft${version}`)],
        [`work/v${version}/art/dash.png`, FOX['fox/art/dash.png']],
      ]),
    ),
  });
  const page = await open(writeApp(space));
  await drop(page, space, 'work');
  await setting(page, /^File to open/).selectOption('work/v2/design.yaml');
  await sees(page, 'Fox Run, version 2 is open. What it was is kept as the version “1”.');
  space.write('work/v2/deck.csv', deck(3, 'Mended'));
  space.write('work/v2/art/dash.png', await painted(CYAN));
  await drop(page, space, 'work/v2/deck.csv');
  await sees(page, 'Took deck.csv.');
  await drop(page, space, 'work/v2/art');
  await sees(page, 'Took art/dash.png.');
  expect(await printedCards(page, space)).toMatchObject({ text: expect.stringMatching(/Mended/i), colours: [CYAN] });
});

test('a design with a mistake stays current, and is neither printed nor played until it is mended', async () => {
  const space = workspace({ ...FOX, 'fox/design.yaml': yaml(1).replace('size: 1', 'size: 30') });
  const page = await open(writeApp(space));
  await drop(page, space, 'fox');
  await sees(page, /design.yaml, line 5: .*hand-size/);
  expect(await button(page, 'Make the kit').isDisabled()).toBe(true);
  await audit(page, 'designs-mistake');
  await page.reload();
  await shows(page, 'Fox Run');
  await startGame(page, 'Fox Run');
  await sees(page, 'Fox Run has a mistake, so no game was started.');
  space.write('fox/design.yaml', yaml(1));
  await drop(page, space, 'fox/design.yaml');
  await sees(page, 'Fox Run, version 1 is open.');
  expect((await offered(page)).filter((name) => name.startsWith('Fox'))).toHaveLength(1);
  expect((await printedCards(page, space)).colours).toEqual([MAGENTA]);
});

test("an edition holds on every screen, and a code's design in the installed app, beside the designer's own", async () => {
  const space = workspace(FOX);
  writeApp(space);
  const { url } = await staticHost(space.path('output/app'), '/');
  const page = await open(url, { serviceWorkers: 'block' });
  expect((await offered(page)).join()).not.toContain('tuned');
  await tap(page, way(page, 'UpperBound', 'Check'));
  await designSelect(page).selectOption('upperbound/balanced');
  await tap(page, 'Back', way(page, 'UpperBound', 'Rules'));
  await shows(page, 'UpperBound, balanced edition');
  await page
    .locator('.prose')
    .getByText(/balanced/i)
    .first()
    .waitFor();
  await drop(page, space, 'fox');
  await shows(page, 'Fox Run, version 1');

  for (const _ of ['scanned', 'scanned again']) {
    const scanned = await anotherTab(page.context(), `${url}#game=gtk&title=Fox+Run&version=9&hand-size=7`);
    await sees(scanned, 'hand size 7');
    await scanned.close();
  }
  const installed = await anotherTab(page.context(), url);
  await shows(installed, 'Fox Run, version 9');
  expect((await offered(installed)).filter((name) => name.startsWith('Fox'))).toEqual([
    'Fox Run, version 1',
    'Fox Run, version 9',
  ]);
  await tap(installed, way(installed, 'Fox Run', 'Rules'));
  await installed.locator('.prose').getByText('hand of 7 cards').first().waitFor();
  await shows(await anotherTab(page.context(), `${url}#game=ub&edition=tuned`), 'UpperBound, tuned edition');
});

test("the device remembers its paper and ink, and a design's own choice comes first", async () => {
  const space = workspace({ ...FOX, 'lap.yaml': 'game: ub\ntitle: Lap\nprint: { margin: 8 }' });
  const url = writeApp(space);
  const page = await open(url);
  const chosen = (tab) =>
    Promise.all(['Paper', 'Ink'].map((name) => setting(tab, name).locator(':checked').textContent()));
  await tap(page, way(page, 'Get The Key', 'Print'));
  expect(await chosen(page)).toEqual(['A4', 'Colour']);
  await setting(page, 'Paper').selectOption('letter');
  await setting(page, 'Ink').selectOption('low');
  await drop(page, space, 'fox');
  await shows(page, 'Fox Run, version 1');
  expect(await chosen(page)).toEqual(['legal, as designed', 'Low ink']);
  await drop(page, space, 'lap.yaml');
  await shows(page, 'Lap');
  expect(await chosen(page)).toEqual(['Letter', 'Low ink']);
  await page.close();
  const later = await anotherTab(page.context(), url);
  await tap(later, way(later, 'Fox Run', 'Print'));
  await designSelect(later).selectOption('get-the-key/original');
  expect(await chosen(later)).toEqual(['Letter', 'Low ink']);
});

test('a version that is dropped on a kit takes its place, and Back brings no old one', async () => {
  const { space, url, page } = await withFox({ 'new/design.yaml': yaml(2), 'new/deck.csv': deck(1, 'Sprint') });
  await tap(page, 'Back');
  await page.goto(`${url}#game=gtk&columns=19`);
  await sees(page, 'columns 19');
  await tap(page, way(page, 'Get The Key', 'Print'), 'Make the kit');
  await sees(page, /whole kit has no card backs.*Fold and glue/);
  await audit(page, 'designs-kit');
  await drop(page, space, 'new');
  await shows(page, 'Fox Run, version 2');
  await sees(page, 'It lacks the picture art/dash.png.');
  await audit(page, 'designs-print');
  expect(await page.getByText('Ready.').count()).toBe(0);
  expect((await printedCards(page, space)).text).toMatch(/Sprint/i);
  await page.goBack();
  await page.goBack();
  await way(page, 'UpperBound', 'Print').waitFor();
  await page.reload();
  await shows(page, 'Fox Run, version 2');
});

test.each([
  ['en-US', 'America/Chicago', 'letter'],
  ['fr-CA', 'America/Toronto', 'letter'],
  ['en-US', 'Europe/Helsinki', 'a4'],
  ['pt-BR', 'America/Sao_Paulo', 'a4'],
])('a device set to %s in %s starts from %s', async (locale, timezoneId, paper) => {
  const page = await open(writeApp(workspace()), { locale, timezoneId });
  await tap(page, way(page, 'UpperBound', 'Print'));
  expect(await setting(page, 'Paper').inputValue()).toBe(paper);
});

test('a file is known by what it is', async () => {
  const space = workspace({ 'photo.png': await painted(CYAN), 'kit.pdf': '%PDF-1.7\n', 'cards.csv': deck(2) });
  space.run('referee ub --players Ann,Bo --save g.jsonl', '46 114 425\n');
  space.write('game.json', space.read('g.jsonl'));
  const page = await open(writeApp(space));
  await drop(page, space, 'photo.png');
  await sees(page, 'photo.png is a picture that no card of Get The Key names.');
  await openSaves(page, space.path('kit.pdf'));
  await sees(page, 'kit.pdf is not a saved game, a design, a deck or a picture.');
  await openSaves(page, space.path('cards.csv'));
  await sees(page, 'Took cards.csv.');
  await shows(page, 'Get The Key (from files)');
  await drop(page, space, 'game.json');
  await page.getByRole('heading', { name: 'UpperBound', level: 1 }).waitFor();
});

test('no title on the first screen breaks inside a word', async () => {
  const page = await open(writeApp(workspace()));
  await page.evaluate(() => document.fonts.ready);
  const broken = [];
  for (const size of [16, 24, 32]) {
    for (const width of [280, 320, 360, 414, 600, 620, 700, 768, 900, 1024, 1280, 1400, 1920]) {
      await page.setViewportSize({ width, height: 800 });
      const lines = await page.getByText('UpperBound', { exact: true }).evaluate((title, size) => {
        document.documentElement.style.fontSize = `${size}px`;
        const range = document.createRange();
        range.selectNodeContents(title);
        return range.getClientRects().length;
      }, size);
      if (lines > 1) broken.push(`${width} px wide, with text of ${size} px`);
    }
  }
  expect(broken).toEqual([]);
});

test('two tabs follow one design, and one that has missed a change undoes none of it', async () => {
  const { space, url, page } = await withFox({ 'art/dash.png': await painted(CYAN), 'deck.csv': deck(1, 'Sprint') });
  const other = await anotherTab(page.context(), url);
  await designSelect(other).selectOption('upperbound/original');
  await shows(page, 'UpperBound, original edition');
  await designSelect(other).selectOption({ label: 'Fox Run, version 1' });
  await shows(page, 'Fox Run, version 1');
  await other.evaluate(() => {
    Storage.prototype.setItem = () => {};
  });
  await drop(other, space, 'art');
  await sees(other, 'Took art/dash.png.');
  await drop(page, space, 'deck.csv');
  await sees(page, 'Took deck.csv.');
  expect(await printedCards(page, space)).toMatchObject({ text: expect.stringMatching(/Sprint/i), colours: [CYAN] });
});

test('when storage is full it says so, the design is used meanwhile, and it is kept once there is room', async () => {
  const space = workspace(FOX);
  writeApp(space);
  const { url } = await staticHost(space.path('output/app'), '/');
  const page = await open(url, { serviceWorkers: 'block' });
  await page.evaluate(() => {
    navigator.storage.persist = async () => Object.assign(window, { hasAsked: true }).hasAsked;
  });
  const tools = await page.context().newCDPSession(page);
  const { origin } = new URL(url);
  await tools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await drop(page, space, 'fox');
  await sees(page, "Not kept. This browser's storage is full. What is new in Fox Run, version 1 lasts only until");
  await shows(page, 'Fox Run, version 1');
  await audit(page, 'designs-full');
  expect(await page.evaluate(() => window.hasAsked)).toBe(true);

  await tools.send('Storage.overrideQuotaForOrigin', { origin });
  await tap(page, 'Try again');
  await button(page, 'Try again').waitFor({ state: 'detached' });
  await page.reload();
  await tap(page, way(page, 'Fox Run', 'Print'));
  expect((await printedCards(page, space)).colours).toEqual([MAGENTA]);
});

test('a design is renamed and deleted, and its game then says what a kit would lack', async () => {
  const { page } = await withFox();
  await tap(page, 'Back');
  await startGame(page, 'Fox Run');
  await tap(page, 'Menu', 'Games', /^First screen/, 'Open, rename or delete designs', page.locator('summary'));
  await page.getByLabel('Name in this app').fill('Friday <b>');
  await tap(page, 'Rename');
  await sees(page, 'It is now called Friday <b>.');
  await tap(page, 'Delete…');
  await audit(page, 'designs-list');
  await tap(page, 'Delete for good');
  await sees(page, 'Friday <b> is deleted.');
  await page.reload();
  await shows(page, 'Get The Key, original edition');
  await tap(page, /^Fox Run, version 1: Red/, 'Menu', 'Table', 'Print');
  await sees(page, 'design is not in this browser');
});

test("a packed design's game keeps its pictures when the app at that address gets the next", async () => {
  const space = workspace(FOX);
  const page = await open(writeApp(space, '--design fox/design.yaml'));
  await startGame(page, 'Fox Run');
  await tap(page, 'Menu', 'Games', /^First screen/);
  await designSelect(page).selectOption('upperbound/original');
  await shows(await anotherTab(page.context(), page.url()), 'UpperBound, original edition');
  space.write('fox/design.yaml', yaml(2));
  space.write('fox/art/dash.png', await painted(CYAN));
  writeApp(space, '--design fox/design.yaml');
  await page.reload();
  await shows(page, 'Fox Run, version 2');
  await tap(page, /^Fox Run, version 1: Red/, 'Menu', 'Table', 'Print');
  expect((await printedCards(page, space)).colours).toEqual([MAGENTA]);
});

test('a won game of one’s own design leads back to it, where an empty cost shows what the card costs', async () => {
  const design = 'game: gtk\ntitle: Fox Run\nrules: { start: corners, hand-size: 2 }\ndeck: deck.csv';
  const space = workspace({ 'fox/design.yaml': design, 'fox/deck.csv': 'type,value,count\nadvance,7,6\n' });
  const page = await open(writeApp(space));
  await drop(page, space, 'fox');
  await sees(page, 'is open');
  await tap(page, 'Back');
  await startGame(page, 'Fox Run');
  await tap(page, ...'66666', /^A7/, /^A7/, /^Towards key/, /^Towards home/);
  await sees(page, 'wins!');
  await audit(page, 'won-own-design');
  await tap(page, 'Back to the design');
  expect(await page.getByLabel('Name of the design').inputValue()).toBe('Fox Run');
  expect(await page.getByLabel('Cost, row 1').getAttribute('placeholder')).toBe('7');
});
