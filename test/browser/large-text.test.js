import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { startGame, writeApp } from '../support/app.js';
import { button, devices, sees, tap } from '../support/browser.js';
import { startServer, workspace } from '../support/command.js';

const open = devices();
const LARGE = 32;

/** Text that did not grow, is cut off, is broken inside a short word or lies over other text. It runs in the page. */
function faultsOfText(large) {
  const faults = [];
  const lines = [];
  const sheet = [...document.querySelectorAll('main')].find((main) => !main.hidden);
  const body = sheet.querySelector('.sheet-body') ?? sheet;
  body.scrollTop = 0;
  if (body.scrollWidth > body.clientWidth + 1) faults.push('it scrolls sideways');
  if (body.clientHeight < innerHeight / 3) faults.push('it has less than a third of the screen');
  for (const field of sheet.querySelectorAll('input:not([type=file], [type=checkbox]), select')) {
    const size = Number.parseFloat(getComputedStyle(field).fontSize);
    if (field.checkVisibility() && (size < large || field.clientWidth < 2 * size)) faults.push(field.outerHTML);
  }
  const texts = document.createTreeWalker(sheet, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const holder = text.parentElement;
    if (!holder.checkVisibility() || holder.closest('svg, select, .unseen')) continue;
    const size = Number.parseFloat(getComputedStyle(holder).fontSize);
    const frame = holder
      .closest('button, summary, label, td, th, li, p, .sheet-body > *, main')
      .getBoundingClientRect();
    // A table may scroll sideways by itself.
    const edge = holder.closest('table') ? Number.POSITIVE_INFINITY : innerWidth;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\d]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const boxes = [...range.getClientRects()];
      if (size < 0.7 * large) faults.push(`small: ${word}`);
      if (boxes.length > 1 && word.length <= 10) faults.push(`broken: ${word}`);
      for (const { left, right, top, height } of boxes) {
        // A line's box is taller than its letters.
        const box = { left, right, top: top + height / 3, bottom: top + (2 * height) / 3, word };
        if (left < Math.max(0, frame.left) - 1 || right > Math.min(edge, frame.right) + 1) faults.push(`cut: ${word}`);
        if (body.contains(holder) && (box.top < frame.top || box.bottom > frame.bottom)) faults.push(`spills: ${word}`);
        if (body.contains(holder)) lines.push(box);
      }
    }
  }
  for (const [index, one] of lines.entries()) {
    const under = lines.find(
      (other, place) =>
        place > index &&
        one.left < other.right - 1 &&
        other.left < one.right - 1 &&
        one.top < other.bottom &&
        other.top < one.bottom,
    );
    if (under) faults.push(`${one.word} overlaps ${under.word}`);
  }
  return [...new Set(faults)];
}

/** A phone whose owner has doubled the size of text. `check` holds the open screen to that, and may keep pictures. */
async function largePhone(url) {
  const page = await open(url);
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: LARGE, fixed: LARGE } });
  async function check(name, text) {
    await sees(page, text);
    await page.evaluate(() => document.fonts.ready);
    expect.soft(await page.evaluate(faultsOfText, LARGE), name).toEqual([]);
    const { SCREENSHOTS } = process.env;
    if (!SCREENSHOTS) return;
    mkdirSync(SCREENSHOTS, { recursive: true });
    for (const part of [1, 2, 3]) {
      await page.screenshot({ path: join(SCREENSHOTS, `large-${name}-${part}.png`) });
      const hasMoved = await page.evaluate(() => {
        const body = document.querySelector('main:not([hidden]) .sheet-body');
        const before = body?.scrollTop;
        body?.scrollBy(0, body.clientHeight);
        return body?.scrollTop !== before;
      });
      if (!hasMoved) return;
    }
  }
  return { page, check };
}

