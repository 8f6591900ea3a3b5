import { expect, test } from 'vitest';
import { anotherTab, browserWithProfile, downloaded, openSaves, writeApp } from '../support/app.js';
import { audit, button, devices, pass, sees, tap } from '../support/browser.js';
import { workspace } from '../support/command.js';
import { AGE_LIBRARY } from '../support/old-safari.js';
import { looksOf, readPdf } from '../support/pdf.js';

const open = devices();
const LAPTOP = { width: 1366, height: 768 };

const part = (page, name) => page.getByRole('region', { name, exact: true });
const linesOf = (page, name) => part(page, name).getByRole('listitem').allInnerTexts();
const cell = (page, column, row) => page.getByLabel(`${column}, row ${row}`, { exact: true });
const pick = (page, name) => page.getByRole('combobox', { name, exact: true });
const openDesign = (page) => tap(page, button(page, 'Design').first());

/** Goes to a tab once the last change is stored. */
async function turnTo(page, tab) {
  await page.locator('.editor[aria-busy="false"]').waitFor();
  await tap(page, button(page.getByRole('navigation', { name: 'Parts of the design' }), tab));
}

async function keepVersion(page, name) {
  await turnTo(page, 'Versions');
  await tap(page, 'Keep as a version');
  await sees(page, `Kept as version ${name}.`);
}

const design = (more) => `game: get-the-key\ntitle: Bog Run\ndeck: deck.csv\nrules: { start: corners }\n${more}\n`;
const deck = (cost) =>
  `type,value,count,cost,title,does\nadvance,3,9,,,\npush,9,6,,,\nspecial,1,3,${cost},Thief,steal\n`;

/** The app with the first of two designs in it, which the workspace has too. They differ in the Thief's cost. */
async function bogRun() {
  const space = workspace();
  for (const [version, cost] of [
    [1, 2],
    [2, 5],
  ]) {
    space.write(`v${version}/design.yaml`, design(`version: ${version}`));
    space.write(`v${version}/deck.csv`, deck(cost));
  }
  const page = await open(writeApp(space, '--design v1/design.yaml'), { offline: true });
  await openDesign(page);
  return { space, page };
}

async function raiseCost(page) {
  await turnTo(page, 'Cards');
  await cell(page, 'Cost', 3).fill('5');
}

test('Try it gives the figures, advice and findings of simulate for a seed, beside the last version’s', async () => {
  const { space, page } = await bogRun();
  await keepVersion(page, 1);
  await raiseCost(page);
  await turnTo(page, 'Try it');
  await tap(page, page.getByText('Games, bots and seed'));
  await pick(page, 'Games').selectOption('50,000');
  await expect
    .poll(() => page.getByRole('progressbar').evaluate(({ value }) => value), { timeout: 30_000 })
    .toBeGreaterThan(0);
  await audit(page, 'try-playing');
  await button(page, 'Cancel').press('Enter');
  await sees(page, 'Cancelled.');
  expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Try again');
  await pick(page, 'Games').selectOption('200');
  await pick(page, 'Players').selectOption('3');
  await page.getByLabel(/^Seed/).fill('7');
  await page.keyboard.press('Tab');
  await sees(page, 'Bots played 200 games of this draft, and as many of version 1, with seed 7.');
  await audit(page, 'try-results');

  const flags = '--games 200 --players 3 --seed 7 --workers 1';
  const both = space.run(`simulate --design v1/design.yaml --design v2/design.yaml ${flags}`).stdout;
  const table = await page.getByRole('table', { name: 'Figures' }).locator('tbody tr').allInnerTexts();
  expect(table.length).toBeGreaterThan(15);
  const printed = both.split('\n').map((line) => line.trim().replace(/ {2,}/g, '\t'));
  expect(table.filter((row) => !printed.includes(row))).toEqual([]);

  const alone = JSON.parse(space.run(`simulate --design v2/design.yaml ${flags} --json`).stdout);
  const untitled = (lines) => lines.map((line) => line.replaceAll(' (Thief)', ''));
  expect(alone.advice.length).toBeGreaterThan(0);
  expect(untitled(await part(page, 'Most worth changing').locator('b').allInnerTexts())).toEqual(
    alone.advice.map(({ change }, place) => `${place + 1}. ${change}`),
  );
  expect(untitled(await linesOf(page, 'Findings of this draft'))).toEqual(
    alone.findings.map((line) => line.replace(/ Rules: .*/, '')),
  );
  expect(await linesOf(page, 'What you changed')).toEqual(['Thief (special 1): cost 5 (was 2)']);
  expect(await page.locator('.loop').innerText()).not.toMatch(/--\w|\w=\w/);
  expect(await part(page, 'Charts').getByRole('img').last().getAttribute('alt')).toMatch(/X1: \d+%, was \d+%/);

  await button(page, 'Make this change').first().press('Enter');
  await expect.poll(() => linesOf(page, 'What you changed'), { timeout: 30_000 }).toHaveLength(2);
  await tap(page, 'Undo the advised change');
  await expect.poll(() => linesOf(page, 'What you changed'), { timeout: 30_000 }).toHaveLength(1);
});

