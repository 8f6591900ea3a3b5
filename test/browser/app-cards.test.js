import { expect, test } from 'vitest';
import { downloaded, writeApp } from '../support/app.js';
import { button, devices, sees, tap } from '../support/browser.js';
import { workspace } from '../support/command.js';
import { looksOf } from '../support/pdf.js';

const open = devices();
const DESIGN = {
  'design.yaml': 'game: gtk\nedition: tuned\nmarkup: true\ndeck: deck.csv\n',
  'deck.csv':
    'type,value,count,text,flavour\na,2,6,**Pay** 1 :energy: or :step: for a :submarine: and 🎲 👍🏽 👨‍👩‍👧,*So* it goes.\n',
};

test("a packed design's emoji, markup and icons print as the command prints them", async () => {
  const space = workspace(DESIGN);
  const page = await open(writeApp(space, '--design design.yaml'), { offline: true });
  const cover = page.getByRole('region', { name: 'Get The Key' });
  expect(await cover.textContent()).toMatch(/tuned edition · 2 to 6 players · by Anh Duong/i);
  await tap(page, button(cover, 'Print'), 'Make the kit');
  space.run('print --design design.yaml --only cards');
  const name = await downloaded(page, space, 'Download get-the-key-tuned-cards.pdf');
  expect(await looksOf(space.read(name, null))).toEqual(
    await looksOf(space.read('output/get-the-key-tuned/cards.pdf', null)),
  );
});

test('an icon that the app does not hold is printed as words, and named', async () => {
  const space = workspace(DESIGN);
  const page = await open(writeApp(space));
  await tap(page, button(page.getByRole('region', { name: 'Get The Key' }), 'Print'));
  await page
    .locator('.own-design input:not([webkitdirectory])')
    .setInputFiles(Object.keys(DESIGN).map((name) => space.path(name)));
  await sees(page, 'is open');
  await tap(page, 'Make the kit');
  await sees(page, /card A2, :submarine: is printed as words.*app --design/);
});