test('with text at 200%, the served page’s sheets grow, and nothing is cut off or overlaps', async () => {
  const server = await startServer(workspace(), 'gtk --port 0');
  const { page, check } = await largePhone(server.url);
  await page.getByLabel('Name of player 1').fill('Maximiliana Smith');
  await page.getByRole('combobox', { name: /start/i }).first().selectOption('corners');
  await tap(page, page.getByText('More variants'), page.getByText('Rules for designers'));
  await check('new-game', 'hand-size');
  await tap(page, 'Start the game');
  for (const line of ['66666', 'a2', 'note A long way round', 'e']) await server.send(line);
  await tap(page, 'Menu');
  await check('log', 'A long way round');
  await tap(page, page.locator('.log button').last());
  await check('line', 'Line 1');
  await tap(page, 'No match');
  await check('fix-preview', 'Fix the line');
  await tap(page, 'Back', 'How was it?');
  await check('feedback', 'The best moment');
  await tap(page, 'Back', 'Table');
  await check('table', 'Players');
  await tap(page, 'Correct');
  await check('correct', 'tell the page');
  await tap(page, page.locator('.pairs button').first());
  await check('correction', /./);
  await tap(page, 'Close', page.locator('.players button').first());
  await check('player', 'Leave the table');
  await server.post('/api/game', {
    id: 'again',
    revision: (await server.state()).revision,
    request: { type: 'rematch' },
  });
  await check('news', 'A rematch has started');
  await tap(page, 'Close', 'Menu', 'Games');
  await check('games', 'Not finished');
  await page.goto(server.origin);
  await check('shut-out', 'Scan the code');
});

test('with text at 200%, the app’s screens grow, and nothing is cut off or overlaps', async () => {
  const { page, check } = await largePhone(writeApp(workspace()));
  const way = (game, name) => button(page.getByRole('region', { name: game }), name);
  await check('first', 'UpperBound');
  await tap(page, /^Play against bots/);
  await check('against-bots', 'Kind of bot');
  await tap(page, 'Back', 'About');
  await check('about', 'paper games');
  await tap(page, 'Back', way('Get The Key', 'Check'));
  await check('roll', 'Clear');
  await tap(page, 'A card');
  await page.getByRole('combobox', { name: 'Card' }).selectOption('P3');
  await check('card', 'Shields played');
  for (const game of ['Get The Key', 'UpperBound']) {
    await tap(page, 'Back', way(game, 'Rules'));
    await page.locator('.prose table').first().waitFor();
    await check(`rules-${game.length}`, game);
  }
  await tap(page, 'Back', way('UpperBound', 'Print'), page.getByText('More ways to print'));
  await check('print', 'Make the kit');
  await tap(page, 'Make the kit');
  await button(page, /^Download .*kit/).waitFor();
  await check('kit', 'Download');
  await page.reload();
  await startGame(page, 'UpperBound');
  await tap(page, 'Menu', 'Games');
  await check('app-games', 'New game');
  await tap(page, /^This game/);
  await check('file', 'holds the whole game');
  await tap(page, /^Report/);
  await button(page, /^Download .*pdf/).waitFor();
  await check('report', 'Paper');
  await tap(page, 'Back', 'Delete…');
  await check('delete', 'Keep it');
  await tap(page, 'Back', 'Back', /^First screen/);
  await check('saves', 'Go on playing');
});

test('with text at 200%, the guide, a dealt hand, a hint and the bots’ turns can all be read', async () => {
  const server = await startServer(
    workspace(),
    'gtk --players Ada,Ben --bots racer --rule start=corners --seed 1 --port 0',
  );
  const { page, check } = await largePhone(server.url);
  await check('whose', 'Whose phone');
  await tap(page, /^Everybody’s/, 'Menu', 'Table', page.getByLabel('Explain each rule'), 'Close');
  await check('guide', 'How to win');
  await tap(page, 'End guide', 'Dismiss', 'Roll');
  await check('covered', 'eyes only');
  await tap(page, /^Show Ada/, 'Hint');
  await check('hand', 'Try');
  for (const line of ['end', 'xxxxx', 'end']) await server.send(line);
  await check('telling', 'Skip');
});
