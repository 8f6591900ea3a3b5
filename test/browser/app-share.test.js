import { rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { inflateRawSync } from 'node:zlib';
import { strFromU8, unzipSync, zipSync } from 'fflate';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { downloaded, drop, shownDesign, startGame, staticHost, writeApp } from '../support/app.js';
import { audit, button, devices, sees, tap } from '../support/browser.js';
import { workspace } from '../support/command.js';
import { looksOf, readPdf } from '../support/pdf.js';

const open = devices();
const LAPTOP = { viewport: { width: 1280, height: 720 } };

const photo = await sharp({ create: { width: 400, height: 400, channels: 3, background: '#ff00ff' } })
  .withExif({ IFD0: { Artist: 'secret-artist' } })
  .jpeg()
  .toBuffer();
const deck = (cost, image = '') =>
  `type,value,count,title,cost,image,notes\nadvance,4,6,Dash,${cost},${image},secret-note\npush,2,6,Sly,1,icon:fox-head,\n`;
const yaml = (version, more = '') =>
  `# secret-comment\ngame: gtk\ntitle: Fox Run\nversion: ${version}\ndeck: deck.csv\nrules: { hand-size: 1 }\n${more}`;

function unzip(space, name, into = '.') {
  const files = unzipSync(space.read(name, null));
  for (const [path, bytes] of Object.entries(files)) space.write(`${into}/${path}`, bytes);
  return files;
}

const toShare = (page, game = 'Fox Run', ...between) =>
  tap(page, button(page.getByRole('region', { name: game }), 'Design'), ...between, 'Share');

async function dropOn(page, space, name, said) {
  await button(page, /^Play against bots/).waitFor();
  await drop(page, space, name);
  await sees(page, said);
  await tap(page, 'Back');
}

/** From the first screen. */
async function printedCards(page, space) {
  await tap(page, button(page.getByRole('region', { name: 'Fox Run' }), 'Print'), page.getByText('More ways to print'));
  await page.getByRole('combobox', { name: 'Parts' }).selectOption('cards');
  await page.getByRole('combobox', { name: 'Paper' }).selectOption('a4');
  await tap(page, 'Make the kit');
  const pdf = space.read(await downloaded(page, space, /^Download .*cards.pdf/), null);
  await tap(page, 'Back', 'Back');
  return pdf;
}

test('a zip holds the design and its versions, for the command and for another browser', async () => {
  const space = workspace({ 'fox/design.yaml': yaml(1), 'fox/deck.csv': deck(3) });
  const url = writeApp(space);
  const figures = (path) => {
    const { stdout, stderr } = space.run(`simulate --design ${path} --games 20 --seed 7 --json`);
    expect(stdout, stderr).toContain('"games"');
    // Its advice quotes the path.
    return stdout.replaceAll(path, '');
  };
  const first = figures('fox/design.yaml');
  const page = await open(url, LAPTOP);
  await dropOn(page, space, 'fox', 'version 1 is open');
  space.write('fox/design.yaml', yaml(2));
  space.write('fox/deck.csv', deck(1));
  await dropOn(page, space, 'fox', 'kept as the version “1”');
  const pages = await looksOf(await printedCards(page, space));
  await toShare(page);
  await sees(page, 'Never downloaded.');
  await sees(page, 'has not promised to keep your designs');
  await audit(page, 'share-laptop');
  await button(page, 'Share').focus();
  await page.keyboard.press('Tab');
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
  const zip = download.suggestedFilename();
  await download.saveAs(space.path(zip));
  await sees(page, 'and not changed since');
  const files = unzip(space, zip);
  await page.getByLabel('Name of the design').fill('Fox Walk');
  await sees(page, ', and changed since');

  const [now, old] = ['', 'versions/1-1/'].map((folder) => `fox-run-version-2/${folder}design.yaml`);
  expect([figures(now), figures(old)]).toEqual([figures('fox/design.yaml'), first]);
  expect(figures(now)).not.toBe(first);
  space.run(`print --design ${now} --only cards`);
  expect(await looksOf(space.read('output/get-the-key-2/cards.pdf', null))).toEqual(pages);
  space.run(`print --design ${zip} --only cards --out zipped`);
  expect(await looksOf(space.read('zipped/get-the-key-2/cards.pdf', null))).toEqual(pages);

  // As a Mac zips a folder's contents, with a twin of each file.
  const loose = Object.entries(files).map(([path, bytes]) => [path.replace(/^.*?\//, ''), bytes]);
  space.write('Archive.zip', zipSync({ ...Object.fromEntries(loose), '__MACOSX/._design.yaml': photo }));
  const other = await open(url);
  for (const name of [zip, 'fox-run-version-2', 'Archive.zip']) {
    await dropOn(other, space, name, 'Fox Run, version 2 is open. It came with 1 version.');
    await toShare(other);
    expect(unzipSync(space.read(await downloaded(other, space, 'Download the design'), null))).toEqual(files);
    await tap(other, 'Back');
  }

  rmSync(space.path(old));
  await dropOn(other, space, 'fox-run-version-2', 'The version “1” is left out');
  space.write('odd.zip', zipSync({ '../design.yaml': photo }));
  await drop(other, space, 'odd.zip');
  await sees(other, 'leads out of its folder');
}, 240_000);

test('a design that names a picture outside its folder unzips to one that the command prints', async () => {
  const space = workspace({ 'a/fox/design.yaml': yaml(1), 'a/fox/deck.csv': deck(3, '../art/x.jpg'), 'x.jpg': photo });
  const page = await open(writeApp(space));
  await dropOn(page, space, 'a/fox', 'is open');
  await dropOn(page, space, 'x.jpg', 'Took x.jpg');
  await toShare(page);
  const paths = Object.keys(unzip(space, await downloaded(page, space, 'Download the design')));
  const design = paths.find((path) => path.endsWith('design.yaml'));
  const { status, stderr } = space.run(`print --design ${design} --only cards`);
  expect([status, stderr]).toEqual([0, expect.not.stringContaining('x.jpg')]);
}, 120_000);

/** All that a page holds, unpacked. */
function contentsOf(html) {
  const items = [...html.matchAll(/data-shelf="design[^"]*"( data-deflated[^>]*)?>([^<]*)</g)];
  const bytes = items.map(([, isDeflated, text]) =>
    (isDeflated ? inflateRawSync : Buffer.from)(Buffer.from(text, 'base64')),
  );
  return html + bytes.map((one) => strFromU8(one, true)).join();
}

test('the shared file runs and prints the pictures, and holds nothing else of the sharer', async () => {
  const space = workspace({
    'packed.yaml': 'game: ub\ntitle: secret-packed',
    'other/design.yaml': 'game: ub\ntitle: secret-other',
    'fox/design.yaml': yaml(1, 'print: { templates: secret-words, players: "secret-ada,secret-bo" }'),
    'fox/deck.csv': deck(3, 'secret-art/secret-dash.jpg'),
    'fox/secret-art/secret-dash.jpg': photo,
    'fox/secret-words/get-the-key/rules.hbs': '{{! secret-remark }}\n# Our own rules\n',
  });
  const page = await open(writeApp(space, '--design packed.yaml'));
  await drop(page, space, 'other');
  await sees(page, 'is open');
  await tap(page, 'Back');
  await startGame(page, 'secret-other');
  await tap(page, 'Menu', 'Games', /^First screen/);
  await dropOn(page, space, 'fox', 'is open');
  await toShare(page);
  const name = await downloaded(page, space, 'Download it as an app');
  await sees(page, /Downloaded fox-run-version-1.html \(\d\.\d MB\)/);
  await audit(page, 'share-app');
  const html = space.read(name);
  expect(Buffer.byteLength(html)).toBeLessThanOrEqual(5e6);
  expect(photo.includes('secret-artist')).toBe(true);
  expect(contentsOf(html).match(/secret-(art|note|comment|packed|other|words|ada|dash|remark)\w*/g)).toBe(null);
  expect(contentsOf(html)).toContain('Our own rules');

  const player = await open(pathToFileURL(space.path(name)).href);
  expect(await shownDesign(player)).toBe('Fox Run, version 1');
  const [sheet] = (await readPdf(await printedCards(player, space))).pages;
  const { data } = await sheet.pixels(1);
  expect(data.some((red, at) => at % 4 === 0 && red > 230 && data[at + 1] < 30 && data[at + 2] > 230)).toBe(true);
}, 240_000);

test('a design that takes the file past 5 MB is refused with its largest pictures', async () => {
  const noise = { type: 'gaussian', mean: 128, sigma: 80 };
  const picture = await sharp({ create: { width: 750, height: 750, channels: 3, background: 'red', noise } })
    .jpeg({ quality: 95 })
    .toBuffer();
  const names = [1, 2, 3, 4, 5, 6].map((number) => `${number}.jpg`);
  const space = workspace({
    'fox/design.yaml': yaml(1),
    'fox/deck.csv': `type,value,count,image\n${names.map((name, at) => `advance,${at + 1},3,${name}\n`).join('')}`,
    ...Object.fromEntries(names.map((name) => [`fox/${name}`, picture])),
  });
  const page = await open(writeApp(space), LAPTOP);
  await dropOn(page, space, 'fox', 'is open');
  await toShare(page);
  await tap(page, 'Download it as an app');
  await sees(page, /No file was made. The limit for the app is 5 MB.* The largest: .*\.jpg/);
  await audit(page, 'share-too-large');
}, 120_000);

test('a link from a disk needs an address, says what it lacks, and opens the design', async () => {
  const space = workspace({ 'fox/design.yaml': yaml(1), 'fox/deck.csv': deck(3) });
  const url = writeApp(space);
  const page = await open(url, LAPTOP);
  await dropOn(page, space, 'fox', 'is open');
  await toShare(page);
  const address = page.getByLabel('Address of the app on the web');
  await address.fill(url);
  await sees(page, 'That address works only on this device.');
  await address.fill('https://example.org/app/');
  await sees(page, 'Not in the link: this design’s pictures and chosen drawings.');
  await audit(page, 'share-link');
  const link = await page.getByRole('textbox', { name: 'The link' }).inputValue();
  expect(link).toMatch(/^https:\/\/example.org\/app\/#game=get-the-key&.*hand-size=1&deck=/);
  const player = await open(url + new URL(link).hash);
  expect(await shownDesign(player)).toContain('Fox Run, version 1');
}, 120_000);

test('a hosted app links to itself, and a design with a mistake goes only as a zip', async () => {
  const space = workspace({ 'fox/design.yaml': yaml(1, 'edition: nonesuch'), 'fox/deck.csv': deck(3) });
  const page = await open(writeApp(space), { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.route('https://host.invalid/**', (route) => route.fulfill({ path: space.path('output/app/index.html') }));
  await page.goto('https://host.invalid/games.html?token=1');
  await toShare(page, 'UpperBound', /^UpperBound.*author/);
  await tap(page, 'Copy the link');
  await sees(page, 'The link is copied.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'https://host.invalid/games.html#game=upperbound',
  );
  await audit(page, 'share-hosted');
  await drop(page, space, 'fox');
  await sees(page, 'Mend the design’s mistake first.');
  expect(await button(page, 'Copy the link').count()).toBe(0);
  expect(await button(page, 'Download it as an app').getAttribute('aria-disabled')).toBe('true');
  const files = unzip(space, await downloaded(page, space, 'Download the design'));
  expect(Object.values(files).map((bytes) => strFromU8(bytes))).toContain(space.read('fox/design.yaml'));
  await audit(page, 'share-mistake');
}, 120_000);

test('an iPhone is told what the home screen lacks before it is invited there', async () => {
  const space = workspace();
  writeApp(space);
  const page = await open((await staticHost(space.path('output/app'), '/')).url);
  await sees(page, 'Add to Home Screen');
  expect(await page.getByRole('main').textContent()).not.toContain('Safari');
  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await page.reload();
  await sees(page, 'Add to Home Screen');
  expect(await page.getByRole('main').textContent()).toMatch(
    /won’t have the games and designs.*carry them over.*Add to Home/,
  );
  await page.getByText('Add to Home Screen').scrollIntoViewIfNeeded();
  await audit(page, 'share-iphone');
}, 120_000);
