import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { audit, button, cell, devices, enter, face, logOf, seen, sees, tap, tapTwice } from '../support/browser.js';
import { jsonLines, startServer, workspace } from '../support/command.js';

const open = devices();

test('a whole game of Get The Key, from the lobby to a rematch', async () => {
  const server = await startServer(workspace(), '--port 0');
  const page = await open(server.url);
  await page.getByLabel('Name of player 1').fill('Ada');
  await page.getByLabel('Name of player 2').fill('<b>Ben</b>');
  await tap(page, /^UpperBound/, page.getByText('More variants'));
  await page.getByLabel('What losing a round costs').selectOption('back');
  await sees(page, 'may never end');
  await tap(page, /^Get The Key/);
  await audit(page, 'lobby');
  await tap(page, 'Start the game', cell(page, 'place 5,1'));
  await audit(page, 'place');
  const taken = await cell(page, 'place 5,1').boundingBox();
  const neighbour = await cell(page, 'place 7,1').boundingBox();
  await tap(page, 'Start on 5,1', cell(page, 'place 7,1'));
  await page.locator('.spots.picked').evaluate((spot) => spot.scrollIntoView({ inline: 'center' }));
  const now = await cell(page, 'place 7,1').boundingBox();
  await page.touchscreen.tap(now.x + taken.x - neighbour.x, now.y);
  await sees(page, "5,1 is Ada's start");
  expect(await button(page, /^Start on/).count()).toBe(0);
  await tap(
    page,
    cell(page, 'place 17,13'),
    'Start on 17,13',
    'Two pairs',
    face(page, 4, 0),
    face(page, 6, 1),
    face(page, 2, 1),
  );
  await audit(page, 'roll');
  await tap(page, face(page, 3, 2), 'A7');
  await sees(page, 'A7 costs 7 energy and Ada has 6.');
  await audit(page, 'refusal');
  await tap(page, 'A2', /^End turn/);
  await sees(page, 'Ada can still move');
  await tap(
    page,
    'No, go back',
    cell(page, 'move 8,3'),
    'Move to 8,3 and end turn',
    ...seen(page, '66661'),
    'Push back',
    'P3',
  );
  await sees(page, 'Ada goes from 8,3 to 5,3');
  await tap(page, /^Ada now/, 'S2');
  await sees(page, 'Put Ada on 7,3');
  await tap(page, 'End turn', ...seen(page, '66666'), /^Towards key/, 'A10', /^Towards home/);
  await sees(page, 'Ada wins!');
  await audit(page, 'win');
  expect(await page.getByRole('list', { name: 'Players' }).textContent()).toContain('<b>Ben</b>');

  await tap(page, 'Menu', 'Table');
  expect(await page.locator('.chips li').allTextContents()).toEqual(['A2', 'A10', 'P3', 'S2']);
  await page.goBack();
  await tap(page, 'Rematch', 'Start the rematch', 'Menu', 'Games');
  expect(await page.getByLabel('Name of player 1').inputValue()).toBe('Ada');
  await audit(page, 'games');
  await tap(page, /Finished: Ada won in round 2/);
  await sees(page, 'Ada wins!');
});

test('a whole game of UpperBound, with a swap, a tie and blackjack', async () => {
  const server = await startServer(workspace(), 'ub --players 3 --rule spaces=4 --port 0');
  const page = await open(server.url);
  await tap(page, ...'46114425264', ...'23222135654');
  await audit(page, 'swap');
  await tap(page, 'Green space 1', ...'25126452336', 'Blue won the tie', ...'35651345112');
  await audit(page, 'tie');
  await tap(page, /^Blackjack/, '4', 'Hit 4');
  await button(page, /^Red: .*bust with 16/).waitFor();
  await tap(page, 'Stand', ...'33121333113');
  await sees(page, 'Blue wins!');
  expect((await server.state()).state.players.map(({ space }) => space)).toEqual([2, 4, 0]);
});

