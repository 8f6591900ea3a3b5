import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { downloaded, openSaves, startGame, writeApp } from '../support/app.js';
import { audit, button, cell, devices, sees, tap } from '../support/browser.js';
import { ROOT, workspace } from '../support/command.js';

const open = devices();
const OFFLINE = { offline: true };
const stateOf = (space, file) => space.answers(['resume', file], ['status'])[0].state;

test('a whole game of Get The Key from a lone file, offline, with a reload in mid-roll', async () => {
  const space = workspace();
  const url = writeApp(space).replace('output/app/index', 'from%20a%20friend');
  copyFileSync(space.path('output/app/index.html'), space.path('from a friend.html'));
  const page = await open(url, OFFLINE);
  const asked = [];
  page.on('request', (request) => /^(blob|data):/.test(request.url()) || asked.push(request.url()));
  await button(page, /^UpperBound/).waitFor();
  await audit(page, 'app-first');
  await tap(page, /^Get The Key/);
  await page.getByLabel('Name of player 1').fill('<b>Ada</b>');
  await audit(page, 'app-new');
  await tap(page, 'Start the game', cell(page, 'place 5,1'), 'Start on 5,1');
  await tap(page, cell(page, 'place 17,13'), 'Start on 17,13', ...'44223', 'Advance', 'A2');
  await tap(page, cell(page, 'move 8,3'), 'Move to 8,3 and end turn', ...'112');
  await page.reload();
  await tap(page, ...'34', /^Towards key/, ...'66666', /^Towards key/, 'Advance', 'A10', /^Towards home/);
  await sees(page, '<b>Ada</b> wins!');
  await tap(page, 'Rematch', 'Start the rematch', 'Menu', 'Games', /^First screen/);
  await sees(page, 'Finished: <b>Ada</b> won in round 2');
  await audit(page, 'app-saves');
  expect(asked).toEqual([url]);
});

test('a game of UpperBound goes from the app to the command and back, and ends with feedback', async () => {
  const space = workspace();
  const page = await open(writeApp(space), OFFLINE);
  await startGame(page, 'UpperBound');
  await tap(page, ...'46114425', 'Menu', 'Games', /^This game/);
  await audit(page, 'app-file');
  const file = await downloaded(page, space);
  expect(file).toMatch(/^upperbound-\d{4}-\d\d-\d\d-\d{4}\.jsonl$/);
  const [before, after] = space.answers(['resume', file], ['status', 'set Blue space 15']);
  expect(before.state.players.map(({ space }) => space)).toEqual([0, 1]);
  expect(after.ok).toBe(true);

  await page.goBack();
  await openSaves(page, space.path(file));
  await sees(page, 'The copy here is now up to date');
  await tap(page, ...'46114425');
  await sees(page, 'Blue wins!');
  await tap(page, 'How was it?', button(page, '4').first(), 'Keep my answers', 'Done', 'Menu', 'Games');
  await openSaves(page, space.path(file));
  await sees(page, 'is here already, with later lines');
  await page.reload();
  await tap(page, 'Menu', 'Games', /^This game/);
  await downloaded(page, space);
  expect(stateOf(space, file).winners).toEqual(['Blue']);
  expect(space.read(file)).toContain('"type":"feedback"');
  expect(space.run(['report', file]).status).toBe(0);
});

