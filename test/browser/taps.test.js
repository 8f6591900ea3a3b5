import { expect, test } from 'vitest';
import {
  answered,
  audit,
  button,
  devices,
  face,
  logOf,
  middleOf,
  pass,
  seen,
  sees,
  tap,
  tapAt,
  tapQuickly,
  tapTwice,
} from '../support/browser.js';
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

test.each([
  ['Get The Key', GTK, [], '33126'],
  ['UpperBound', UB, ['46'], '125'],
])('in %s, every die can be tapped twice, quickly or slowly', async (_, game, lines, dice) => {
  const server = await serveAt(game, lines);
  const page = await open(server.url);
  if (game === GTK) await tap(page, 'Every die');
  for (const gap of [90, 2000]) {
    for (const [row, die] of [...dice].entries()) await tapTwice(page, face(page, die, row), gap);
    expect(await logOf(server)).toEqual([...lines, `roll ${[...dice].join(' ')}`]);
    expect(await page.locator('.faces [aria-pressed="true"]').count()).toBe(0);
    await tap(page, 'Undo');
  }
});

test('each pattern is entered as it is seen, and a row can be changed until the last is tapped', async () => {
  const server = await serveAt(`${GTK} --no-board`, []);
  const page = await open(server.url);
  await tap(page, face(page, 3, 1), face(page, 2, 0));
  for (const dice of ['41423', '12356', '52256', '33136', '11112']) {
    for (const target of seen(page, dice)) await tapTwice(page, target, 90);
    await tapTwice(page, 'End turn', 90);
  }
  expect((await logOf(server)).filter((line) => line !== 'end')).toEqual(
    ['4 4 x x 3', 'x x x x x', '2 2 5 5 6', '3 3 3 x 6', '1 1 1 1 2'].map((dice) => `roll ${dice}`),
  );
});

test('a steady run of dice loses none', async () => {
  const server = await serveAt(UB, []);
  const page = await open(server.url);
  for (const die of '466213') await tapAt(page, await middleOf(face(page, die)), 250);
  await pass(page, 5000);
  await tap(page, ...'35');
  expect(await logOf(server)).toEqual(['target 4 6', 'roll 6 2 1', 'roll 3 3 5']);
});

test.each([
  ['the next target', UB, ['46', '114', '425'], '566'],
  ['a tie', UB, ['46', '114', '425'], '524'],
  ['a swap', UB, ['set Ben space 3', '46', '224', '125'], '566'],
  ['the win', UB, ['set Cy space 15', '46', '114', '425'], '566'],
  ['a turn’s cards', GTK, [], '66666'],
])('the rest of a slower phone’s roll does nothing to %s', async (_, game, lines, dice) => {
  const server = await serveAt(game, lines);
  const page = await open(server.url);
  await tap(page, dice[0]);
  const spots = [];
  for (let row = 1; row < dice.length; row++)
    for (const die of '1346') spots.push(await middleOf(face(page, die, row)));
  await server.send(dice);
  await sees(page, 'Not counted');
  for (const spot of spots) await tapAt(page, spot, 2000);
  expect(await logOf(server)).toEqual([...lines, dice]);
});

test('a tap where the winning move was does nothing, and Rematch asks and says where the game went', async () => {
  const server = await serveAt(GTK, ['set Ada key 11,6', 'set Ada cell 2,1', '66666']);
  const page = await open(server.url);
  const side = await middleOf(button(page, /^End turn/));
  await tapTwice(page, /^Towards home/, 2000);
  await tapAt(page, side, 2000);
  await tapTwice(page, 'Rematch', 2000);
  await sees(page, 'This game is saved, under Menu → Games');
  expect((await server.state()).state.winners).toEqual(['Ada']);
  await tap(page, 'Start the rematch');
  await sees(page, /Ada won/);
  expect(await logOf(server)).toEqual([]);
});

test('a roll that two phones enter, or a line that both undo, counts once', async () => {
  const server = await serveAt(UB, ['46']);
  const [ada, ben] = [await open(server.url), await open(server.url)];
  await tap(ben, '1');
  await tap(ada, ...'114');
  await sees(ben, 'Not counted: Ada’s 1.');
  await tap(ben, face(ben, 1, 1), face(ben, 4, 2));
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
  await sees(page, 'A double tap counts once');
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

test('a card, a tie’s winner and Stand count once when tapped twice', async () => {
  const server = await serveAt(UB, ['set Cy space 3', '46 554 446 112', 'blackjack']);
  const page = await open(server.url);
  await tapTwice(page, 'Stand', 250);
  await tap(page, 'Stand');
  await tapTwice(page, /^Ada won the tie/, 450);
  await sees(page, 'Ben may swap');
  expect((await logOf(server)).slice(3)).toEqual(['stand', 'stand', 'winner Ada']);

  const cards = await serveAt(`${GTK} --hands open`, ['a1 a2 a3', 'p1 p2 p3', 's1 s2 s3', '66666']);
  const other = await open(cards.url);
  await tapTwice(other, 'A1', 250);
  expect((await logOf(cards)).slice(4)).toEqual(['play A1']);
});

test('after a push the turn goes on, shields count from any phone, and the pusher’s own asks first', async () => {
  const server = await serveAt(GTK, PUSHED);
  const [cy, ada] = [await open(server.url), await open(server.url)];
  await tap(ada, /^Ada now/);
  await audit(ada, 'shields');
  await tap(cy, /^Ben now/, 'S3');
  await sees(ada, 'Ben shields with S3');
  await tap(ada, 'S2');
  await sees(cy, 'Ada shields with S2');
  await tap(cy, 'Shield', 'S1');
  await sees(cy, 'This is Cy’s own card');
  await tap(cy, 'No, go back', /^Towards key/);
  expect((await logOf(server)).slice(PUSHED.length)).toEqual(['shield Ben S3', 'shield Ada S2', '15,4 end']);
});

test('at blackjack, Stand asks about a die that has been tapped', async () => {
  const server = await serveAt(UB, ['46 554 446 112', 'blackjack']);
  const page = await open(server.url);
  await tap(page, '5');
  await audit(page, 'blackjack');
  await tap(page, 'Stand');
  await sees(page, 'have not counted yet');
  await tap(page, 'No, go back', 'Hit 5', 'Stand', 'Stand');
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
  expect(await logOf(server)).toHaveLength(3);
  await tap(ben, 'Start the rematch');
  await tap(ada, 'Correct', 'Correct');
  await sees(ada, 'Another game has been put on the table');
  expect(await logOf(server)).toEqual([]);
});