test('a designer’s rules are typed into the form, and reach the table', async () => {
  const server = await startServer(workspace(), '--port 0');
  const page = await open(server.url);
  await page.getByLabel('Where players start').selectOption('corners');
  await tap(page, page.getByText('More variants'), page.getByText('Rules for designers'));
  await page.getByLabel('Discarding a card').selectOption('one');
  await page.getByLabel('Free steps that every roll').fill('3');
  await page.getByLabel('Cells that nobody enters').fill('3,2 11,6');
  await sees(page, 'The rock on 11,6 is on a key');
  await page.getByLabel('Cells that nobody enters').fill('3,2');
  await sees(page, 'More variants (3 changed)');
  await tap(page, 'Start the game', ...'12345', 'Discard', 'Shield', 'S9');
  await sees(page, 'Red discards S9');
  const [near, far] = [await cell(page, 'move 1,2').boundingBox(), await cell(page, 'move 2,2').boundingBox()];
  await page.touchscreen.tap(2 * far.x - near.x, near.y);
  await sees(page, '3,2 is a rock');
});

test('without a board: a turn, then a note, a correction and a win', async () => {
  const server = await startServer(workspace(), 'gtk --players 6 --no-board --port 0');
  const page = await open(server.url);
  await tap(page, ...'55123', 'End turn');
  await sees(page, 'Blue to roll');
  await tap(page, 'Menu', 'Add a note');
  await page.getByLabel('A note for the report').fill('<i>slow</i> & *dull*');
  await tap(page, 'Add note');
  await sees(page, '<i>slow</i> & *dull*');
  await page.getByRole('img', { name: '5 5 1 2 3' }).waitFor();
  await audit(page, 'log');
  await tap(page, 'Correct', 'Energy');
  await page.getByRole('combobox', { name: 'Player' }).selectOption('Red');
  await page.getByRole('textbox', { name: 'Energy' }).fill('9');
  await tap(page, 'Correct');
  await sees(page, 'Correction: Red has 9 energy.');
  await tap(page, 'Someone is home with a key', 'End the game');
  expect((await server.state()).state.winners).toEqual([]);
  await page.getByLabel('Winner').selectOption('Green');
  await tap(page, 'End the game');
  await sees(page, 'Green wins!');
});

test('a line is fixed, removed and gone back to, with what would change shown first', async () => {
  const server = await startServer(workspace(), 'gtk --players Ada,Ben --rule start=corners --port 0');
  for (const line of ['55123', 'a4', 'e', '33126', 'e']) await server.send(line);
  const page = await open(server.url);
  await tap(page, 'Menu', /^1 /);
  await audit(page, 'fix');
  await tap(page, face(page, 1, 0));
  await tapTwice(page, face(page, 4, 1), 2000);
  await sees(page, 'Fix the line anyway');
  await tap(page, 'Cancel', ...'66123');
  await sees(page, /Ada will .*1 .*energy/);
  await audit(page, 'preview');
  expect((await logOf(server))[0]).toBe('55123');
  await tap(page, 'Fix the line', 'Menu', /^2 /, /^Remove/, 'Remove the line');
  expect((await server.state()).state.players[0].energy).toBe(6);
  await tap(page, 'Menu', /^4 /, /^Go back/, 'Take it all back');
  await sees(page, 'Ben to roll');
  expect(await logOf(server)).toEqual(['55123', 'a4', 'e']);
});

test('a move that ended its turn still does when its cell is fixed', async () => {
  const server = await startServer(workspace(), 'gtk --players Ada,Ben --rule start=corners --port 0');
  const page = await open(server.url);
  await tap(page, ...seen(page, '33126'), /^Towards key/, 'No match', 'Menu', /^2 /);
  await page.getByRole('combobox', { name: 'Move to' }).selectOption('move 1,3');
  await tap(page, 'Fix the line');
  expect(await logOf(server)).toEqual(['roll 3 3 x x 6', '1,3 end', 'roll x x x x x']);
});

test('people leave, come back, are renamed and join, from their tiles', async () => {
  const server = await startServer(workspace(), 'ub --players Ada,Ben,Cy --port 0');
  const page = await open(server.url);
  await tap(page, /^Ben:/);
  await audit(page, 'player');
  await tap(page, /^Leave the table/, /^Cy:/, /^Leave the table/);
  await sees(page, 'At least 2 players must stay');
  await page.getByRole('textbox').fill('Cy Young');
  await tap(page, 'Rename', /^Ben: away/, /^Come back/, /^Ada:/, 'Seat a new player');
  await page.getByRole('textbox').fill('Dee');
  await tap(page, 'Join');
  await button(page, /^Dee:/).waitFor();
  expect(await logOf(server)).toEqual(['leave Ben', 'rename 3 Cy Young', 'join Ben', 'join Dee']);
});

