import { expect, test } from 'vitest';
import { audit, button, devices, sees, tapDice } from '../support/browser.js';
import { startServer, workspace } from '../support/command.js';

const open = devices();

async function chooseCell(page, line, confirm) {
  await page.locator(`[data-line="${line}"]`).tap();
  await button(page, confirm).tap();
}

test('a whole game of Get The Key, from the lobby to a rematch', async () => {
  const server = await startServer(workspace(), '--port 0');
  const page = await open(server.url);
  await page.getByLabel('Name of player 1').fill('Ada');
  await page.getByLabel('Name of player 2').fill('<b>Ben</b>');
  await audit(page, 'lobby');
  await button(page, 'Start the game').tap();
  await page.locator('image').waitFor();
  await audit(page, 'place');
  await chooseCell(page, 'place 5,1', 'Start on 5,1');
  await sees(page, 'Ada starts on 5,1');
  await chooseCell(page, 'place 17,13', 'Start on 17,13');

  await tapDice(page, '4426');
  await button(page, 'Backspace').tap();
  await tapDice(page, '2');
  await audit(page, 'roll');
  await tapDice(page, '3');
  await sees(page, '+6 energy, 2 free steps');
  await page.locator('main:not(.settling)').waitFor();
  await button(page, 'A7').tap({ force: true });
  await sees(page, 'A7 costs 7 energy and Ada has 6.');
  await audit(page, 'refusal');
  await button(page, 'A2').tap();
  await page.locator('[data-line="move 8,3"]').tap();
  await audit(page, 'act');
  await button(page, 'Move to 8,3').tap();
  await sees(page, 'Ada moves 4 steps');
  await button(page, 'End turn').tap();

  await tapDice(page, '66661');
  await button(page, 'P3').tap();
  await page.getByRole('listitem').getByText('Ada goes from 8,3 to 5,3').waitFor();
  await audit(page, 'push');
  await button(page, 'S2').tap();
  await page.getByRole('listitem').getByText('Ada goes from 8,3 to 7,3').waitFor();
  await button(page, /go on/).tap();
  await button(page, 'End turn').tap();

  await tapDice(page, '66666');
  await button(page, /Towards key/).tap();
  await sees(page, 'picks up the key');
  await button(page, 'A10').tap();
  await sees(page, 'Ada plays A10');
  await button(page, /Towards home/).tap();
  await sees(page, 'Ada wins!');
  await audit(page, 'win');
  expect((await server.state()).state).toMatchObject({
    phase: 'over',
    winners: ['Ada'],
    players: [{ cell: [5, 1] }, { name: '<b>Ben</b>' }],
  });
  expect(await page.getByRole('list', { name: 'Players' }).textContent()).toContain('<b>Ben</b>');

  await button(page, 'Rematch').tap();
  await sees(page, 'Ada chooses a start cell');
  await button(page, 'Menu').tap();
  await button(page, 'Games').tap();
  await button(page, /Get The Key: Ada/).waitFor();
  await audit(page, 'games');
  await button(page, /Get The Key: Ada/).tap();
  await sees(page, 'Ada wins!');
});

test('a whole game of UpperBound, with a swap, a tie and blackjack', async () => {
  const server = await startServer(workspace(), 'ub --players 3 --rule spaces=4 --port 0');
  const page = await open(server.url);
  await page.locator('image').waitFor();
  await tapDice(page, '46114425264');
  await sees(page, 'Green wins the round');
  await tapDice(page, '23222135654');
  await button(page, 'Pass stay put').waitFor();
  await audit(page, 'swap');
  await button(page, 'Green space 1').tap();
  await tapDice(page, '25126452336');
  await button(page, 'Blue won the tie').tap();
  await tapDice(page, '35651345112');
  await button(page, /Blackjack/).waitFor();
  await audit(page, 'tie');
  await button(page, /Blackjack/).tap();
  await tapDice(page, '4');
  await audit(page, 'blackjack');
  await button(page, 'Add these dice').tap();
  await sees(page, 'bust');
  await button(page, 'Stand').tap();
  await tapDice(page, '33121333113');
  await sees(page, 'Blue wins!');
  expect((await server.state()).state.players.map(({ space }) => space)).toEqual([2, 4, 0]);
});

test('without a board: six taps a turn, then a correction, a note, undo and a win', async () => {
  const server = await startServer(workspace(), 'gtk --players 6 --no-board --port 0');
  const page = await open(server.url);
  await tapDice(page, '55123');
  await button(page, 'End turn').waitFor();
  await audit(page, 'no-board');
  await button(page, 'End turn').tap();
  await sees(page, 'Blue to roll');

  await button(page, 'Menu').tap();
  await page.getByLabel('A note for the report').fill('<i>slow</i> & *dull*');
  await button(page, 'Add note').tap();
  await sees(page, '<i>slow</i> & *dull*');
  await audit(page, 'log');
  await button(page, 'Correct').tap();
  await page.locator('summary', { hasText: 'Energy' }).tap();
  const form = page.getByRole('form', { name: 'Energy' });
  await form.getByLabel('Energy').fill('9');
  await audit(page, 'correct');
  await button(form, 'Correct').tap();
  await sees(page, 'Correction: Red has 9 energy.');
  await button(page, 'Undo').tap();
  await sees(page, 'Took back');
  expect((await server.state()).state.players[0].energy).toBe(5);

  await page.getByText('Someone is home with a key').tap();
  await page.getByLabel('Winner').selectOption('Green');
  await button(page, 'End the game').tap();
  await sees(page, 'Green wins!');
});

test('on a tablet, with open hands, a turn can be played by keyboard alone', async () => {
  const server = await startServer(workspace(), 'gtk --players 4 --rule start=corners --hands open --port 0');
  for (const line of ['a1 p1 s1', 'a2 p2 s2', 'a3 p3 s3', 'a4 p4']) await server.send(line);
  const page = await open(server.url, { viewport: { width: 1024, height: 768 }, deviceScaleFactor: 1 });
  await page.locator('image').waitFor();
  await audit(page, 'tablet-draw');
  const press = async (name) => {
    for (let tabs = 0; tabs < 60 && !(await name.evaluate((control) => control === document.activeElement)); tabs++)
      await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
  };
  await press(button(page, 'S4'));
  await sees(page, 'Red to roll');
  await page.keyboard.type('55126');
  await sees(page, '5 free steps');
  await audit(page, 'tablet-act');
  await press(button(page, /Towards key/));
  await sees(page, 'Red moves 5 steps');
  await press(button(page, 'End turn'));
  await sees(page, 'Blue to roll');
  expect((await server.state()).state.players[0]).toMatchObject({ cell: [6, 3], energy: 5 });
});
