import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { anotherTab, writeApp } from '../support/app.js';
import { audit, button, devices, sees } from '../support/browser.js';
import { ROOT, workspace } from '../support/command.js';

const open = devices();
const LAPTOP = { viewport: { width: 1366, height: 720 }, hasTouch: false };
const fixture = (name) => readFileSync(join(ROOT, 'test/fixtures', name));
const cell = (page, column, row) => page.getByLabel(`${column}, row ${row}`, { exact: true });
const card = (page, name) => page.locator('.card-shown[aria-busy="false"]').getByRole('img', { name });
const expectCell = (page, column, row, text) =>
  expect.poll(() => cell(page, column, row).inputValue(), { timeout: 20_000 }).toBe(text);
const openDesign = (page) => button(page, 'Design').first().click();

async function editing(space, device = LAPTOP) {
  const page = await open(writeApp(space), device);
  await openDesign(page);
  await button(page, /^Get The Key the game as/).click();
  await card(page, /^A1/).waitFor();
  return page;
}

/** The files of the one design in the browser's storage, by their paths. */
async function stored(page) {
  await page.locator('.editor[aria-busy="false"]').waitFor();
  const files = await page.evaluate(async () => {
    const got = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const base = await got(indexedDB.open('printplay-designs'));
    const store = (name) => base.transaction(name).objectStore(name);
    const [{ design }] = await got(store('designs').getAll());
    const read = async ([path, hash]) => [path, [...(await got(store('files').get([design.id, hash])))]];
    return Promise.all([...design.now.hashes].map(read)).finally(() => base.close());
  });
  return Object.fromEntries(files.map(([path, bytes]) => [path, Buffer.from(bytes)]));
}

function paste(page, text) {
  return page.evaluate((copied) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', copied);
    document.activeElement.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

async function drop(page, target, ...files) {
  const { x, y, width, height } = await target.boundingBox();
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, x: x + width / 2, y: y + height / 2, data });
}

/** The share of two pictures' pixels that are far apart. */
async function unlikeness(...pictures) {
  const small = (picture) => sharp(picture).resize(126, 176, { fit: 'fill' }).removeAlpha().raw().toBuffer();
  const [one, other] = await Promise.all(pictures.map(small));
  return one.filter((value, index) => Math.abs(value - other[index]) > 64).length / one.length;
}

test('a thief is typed, picked and drawn, and the command prints that card from the files that are kept', async () => {
  const space = workspace();
  const page = await editing(space);
  await page.getByLabel('Name of the design').pressSequentially('Night #2: 1.0 ');
  await button(page, 'Add a card').click();
  await page.keyboard.type('Thief <b>');
  for (const effect of ['push', 'steal', 'energy']) await page.getByLabel('Add an effect').selectOption(effect);
  await page.getByLabel('Amount of energy').selectText();
  await page.keyboard.type('-3');
  await page.getByLabel('Whom energy is for').selectOption('leader');
  await expectCell(page, 'Does', 31, 'steal; energy -3 leader; push 2');
  await page.getByLabel('Search the drawings').fill('thief');
  await button(page, 'robber').click();
  await card(page, /Thief <b>.*steal.*3 energy/).waitFor();
  await audit(page, 'design-cards');

  const shown = await card(page, /Thief/).evaluate((image) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 504, height: 704 });
    canvas.getContext('2d').drawImage(image, 0, 0, 504, 704);
    return canvas.toDataURL().split(',')[1];
  });
  for (const [path, bytes] of Object.entries(await stored(page))) space.write(`mine/${path}`, bytes);
  expect(space.run('print --design mine/design.yaml --only cards --format png --dpi 72').stdout).toContain(
    'Night #2: 1.0',
  );
  const fronts = space.path('output/get-the-key/cards');
  const printed = (id) =>
    join(
      fronts,
      readdirSync(fronts).find((name) => new RegExp(`${id}\\b`, 'i').test(name)),
    );
  expect(await unlikeness(Buffer.from(shown, 'base64'), printed('X1'))).toBeLessThan(0.02);
  expect(await unlikeness(Buffer.from(shown, 'base64'), printed('A1'))).toBeGreaterThan(0.1);

  await page.reload();
  await openDesign(page);
  await expectCell(page, 'Image', 31, 'icon:robber');
});

