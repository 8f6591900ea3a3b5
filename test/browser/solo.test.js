import { expect, test } from 'vitest';
import { writeApp } from '../support/app.js';
import { audit, button, devices, face, logOf, middleOf, pass, sees, tap, tapAt, tapTwice } from '../support/browser.js';
import { startServer, workspace } from '../support/command.js';

const open = devices();
const CORNERS = '--rule start=corners';
/** Longer than any beat of a telling. */
const BEAT_MS = 7000;
/** Too late to be taken for a double tap. */
const LATE_MS = 700;

const cardsOn = (page) => page.locator('.keys .card > b').allInnerTexts();
const heading = (page, text) => page.locator('.prompt h2', { hasText: text }).waitFor();
const lesson = (page) => page.getByRole('region', { name: 'Guide' });

async function table(flags, files = {}) {
  const space = workspace();
  for (const [name, text] of Object.entries(files)) space.write(name, text);
  const server = await startServer(space, `${flags} --port 0`);
  return { server, page: await open(server.url) };
}

/** A telling goes by the page's clock. This tap is no double one, and comes before the shortest beat is over. */
async function skip(page) {
  await tapAt(page, await middleOf(button(page, 'Skip')), LATE_MS - 40);
}

/** A game in which every hand is full of one-point pushes and shields. */
const DUEL = {
  'duel.yaml': 'game: gtk\ndeck: deck.csv\nrules: { start: corners, start-energy: 9, hand-size: 5, least-steps: 3 }\n',
  'deck.csv': 'type,value,count\npush,1,8\nshield,1,8\n',
};

test('Play against bots reaches a roll in three taps, and the guide explains each rule once', async () => {
  const page = await open(writeApp(workspace()), { offline: true });
  await tap(page, /^Play against bots/);
  await button(page, /^Get The Key/).waitFor();
  await audit(page, 'solo-start');
  await tap(page, /^Get The Key/);
  await sees(page, 'How to win');
  await audit(page, 'solo-guide');
  await tap(page, 'Roll');
  await page.locator('.story .throw .pips').nth(4).waitFor();
  await page.locator('.keys .card').first().waitFor();
  expect(await button(page, /^Show /).count()).toBe(0);
  await lesson(page).getByText('Energy.', { exact: true }).waitFor();
  await tap(page, 'Next');
  await page.reload();
  await lesson(page).getByText('Free steps.', { exact: true }).waitFor();
  await audit(page, 'solo-hand');
  await tap(page, 'End guide', 'Dismiss');
  expect(await lesson(page).count()).toBe(0);
  await tap(page, 'Menu', 'Table', page.getByLabel('Explain each rule'), 'Close');
  await sees(page, 'How to win');
});

test('Roll mixes with real dice, and a second tap on it, quick or late, changes nothing', async () => {
  const { server, page } = await table(`gtk --players Ada,Ben ${CORNERS} --seed 1`);
  await tapTwice(page, 'Roll', 90);
  const [rolled] = await (await server.call('/api/log')).json();
  await page.getByRole('img', { name: rolled.dice[0].join(' ') }).waitFor();
  await server.send('end');
  await heading(page, 'Ben to roll');
  await tap(page, 'No match', 'End turn');
  await tapTwice(page, 'Roll', LATE_MS);
  expect(await logOf(server)).toEqual(['roll', 'end', 'roll x x x x x', 'end', 'roll']);
});

test('the referee rolls for turn order', async () => {
  const { server, page } = await table(`gtk --players Ada,Ben ${CORNERS} --seed 1`);
  await tap(page, 'Roll for turn order first?', 'Roll for everybody');
  await sees(page, 'The turn order is');
  expect(await logOf(server)).toEqual(['order']);
});

test('a round of UpperBound is one tap, with every die shown', async () => {
  const { server, page } = await table('ub --players 4 --seed 1');
  await tapTwice(page, /^Roll/, 90);
  expect(await logOf(server)).toEqual(['round']);
  expect(await page.locator('.story .pips').count()).toBe(14);
  await audit(page, 'round');
});

test('after the referee’s roll a player keeps it or rerolls a die', async () => {
  const { server, page } = await table('ub --players Ada,Ben --rule reroll=one --seed 1');
  await tap(page, /^Roll/);
  await audit(page, 'reroll');
  await tap(page, button(page, /^Reroll the/).first());
  await sees(page, 'Ada ends with');
  await tap(page, /^Roll/, /^Keep/);
  expect((await logOf(server)).map((line) => line.split(' ')[0])).toEqual(['round', 'reroll', 'die', 'round', 'keep']);
});

test('bots’ turns are told a beat at a time, with the pawns, and can be skipped', async () => {
  const { server, page } = await table(`gtk --players Ada --bots racer,racer ${CORNERS} --rule least-steps=3 --seed 1`);
  const tile = (name) => button(page, new RegExp(`^${name}:`));
  await tap(page, 'Use real dice', 'No match');
  await tapTwice(page, /^Towards key/, 90);
  const { players } = (await server.state()).state;
  await heading(page, 'Ada plays');
  await pass(page, BEAT_MS);
  await heading(page, 'Racer plays');
  expect(await tile('Racer').innerText()).toContain('21,13');
  await page.getByRole('img', { name: /Racer is on 21,13/ }).waitFor();
  await audit(page, 'telling');
  await skip(page);
  await sees(page, new RegExp(`On a real board, move .*Racer to ${players[1].cell} and Racer 2 to ${players[2].cell}`));
  expect(await tile('Racer').innerText()).toContain(String(players[1].cell));
  await face(page, 1).waitFor();
});

