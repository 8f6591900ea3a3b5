import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { downloaded, openSaves, writeApp } from '../support/app.js';
import { audit, button, devices, sees, tap } from '../support/browser.js';
import { jsonLines, startServer, workspace } from '../support/command.js';

const open = devices();

test('the balanced edition is played, and answers reach its save though another phone starts the rematch', async () => {
  const space = workspace();
  const server = await startServer(space, 'ub --port 0');
  const page = await open(server.url);
  await page.getByLabel('Spaces on the track').fill('12');
  await tap(page, 'Balanced edition');
  await sees(page, 'tried by bots and not by people');
  await audit(page, 'edition');
  await tap(page, 'Start the game');
  for (const line of ['set Blue space 11', '46 124 566']) await server.send(line);
  await sees(page, 'Blue wins');
  await audit(page, 'won');
  await tap(page, 'How was it?', 'Keep my answers');
  await sees(page, 'Answer at least one question');
  await tap(page, page.getByRole('group', { name: /^How much fun/ }).getByRole('button', { name: '4' }));
  await page.getByLabel('The best moment').fill('the "last" roll');
  await audit(page, 'feedback');
  await tap(await open(server.url), 'Rematch', 'Start the rematch');
  await sees(page, 'A rematch has started. UpperBound, which Blue won, is saved');
  await tap(page, 'Keep my answers');
  await sees(page, 'Thank you');
  await audit(page, 'thanks');
  await server.send('46');
  const late = await open(server.url);
  await tap(late, 'Menu', 'How was it?');
  await button(late, /^The last game/).waitFor();
  await audit(late, 'feedback-late');
  await tap(late, button(late, '2').first(), 'Keep my answers');
  await sees(late, 'Thank you');
  const saves = readdirSync(space.path('home/saves')).filter((name) => name.endsWith('.jsonl'));
  const [played, rematch] = saves
    .map((name) => jsonLines(space.read(`home/saves/${name}`)))
    .sort((a, b) => b.length - a.length);
  expect(played.slice(-2).map(({ answers }) => answers)).toEqual([{ fun: 4, best: 'the "last" roll' }, { fun: 2 }]);
  expect(played[0].rules.spaces).toBe(12);
  expect([played[0].edition, rematch[0].edition, rematch.length]).toEqual(['balanced', 'balanced', 2]);
});

test('in the app, answers given after a rematch and a reload reach the game that was played', async () => {
  const space = workspace();
  space.answers('referee ub --players Ada,Ben --save won.jsonl', ['set Ben space 15', '46 124 566']);
  const page = await open(writeApp(space));
  await openSaves(page, space.path('won.jsonl'));
  await sees(page, 'Ben wins');
  await tap(page, 'Rematch', 'Start the rematch');
  await page.reload();
  await tap(page, 'Menu', 'How was it?');
  await sees(page, 'The last game: UpperBound, which Ben won');
  await tap(page, button(page, '5').first(), 'Keep my answers');
  await sees(page, 'Thank you');
  await page.reload();
  await tap(page, 'Menu', 'Games', 'Download, rename or delete won');
  expect(jsonLines(space.read(await downloaded(page, space))).at(-1).answers).toEqual({ fun: 5 });
});

test('No board and Open hands are in plain sight, and are what the game starts with', async () => {
  const space = workspace();
  const server = await startServer(space, 'gtk --port 0 --save game.jsonl');
  const page = await open(server.url);
  await tap(page, page.getByLabel('No board'), 'Open hands');
  await audit(page, 'table-options');
  await tap(page, 'Start the game');
  expect(jsonLines(space.read('game.jsonl'))[0]).toMatchObject({ board: false, hands: 'open' });
});
