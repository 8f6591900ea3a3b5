import { expect, test } from 'vitest';
import { audit, button, devices, sees, tapDice } from '../support/browser.js';
import { startServer, workspace } from '../support/command.js';

const open = devices();
const GAME = 'gtk --players 2 --rule start=corners --port 0';

test('two devices follow each other, and a reload loses nothing', async () => {
  const server = await startServer(workspace(), GAME);
  const [ada, ben] = [await open(server.url), await open(server.url)];
  await tapDice(ben, '11');
  await tapDice(ada, '44223');
  await sees(ben, '+6 energy');
  await button(ben, 'End turn').tap();
  await sees(ada, 'Blue to roll');
  await ada.reload();
  await sees(ada, 'Red ends the turn');
  // Ben's two early taps were for Red's roll, and must not count towards this one.
  await tapDice(ben, '55123');
  await sees(ada, 'a pair of 5s');
  expect((await server.state()).state.players.map(({ energy }) => energy)).toEqual([6, 5]);
});

test('a press that began before another device changed the game does nothing', async () => {
  const server = await startServer(workspace(), GAME);
  await server.send('44223');
  await server.send('a1');
  const page = await open(server.url);
  await button(page, 'Undo').hover();
  await page.mouse.down();
  await server.send('a2');
  await sees(page, 'Red plays A2');
  await page.mouse.up();
  await sees(page, 'Someone else was first');
  expect((await server.state()).state.discard).toEqual(['A1', 'A2']);
});

test('dice tapped while a roll is still on its way all count', async () => {
  const server = await startServer(workspace(), 'ub --players 2 --port 0');
  const page = await open(server.url);
  const held = {};
  const gate = new Promise((resolve) => {
    held.release = resolve;
  });
  await page.route('**/api/command', (route) => gate.then(() => route.continue()));
  await tapDice(page, '46114425');
  held.release();
  await sees(page, 'Blue wins the round');
  expect((await server.state()).state.round).toBe(2);
});

test('a page shows a lost link, and catches up after the network or the server returns', async () => {
  const space = workspace();
  const first = await startServer(space, GAME);
  const page = await open(first.url);
  await sees(page, 'Red to roll');
  await page.context().setOffline(true);
  await sees(page, 'Connection lost');
  await first.send('44223');
  await page.context().setOffline(false);
  await sees(page, '+6 energy');

  await first.stop('SIGKILL');
  await sees(page, 'Connection lost');
  await audit(page, 'lost');
  space.answers('resume', ['e']);
  const second = await startServer(space, '--resume');
  expect(second.url).toBe(first.url);
  await sees(page, 'Blue to roll');
  await tapDice(page, '66666');
  await sees(page, '+18 energy');
  expect(await page.getByText('Connection lost').count()).toBe(0);
});