test('a version prints only its changes as print --since does, and going back loses no draft', async () => {
  const { space, page } = await bogRun();
  await keepVersion(page, 1);
  await raiseCost(page);
  await turnTo(page, 'Versions');
  await page.getByLabel('Name of the version').fill('1');
  await tap(page, 'Keep as a version');
  await sees(page, 'There is a version 1 already');
  await audit(page, 'versions');
  await page.getByLabel('Name of the version').fill('');

  await tap(page, button(page, 'Print only the changes').first());
  await sees(page, 'Put in: X1 (Thief) ×3');
  await audit(page, 'versions-changes');
  const file = await downloaded(page, space, /^Download/);
  const { stdout } = space.run('print --design v2/design.yaml --since v1/design.yaml');
  expect(stdout).toContain('Put in: X1 ×3');
  expect(await looksOf(space.read(file, null))).toEqual(
    await looksOf(space.read('output/get-the-key-2/changes.pdf', null)),
  );

  await tap(page, 'Back', 'Look at its kit');
  expect(await linesOf(page, 'What has changed')).toEqual(['Thief (special 1): cost 5 (was 2)']);
  await button(page, 'Download get-the-key-1-kit.pdf').waitFor();
  await tap(page, 'Back', 'Go back to it');
  await sees(page, 'Back at version 1. Your draft is kept as version 2.');
  await turnTo(page, 'Cards');
  expect(await cell(page, 'Cost', 3).inputValue()).toBe('2');
  await cell(page, 'Cost', 3).fill('1');
  await keepVersion(page, 3);
  expect(await linesOf(page, 'Version 3')).toEqual(['Thief (special 1): cost 1 (was 5)']);
});

test('saves that testers send are pooled under their version, with their notes and feedback', async () => {
  const { space, page } = await bogRun();
  const lines = (note) => `note ${note}\nfeedback fun=4 best="the <b>theft</b>"\n`;
  for (const [name, flags] of [
    ['one', '--design v1/design.yaml'],
    ['two', '--design v2/design.yaml'],
    ['other', 'gtk'],
  ]) {
    const { status, stderr } = space.run(
      `referee ${flags} --players Ada,Ben --save ${name}.jsonl`,
      lines(`About ${name}`),
    );
    expect(status, stderr).toBe(0);
  }
  await keepVersion(page, 1);
  await raiseCost(page);
  await keepVersion(page, 2);
  await tap(page, 'Back');
  await openSaves(page, ...['one', 'two', 'other'].map((name) => space.path(`${name}.jsonl`)));
  await button(page, /^other/)
    .first()
    .waitFor();
  await openDesign(page);
  await turnTo(page, 'Play it');
  await sees(page, 'About two');
  const [second, first, stray] = await part(page, 'Games played').getByRole('article').allInnerTexts();
  expect(first).toMatch(
    /^Version 1\s+1 game, 1 feedback form.*About one.*the <b>theft<\/b>.*How much fun was it\? 4\.0/s,
  );
  expect(second).toMatch(/^Version 2.*About two/s);
  expect(stray).toBeUndefined();
  await audit(page, 'games-played');

  await tap(page, /^Report on these games/);
  const file = await downloaded(page, space, /^Download/);
  space.run('report one.jsonl two.jsonl --out games.pdf');
  expect(await looksOf(space.read(file, null))).toEqual(await looksOf(space.read('games.pdf', null)));
});