test('on a phone, mistakes show at their cells, outlast a reload and can be mended', async () => {
  const page = await editing(workspace(), {});
  await cell(page, 'Value', 2).fill('200');
  await cell(page, 'Cost', 3).fill('lots');
  await cell(page, 'Image', 4).fill('icon:robbr');
  await cell(page, 'Title', 5).fill('泥棒');
  await sees(page, /The font lacks .* Change the text\.$/);
  await sees(page, 'It can’t be played or printed yet');
  await stored(page);
  await page.reload();
  await openDesign(page);
  await button(page, '1 mistake').click();
  const described = await page.evaluate(() => {
    const field = document.activeElement;
    return [
      field.value,
      field.ariaInvalid,
      document.getElementById(field.getAttribute('aria-describedby')).textContent,
    ];
  });
  expect(described).toEqual(['200', 'true', 'The value must be a whole number from 1 to 99, not "200".']);
  await sees(page, /The cost must be a whole number.*It is ignored/);
  await sees(page, /no drawing "robbr".*Did you mean robber/);
  await audit(page, 'design-mistakes');
  await page.keyboard.type('20');
  await card(page, /^A20/).waitFor();
  await page.getByText('It can’t be played').waitFor({ state: 'detached' });
});

test('the keyboard moves about the table, and undoes and redoes each step', async () => {
  const page = await editing(workspace());
  await cell(page, 'Title', 1).click();
  await page.keyboard.type('Crawl\nHop');
  for (const key of ['Tab', 'a', 'Shift+Enter', 'b', 'Escape']) await page.keyboard.press(key);
  await expectCell(page, 'Text', 2, 'a\nb');
  for (let stop = 0; stop < 6; stop++) await page.keyboard.press('Tab');
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe('Search the drawings');
  await button(page, 'Remove').click();
  await expectCell(page, 'Value', 2, '3');
  const rows = async () =>
    String((await stored(page))['deck.csv'])
      .split('\n')
      .slice(1, 3)
      .join(' ');
  for (const _ of [1, 2, 3]) await page.keyboard.press('Control+z');
  expect(await rows()).toBe('advance,1,1,Crawl,,,, advance,2,1,,,,,');
  await page.keyboard.press('Control+Shift+z');
  expect(await rows()).toBe('advance,1,1,Crawl,,,, advance,2,1,Hop,,,,');
});

test('cells are pasted in place, or by their header, each as one step', async () => {
  const page = await editing(workspace());
  await cell(page, 'Value', 30).click();
  await paste(page, '11\t2\tWall\r\n5\t1\tTrap\t"Miss\r\na turn"\r\n');
  await expectCell(page, 'Title', 30, 'Wall');
  await expectCell(page, 'Text', 31, 'Miss\na turn');
  await button(page, 'Undo the paste').click();
  await expectCell(page, 'Value', 30, '10');
  await paste(page, 'Qty\tName\tDescription\tArtist\n20\tGift\tTake a card.\tAnn\n');
  await audit(page, 'design-pasted');
  await button(page, 'Add to the deck').click();
  await sees(page, '50 cards');
  await expectCell(page, 'Artist', 31, 'Ann');
  await card(page, /Gift.*Take a card/).waitFor();
});