test('after a bot’s push a person shields or passes, with a hint', async () => {
  const { server, page } = await table('gtk --design duel.yaml --players Ada --bots basher --seed 1', DUEL);
  await tap(page, 'Roll', /^Towards key/);
  await skip(page);
  await heading(page, 'Basher pushes Ada back 1');
  const before = await logOf(server);
  await tap(page, 'Hint');
  await page.locator('.hinted').waitFor();
  await audit(page, 'pushed');
  expect(await logOf(server)).toEqual(before);
  await tap(page, /^S1/);
  await skip(page);
  await tap(page, /^Pass/);
  expect((await logOf(server)).slice(before.length).filter((line) => line.includes('Ada'))).toEqual([
    'shield Ada S1',
    'pass Ada',
  ]);
});

test('on a phone that is passed round, a hand is covered until asked for, and again when the turn passes', async () => {
  const { server, page } = await table('gtk --design duel.yaml --players Ada,Ben --hands dealt --seed 1', DUEL);
  await tap(page, /^Everybody’s/, 'No match');
  await audit(page, 'covered');
  expect(await cardsOn(page)).toEqual([]);
  await tap(page, 'Show Ada’s cards', /^P1/, /^Ben (now|stays)/);
  await sees(page, 'for Ben’s eyes only');
  await tap(page, 'Show Ben’s cards', /^S1/);
  await sees(page, 'for Ada’s eyes only');
  await tap(page, 'Show Ada’s cards', 'Cover', 'Show Ada’s cards', /^Towards key/, 'No match');
  await sees(page, 'for Ben’s eyes only');
  await tap(page, /^Towards key/, 'No match');
  await sees(page, 'for Ada’s eyes only');
  expect(await cardsOn(page)).toEqual([]);
  expect(await logOf(server)).toEqual(expect.arrayContaining(['play P1', 'shield Ben S1']));
});

test('each phone takes a seat and sees that hand alone, and a lost one’s seat is freed or given to a bot', async () => {
  const { server, page: ada } = await table(`gtk --players Ada,Ben --hands dealt ${CORNERS} --seed 1`);
  const hands = [(await server.send('hand Ada')).hand, (await server.send('hand Ben')).hand];
  const ben = await open(server.url);
  await tap(ada, 'Ada');
  await button(ben, /^Ada.*taken/).waitFor();
  await audit(ben, 'whose-phone');
  await tap(ben, 'Ben');
  await tap(ada, 'No match');
  await ben.reload();
  await heading(ben, 'Ada has no steps');
  expect([await cardsOn(ada), await cardsOn(ben)]).toEqual(hands);
  expect(await button(ben, /^(End turn|Show)/).count()).toBe(0);
  await tap(ada, /^Ben:/);
  await audit(ada, 'held-seat');
  await tap(ada, /^Free this seat/);
  await sees(ben, "Ben's seat has been freed");
  await heading(ben, 'Whose phone is this?');
  await tap(ada, /^Ben:/, /^Let a bot play/, /^Ben:.*played by a bot/);
  expect((await server.state()).state.players[1].bot).toBe('racer');
  await tap(ada, /^Take over from the bot/);
  expect((await server.state()).state.players[1].bot).toBe(null);
});

test('seated players of UpperBound enter their own dice at the same time', async () => {
  const { server, page: ada } = await table('ub --players Ada,Ben,Cy');
  const cy = await open(server.url);
  await tap(ada, /^Ada:/, /^Take this seat/);
  await tap(cy, 'Menu', 'Table', 'Cy');
  await tap(ada, ...'46');
  await heading(cy, 'Cy rolls for 24');
  await tap(cy, ...'12');
  await tap(ada, ...'114');
  await sees(cy, 'Ada rolls 1 1 4');
  await tapAt(cy, await middleOf(face(cy, 5)), 100);
  await heading(cy, 'Ben rolls for 24');
  await tap(cy, ...'663');
  expect(await logOf(server)).toEqual(['target 4 6', 'roll Ada 1 1 4', 'roll Cy 1 2 5', 'roll Ben 6 6 3']);
});

test('the form seats bots, deals for them, and goes back to hidden hands without them', async () => {
  const { server, page } = await table('gtk');
  const chosen = page.getByRole('group', { name: 'Hands' }).getByRole('button', { pressed: true });
  await page.getByRole('combobox', { name: 'Bots' }).selectOption('2');
  await page.getByRole('combobox', { name: 'Bot 2' }).selectOption('hoarder');
  expect(await chosen.innerText()).toBe('Dealt hands');
  await audit(page, 'bots-form');
  await tap(page, 'Start the game');
  expect((await server.state()).state.players.map(({ bot }) => bot)).toEqual([null, 'racer', 'hoarder']);
  await tap(page, 'Menu', 'Games');
  await page.getByRole('combobox', { name: 'Bots' }).selectOption('0');
  expect(await chosen.innerText()).toBe('Hidden hands');
});