/** It has only what Safari 15 has, and it is online, so that a request would be made. */
async function browserOn(space, faults) {
  const context = await browserWithProfile(space);
  await context.addInitScript(AGE_LIBRARY);
  context.on('request', (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
  context.on('weberror', (fault) => faults.push(fault.error().message));
  // The page's policy stops a request before it is made, and says so.
  context.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  return context;
}

test('a designer goes round the whole loop, quits the browser and goes on, with no network request', async () => {
  const space = workspace();
  const [url, faults] = [writeApp(space), []];
  const textOf = async (file) => (await readPdf(space.read(file, null))).text;
  const today = await browserOn(space, faults);
  let page = await anotherTab(today, url);
  await page.setViewportSize(LAPTOP);
  await openDesign(page);
  await tap(page, /^Get The Key the game as/, 'Add a card');
  await cell(page, 'Title', 31).fill('Thief');
  await page.getByLabel('Add an effect').selectOption('steal');
  await turnTo(page, 'Rules');
  await tap(page, 'Add Mud');
  await page.locator('[data-place="6,4"]').click();

  await turnTo(page, 'Try it');
  await sees(page, 'Bots played 1,000 games of this draft, and as many of the original game');
  expect(await linesOf(page, 'What you changed')).toEqual(['House rule Mud: added', 'Thief (special 1): added']);
  await tap(page, button(page, 'Make this change').first());
  await sees(page, 'Start: corners (was free)');

  await turnTo(page, 'Print');
  await tap(page, page.getByLabel('Keep this draft as version 1'), 'Make the kit');
  expect(await textOf(await downloaded(page, space, /^Download .*-cards\.pdf/))).toMatch(/Thief/i);
  await tap(page, 'Back');

  await turnTo(page, 'Play it');
  await tap(page, /^Start the game/, 'Roll', 'Menu', 'Log', 'Add a note');
  await page.getByLabel('A note for the report').fill('The thief is too cheap');
  await tap(page, 'Add note', 'Table', 'Design');
  await keepVersion(page, 1);
  await turnTo(page, 'Cards');
  await cell(page, 'Cost', 31).fill('4');
  await turnTo(page, 'Print');
  await tap(page, 'Print only the changes');
  await sees(page, /Since version 1:\s+Take out: X1 \(Thief\)\.\s+Put in: X1 \(Thief\)\./);
  expect(await textOf(await downloaded(page, space, /^Download/))).toMatch(/Thief/i);
  await today.close();

  page = await anotherTab(await browserOn(space, faults), url);
  await pass(page, 24 * 3_600_000);
  await openDesign(page);
  expect(await cell(page, 'Cost', 31).inputValue()).toBe('4');
  await turnTo(page, 'Versions');
  expect(await linesOf(page, 'Version 2')).toEqual(['Thief (special 1): cost 4 (was 1)']);
  expect(await linesOf(page, 'Version 1')).toEqual([
    'Start: corners (was free)',
    'House rule Mud: added',
    'Thief (special 1): added',
  ]);
  await turnTo(page, 'Play it');
  expect(await part(page, 'Games played').getByRole('article').innerText()).toMatch(
    /^Version 1.*The thief is too cheap/s,
  );
  await tap(page, 'Back', /^Get The Key.*Red/);
  await page.locator('.keys .card').first().waitFor();
  expect(faults).toEqual([]);
}, 240_000);