test('a picture that is dropped on a card is kept with it, and one that is no picture is refused', async () => {
  const [one, other] = [fixture('pictures/rgb.png'), fixture('pictures/indexed.png')];
  const space = workspace({ 'a/fox.png': one, 'b/fox.png': other, 'bad.png': 'words' });
  const page = await editing(space);
  await drop(page, card(page, /^A1/), space.path('a/fox.png'));
  await expectCell(page, 'Image', 1, 'art/fox.png');
  await sees(page, /art\/fox.png comes out at \d+ dpi/);
  await drop(page, cell(page, 'Title', 3), space.path('b/fox.png'));
  await expectCell(page, 'Image', 3, 'art/fox-2.png');
  await drop(page, cell(page, 'Title', 4), space.path('bad.png'));
  await sees(page, 'bad.png is damaged');
  expect(await stored(page)).toMatchObject({ 'art/fox.png': one, 'art/fox-2.png': other });
  await button(page, /^Undo the picture/).click();
  expect(Object.keys(await stored(page)).sort()).toEqual(['art/fox.png', 'deck.csv', 'design.yaml']);
});

test('two tabs keep each other’s changes, and neither undoes the other’s', async () => {
  const page = await editing(workspace());
  await cell(page, 'Title', 1).fill('Mine');
  await stored(page);
  const other = await anotherTab(page.context(), page.url());
  await openDesign(other);
  await cell(other, 'Title', 2).fill('Theirs');
  await expectCell(page, 'Title', 2, 'Theirs');
  await button(page, /^Undo the change/).click();
  await sees(page, 'changed elsewhere');
  expect(String((await stored(page))['deck.csv'])).toMatch(/Mine.*\n.*Theirs/);
});

test('a dropped workbook is edited as CSV, and stays as it was', async () => {
  const workbook = fixture('inputs/two-sheets.xlsx');
  const space = workspace({
    'mine/design.yaml': '# Mine\ngame: gtk\ndeck: d/cards.xlsx\n',
    'mine/d/cards.xlsx': workbook,
  });
  const page = await open(writeApp(space), LAPTOP);
  await openDesign(page);
  await sees(page, 'Start from');
  await audit(page, 'design-start');
  await drop(page, page.getByText('Start from'), space.path('mine'));
  await cell(page, 'Flavour', 1).fill('Edited');
  await card(page, /./).waitFor();
  const files = await stored(page);
  expect(files['d/cards.xlsx']).toEqual(workbook);
  expect(String(files['design.yaml'])).toBe('# Mine\ngame: gtk\ndeck: d/cards.csv\n');
  expect(String(files['d/cards.csv'])).toContain('Edited');
});

test('a deck that is dropped on the screen can be undone', async () => {
  const space = workspace({ 'deck.csv': 'type,value,count,Owner\na,4,40,Bo\n' });
  const page = await editing(space);
  await cell(page, 'Title', 1).fill('Mine');
  await stored(page);
  await drop(page, cell(page, 'Title', 2), space.path('deck.csv'));
  await expectCell(page, 'Owner', 1, 'Bo');
  await button(page, 'Undo the dropped files').click();
  await expectCell(page, 'Title', 1, 'Mine');
});

test('a look at another tab comes back to the same card, and large text leaves the heading clear', async () => {
  const page = await editing(workspace());
  await button(page, 'Add a card').click();
  await page.keyboard.type('Thief');
  await card(page, /^X1/).waitFor();
  const tabs = page.getByRole('navigation', { name: 'Parts of the design' });
  await button(tabs, 'Rules').click();
  await button(tabs, 'Cards').click();
  await card(page, /^X1/).waitFor();
  const title = await cell(page, 'Title', 31).boundingBox();
  expect(title.y + title.height).toBeLessThanOrEqual(LAPTOP.viewport.height);

  await page.setViewportSize({ width: 360, height: 640 });
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  const headingEnd = await page.getByRole('heading', { name: 'Design', exact: true }).evaluate((heading) => {
    const words = new Range();
    words.selectNodeContents(heading);
    return words.getBoundingClientRect().right;
  });
  expect(headingEnd).toBeLessThanOrEqual((await button(page, 'Designs').boundingBox()).x);
});
