import { expect, test } from 'vitest';
import { answered, audit, button, devices, logOf, pass, sees, tap, tapQuickly, tapTwice } from '../support/browser.js';
import { startServer, workspace } from '../support/command.js';

const open = devices();
const GAPS = [50, 250, 450];
const UB = 'ub --players Ada,Ben,Cy';
const GTK = 'gtk --players Ada,Ben,Cy --rule start=corners';
const PUSHED = ['66666', 'move key', 'e', '66666', 'move key', 'e', '66666', 'p3'];

async function serveAt(game, lines) {
  const server = await startServer(workspace(), `${game} --port 0`);
  for (const line of lines) expect((await server.send(line)).ok).toBe(true);
  return server;
}

test('a double tap on the last die is not the next player’s first', async () => {
  const server = await serveAt(UB, ['46']);
  const page = await open(server.url);
  for (const [index, dice] of ['114', '425', '556'].entries()) {
    await tap(page, dice[0], dice[1]);
    await tapTwice(page, dice[2], GAPS[index]);
    await sees(page, `double tap on ${dice[2]} counted once`);
  }
  expect(await logOf(server)).toEqual(['46', 'roll 1 1 4', 'roll 4 2 5', 'roll 5 5 6']);
  expect(await page.locator('.slot.full').count()).toBe(0);
});

test('dice entered quickly on purpose all count, equal ones too', async () => {
  const server = await serveAt(UB, []);
  const page = await open(server.url);
  // From inside the page, where a busy machine can't put a pause into the run.
  await page.evaluate(async () => {
    for (const face of '46114425566') {
      document.querySelector(`.keys [aria-label="${face}"]`).click();
      await new Promise((resolve) => setTimeout(resolve, 60));
    }
  });
  await sees(page, 'Cy wins the round');
  expect(await logOf(server)).toEqual(['target 4 6', 'roll 1 1 4', 'roll 4 2 5', 'roll 5 6 6']);
});

test('a roll that two phones enter, or a line that both undo, counts once', async () => {
  const server = await serveAt(UB, ['46']);
  const [ada, ben] = [await open(server.url), await open(server.url)];
  await tap(ben, '1');
  await tap(ada, ...'114');
  await sees(ben, 'Not counted: Ada’s 1.');
  await tapQuickly(ben, '14', 450);
  await tap(ben, ...'425');
  await sees(ada, 'Cy rolls for 24');
  await tap(ada, 'Undo');
  await sees(ben, 'Took back');
  await tapQuickly(ben, ['Undo'], 250);
  await sees(ben, 'Another device changed the game');
  expect(await logOf(server)).toEqual(['46', 'roll 1 1 4']);
});

test('Undo tapped twice, or held, takes back one line, and says which even in the menu', async () => {
  const server = await serveAt(UB, ['46', '114', '425', '556', '23', '112']);
  const page = await open(server.url);
  for (const gap of GAPS) await tapTwice(page, 'Undo', gap);
  await sees(page, 'Counted once');
  expect(await logOf(server)).toEqual(['46', '114', '425']);
  await tap(page, 'Menu');
  await button(page, 'Undo').focus();
  for (let repeat = 0; repeat < 4; repeat++) {
    await pass(page, 1000);
    await page.keyboard.down('Enter');
    await answered(page);
  }
  await sees(page, /Took back.*Ben rolls 4 2 5/);
  expect(await logOf(server)).toEqual(['46', '114']);
});

test('the second half of a double tap never reaches the next screen', async () => {
  const server = await serveAt(GTK, PUSHED);
  const page = await open(server.url);
  await tapTwice(page, /go on/, 450);
  for (const gap of GAPS) {
    await tapTwice(page, 'End turn', gap);
    await tap(page, ...'1234');
    await tapTwice(page, '5', gap);
  }
  expect((await logOf(server)).slice(PUSHED.length)).toEqual(GAPS.flatMap(() => ['end', 'roll 1 2 3 4 5']));
});

test('a shield counts though another phone has gone on, and the pusher’s own asks first', async () => {
  const server = await serveAt(GTK, PUSHED);
  const [cy, ada] = [await open(server.url), await open(server.url)];
  await tap(ada, /^Ada now/);
  await audit(ada, 'shields');
  await tap(cy, /go on/);
  await tapQuickly(ada, ['S2'], 100);
  await sees(cy, 'Ada shields with S2');
  await tap(cy, 'Shield', 'S3');
  await sees(cy, 'This is Cy’s own card');
  await tap(cy, 'No, go back', 'Shields', /^Ben now/, 'S3');
  expect((await logOf(server)).slice(PUSHED.length)).toEqual(['shield Ada S2', 'shield Ben S3']);
});

test('at blackjack, Stand waits for a die that has been tapped', async () => {
  const server = await serveAt(UB, ['46 554 446 112', 'blackjack']);
  const page = await open(server.url);
  await tap(page, '5', 'Stand');
  await sees(page, 'have not counted yet');
  await audit(page, 'blackjack');
  await tap(page, 'Hit 5', 'Stand', 'Stand');
  await sees(page, 'Ada wins the round');
});

test('a press or a correction begun before another device’s change is refused, with the reason', async () => {
  const server = await serveAt(GTK, ['66666', 'a1']);
  const [ada, ben] = [await open(server.url), await open(server.url)];
  await button(ada, 'Undo').hover();
  await ada.mouse.down();
  await server.send('a2');
  await sees(ada, 'Ada plays A2');
  await pass(ada, 3000);
  await ada.mouse.up();
  await sees(ada, 'Another device changed the game');
  expect(await logOf(server)).toEqual(['66666', 'a1', 'a2']);

  await tap(ada, 'Menu', 'Correct', 'Energy');
  await ada.getByRole('combobox', { name: 'Player' }).selectOption('Ben');
  await ada.getByRole('textbox', { name: 'Energy' }).fill('9');
  await tap(ben, 'Menu', 'Games', /^Rematch/);
  await tap(ada, 'Correct', 'Correct');
  await sees(ada, 'Another game has been put on the table');
  expect(await logOf(server)).toEqual([]);
});