test('saves of every format open, and can be renamed and deleted; other files are refused by name', async () => {
  const folder = join(ROOT, 'test/fixtures/saves');
  const saves = readdirSync(folder).filter((name) => name.endsWith('.jsonl'));
  const rows = readFileSync(join(folder, 'upperbound-2.jsonl'), 'utf8').split('\n');
  const space = workspace({
    'damaged.jsonl': rows.with(3, '{"type":"line"}').join('\n'),
    'later.jsonl': rows.join('\n').replace(/"formatVersion":\d+/, '"formatVersion":99'),
    'letter.txt': 'Dear Ada',
  });
  const page = await open(writeApp(space));
  await openSaves(page, space.path('later.jsonl'), space.path('letter.txt'));
  await sees(page, /later.jsonl has the newer save format version 99.*letter.txt is not a printplay save/);
  await openSaves(page, space.path('damaged.jsonl'));
  await sees(page, /damaged at row 4.*good part \(2 lines\)/);
  await tap(page, 'Menu', 'Games', /^This game/, 'Delete…', 'Delete for good');
  await sees(page, 'The game is deleted.');
  expect(await page.locator('.save').count()).toBe(0);

  await openSaves(page, ...saves.map((name) => join(folder, name)));
  await sees(page, `Opened ${saves.length} of ${saves.length} files.`);
  for (const name of saves) {
    await tap(page, `Download, rename or delete ${name.replace('.jsonl', '')}`);
    const expected = JSON.parse(readFileSync(join(folder, name.replace('.jsonl', '.state.json')), 'utf8'));
    // Until it is over, a game with dealt hands leaves as one with real cards, at which no bot can sit.
    if (name === 'get-the-key-3.jsonl') for (const player of expected.players) player.bot = null;
    expect(stateOf(space, await downloaded(page, space))).toMatchObject(expected);
    await page.goBack();
  }
  await tap(page, 'Download, rename or delete upperbound-1');
  await page.getByRole('textbox').fill('Friday <night>');
  await tap(page, 'Rename');
  await sees(page, 'now called Friday <night>');
  await page.reload();
  await tap(page, 'Download, rename or delete Friday <night>');
  expect(await downloaded(page, space)).toBe('Friday _night_.jsonl');
});

test('a packed design comes first, a link takes its place, and a bad link is refused', async () => {
  const space = workspace({ 'design.yaml': 'game: ub\ntitle: Sprint </title>\nrules: {spaces: 6}' });
  const url = writeApp(space, '--design design.yaml');
  const page = await open(url, OFFLINE);
  const header = async () => {
    await tap(page, 'Menu', 'Games', /^This game/);
    return JSON.parse(space.read(await downloaded(page, space)).split('\n')[0]);
  };
  expect(await page.title()).toBe('Sprint </title>');
  expect(await page.locator('.cover b').allTextContents()).toEqual(['Sprint </title>', 'Get The Key']);
  await startGame(page, 'Sprint');
  expect(await header()).toMatchObject({ title: 'Sprint </title>', rules: { spaces: 6 } });

  await page.goto(`${url}#game=get-the-key&hand-size=5`);
  await sees(page, 'hand size 5');
  await audit(page, 'app-link');
  await startGame(page, 'Get The Key');
  await page.reload();
  expect(await header()).toMatchObject({ game: 'get-the-key', rules: { 'hand-size': 5 } });
  await page.goto(`${url}#game=get-the-key&hand-size=lots`);
  await sees(page, /The link: .*hand-size must be .* The app is not set/);
});

test('the lines that are rehearsed behind the new game’s form are not stored, spoken or counted as taught', async () => {
  const page = await open(writeApp(workspace()), OFFLINE);
  const remembered = () => page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }]);
  await page.evaluate(() => {
    localStorage.setItem('printplay-read-aloud', 'true');
    localStorage.setItem('printplay-guide-get-the-key', JSON.stringify({ isOn: true, read: [] }));
    Object.assign(globalThis, { said: [], rehearsed: 0 });
    speechSynthesis.speak = ({ text }) => globalThis.said.push(text);
    new MutationObserver(() => globalThis.rehearsed++).observe(document.body, { childList: true });
  });
  const before = await remembered();
  await tap(page, /^Get The Key/);
  await page.waitForFunction(() => globalThis.rehearsed === 8);
  await tap(page, 'Back');
  expect([await remembered(), await page.evaluate(() => globalThis.said)]).toEqual([before, []]);
  await page.reload();
  await button(page, /^UpperBound/).waitFor();
  expect(await page.locator('.saves').count()).toBe(0);
});
