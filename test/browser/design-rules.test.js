import { expect, test } from 'vitest';
import { writeApp } from '../support/app.js';
import { audit, button, devices, sees, tap } from '../support/browser.js';
import { workspace } from '../support/command.js';
import { openInWebKit } from '../support/webkit.js';

const open = devices();
const LAPTOP = { viewport: { width: 1366, height: 768 } };

async function rulesTab(title, options) {
  const page = await open(writeApp(workspace()), { offline: true, ...options });
  await tap(page, button(page, 'Design').first(), button(page, new RegExp(`^${title}`)).first());
  await tap(page, button(page.getByRole('navigation', { name: 'Parts of the design' }), 'Rules'));
  await page.locator('.surface image').waitFor();
  return page;
}

const place = (page, name) => page.locator(`[data-place="${name}"]`);
const field = (page, label) => page.getByLabel(label, { exact: true });
const undo = (page) => button(page, /^Undo /).click();

/** What a screen reader says after the field's name. */
function description(control) {
  return control.evaluate((one) =>
    one
      .getAttribute('aria-describedby')
      .split(' ')
      .map((id) => document.getElementById(id).textContent)
      .join(' '),
  );
}

test('mud is painted with one drag, which is one step of undo, and is kept with its effects', async () => {
  const page = await rulesTab('Get The Key', LAPTOP);
  await button(page, 'Add Mud').click();
  await place(page, '6,4').hover();
  await page.mouse.down();
  await place(page, '6,7').hover();
  await page.mouse.up();
  await place(page, '6,5').click();
  await button(page, /^Mud Entering any Mud cell takes 2 steps/).click();
  expect(await field(page, 'Marked cells').inputValue()).toBe('6,4/6,6/6,7');
  await undo(page);
  expect(await field(page, 'Marked cells').inputValue()).toBe('6,4/6,5/6,6/6,7');

  await field(page, 'When').selectOption('roll');
  await field(page, 'When').selectOption('On marked cells');
  expect(await field(page, 'Marked cells').inputValue()).toBe('6,4/6,5/6,6/6,7');
  await field(page, 'Add an effect').selectOption('energy');
  await field(page, 'Amount of energy').fill('');
  await field(page, 'Amount of energy').pressSequentially('-');
  expect(await description(field(page, 'Amount of energy'))).toBe('Energy needs a whole number from -99 to 99.');
  await audit(page, 'rules-house-rule');
  await page.keyboard.type('1');
  await field(page, 'Whom energy is for').selectOption('others');
  const sentence = 'Once a turn, when you end a move there, each rival loses 1 energy.';
  await sees(page, sentence);

  await page.locator('.editor[aria-busy="false"]').waitFor();
  await page.reload();
  await tap(page, button(page, 'Design').first());
  await tap(page, button(page.getByRole('navigation', { name: 'Parts of the design' }), 'Rules'));
  await sees(page, sentence);
});

test('the keyboard paints, and a mistake shows at its field and stays to be mended', async () => {
  const page = await rulesTab('Get The Key', LAPTOP);
  await button(page, 'Rock').press('Enter');
  await page.getByRole('application', { name: 'Map' }).focus();
  for (const key of ['ArrowLeft', 'ArrowRight', 'Space', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await page.getByText('Cell 2,2: Rock').waitFor({ state: 'attached' });
  expect(await description(field(page, 'Rocks'))).toMatch(/^The rock on 2,1 is on a start row/);
  await field(page, 'Hand size').fill('30');
  expect(await description(field(page, 'Hand size'))).toMatch(/^Hand size must be a whole number from 1 to 20/);
  await audit(page, 'rules-mistakes');

  await page.getByRole('application', { name: 'Map' }).focus();
  for (const key of ['ArrowUp', 'Space']) await page.keyboard.press(key);
  expect([await field(page, 'Rocks').inputValue(), await field(page, 'Hand size').inputValue()]).toEqual(['2,2', '30']);
  await page.locator('.design-standing p').waitFor();
  await field(page, 'Hand size').fill('4');
  await page.locator('.design-standing p').waitFor({ state: 'detached' });
  expect(await page.locator('[aria-invalid="true"]').count()).toBe(0);
});

test('on a phone, spaces are tapped on the track, and a rule of one’s own is put together', async () => {
  const page = await rulesTab('UpperBound');
  await tap(page, place(page, 3), place(page, 7), place(page, 9), place(page, 7));
  await sees(page, 'When your steps bring you to space 3 or 9, go on 2 more spaces.');
  await tap(page, 'Add your own');
  await field(page, 'Name').fill('Gust #2');
  await field(page, 'When').selectOption('triple');
  await field(page, 'Applies to').selectOption('leader');
  await field(page, 'Amount of steps').fill('-2');
  await sees(page, 'When you roll three of a kind, if you are in the lead, go back 2 spaces.');
  await audit(page, 'rules-phone');
  await field(page, 'Spaces').fill('8');
  await sees(page, 'A marked space is 1 to 7 on this track, not 9.');
  await tap(page, 'Remove Gust #2');
  expect(await page.locator('.house-rule').count()).toBe(1);
});

test('a space is painted in WebKit', async () => {
  const webkit = await openInWebKit(writeApp(workspace()));
  await webkit.tap('Design');
  await webkit.click('.design-starts button:last-child');
  await webkit.tap('Add Thermal');
  await webkit.click('.surface image ~ .places [data-place="10"]');
  await webkit.sees('When your steps bring you to space 10, go on 2 more spaces.');
});