test('with open hands, a turn can be played by keyboard alone', async () => {
  const server = await startServer(workspace(), 'gtk --players 4 --rule start=corners --hands open --port 0');
  for (const line of ['a1 p1 s1', 'a2 p2 s2', 'a3 p3 s3', 'a4 p4']) await server.send(line);
  const page = await open(server.url, { viewport: { width: 1024, height: 768 } });
  await audit(page, 'tablet-draw');
  const reach = async (control) => {
    for (let tabs = 0; tabs < 80 && !(await control.evaluate((element) => element === document.activeElement)); tabs++)
      await page.keyboard.press('Tab');
  };
  const press = (name) => reach(button(page, name)).then(() => page.keyboard.press('Enter'));
  await press('Shield');
  await press('S4');
  await sees(page, 'Red to roll');
  await page.keyboard.type('55126');
  await sees(page, '5 free steps');
  await reach(page.getByRole('combobox', { name: 'Move to' }));
  await page.keyboard.type('4,3');
  await audit(page, 'tablet-act');
  await press('Move to 4,3 and end turn');
  await sees(page, 'steps to 4,3');
  await sees(page, 'Blue to roll');
});

test.each(['get-the-key', 'upperbound'])('the case of %s with effects can be played by touch', async (game) => {
  const path = (name) => fileURLToPath(new URL(`../fixtures/cases/${name}`, import.meta.url));
  const [{ referee }, ...rows] = jsonLines(readFileSync(path(`${game}-effects.jsonl`), 'utf8'));
  const server = await startServer(workspace(), [...referee.slice(0, -1), path(referee.at(-1)), '--port', '0']);
  const page = await open(server.url);
  for (const { line, state } of rows.filter(({ ok }) => ok)) {
    await enter(page, line, () => audit(page, `asks-${line.split(' ')[1]}`));
    const { keys, discard, ...rest } = state;
    expect((await server.state()).state, line).toMatchObject(rest);
    if (line === 'play X5 Blue') await button(page, /^Blue: .*misses the next turn/).waitFor();
  }
  await tap(page, 'Menu', 'Table');
  await sees(page, game === 'upperbound' ? 'Tailwind' : 'Second wind');
  await audit(page, `house-rules-${game}`);
  await tap(page, 'Correct');
  if (game === 'get-the-key') {
    await tap(page, 'Where a key lies');
    await page.getByLabel('The key on').selectOption('11,8');
    await page.getByLabel('Cell', { exact: true }).fill('12,8');
    await tap(page, 'Correct');
    await sees(page, 'now lies on 12,8');
    await tap(page, 'Menu', 'Correct');
  }
  await tap(page, 'Who has won');
  await page.getByLabel('Winner').selectOption('Red');
  await page.getByLabel('With, if').selectOption('Green');
  await tap(page, 'End the game');
  expect((await server.state()).state.winners).toEqual(['Red', 'Green']);
});

test('Every die and Read aloud are off until chosen, and the device remembers them', async () => {
  const server = await startServer(workspace(), 'gtk --players Ada,Ben --rule start=corners --port 0');
  const page = await open(server.url);
  const listen = () =>
    page.evaluate(() => {
      globalThis.said = [];
      speechSynthesis.speak = ({ text }) => globalThis.said.push(text);
    });
  await listen();
  await tap(page, 'No match', 'End turn', 'Every die', 'Menu', 'Table', page.getByLabel('Read aloud'), 'Close');
  expect(await page.evaluate(() => globalThis.said)).toEqual(['Results will be read aloud.']);
  await page.reload();
  await listen();
  await face(page, 4, 4).waitFor();
  await tap(page, ...'44126');
  expect(await page.evaluate(() => globalThis.said)).toEqual([
    expect.stringMatching(/^Ben rolls a pair of 4s.* Ben has 4 steps$/),
  ]);
  expect(await logOf(server)).toEqual(['roll x x x x x', 'end', 'roll 4 4 1 2 6']);
});
