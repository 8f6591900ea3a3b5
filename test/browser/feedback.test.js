import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { audit, devices, sees, tap } from '../support/browser.js';
import { jsonLines, startServer, workspace } from '../support/command.js';

const open = devices();

test('the tuned edition is played, and answers reach its save though another phone starts the rematch', async () => {
  const space = workspace();
  const server = await startServer(space, 'ub --port 0');
  const page = await open(server.url);
  await tap(page, 'Tuned edition');
  await sees(page, 'tried by bots and not by people');
  await audit(page, 'edition');
  await tap(page, 'Start the game');
  for (const line of ['set Blue space 15', '46 124 566']) await server.send(line);
  await sees(page, 'Blue wins');
  await audit(page, 'won');
  await tap(page, 'How was it?', 'Keep my answers');
  await sees(page, 'Answer at least one question');
  await tap(page, page.getByRole('group', { name: /^How much fun/ }).getByRole('button', { name: '4' }));
  await page.getByLabel('The best moment').fill('the "last" roll');
  await audit(page, 'feedback');
  await tap(await open(server.url), 'Rematch');
  await tap(page, 'Keep my answers');
  await sees(page, 'Thank you');
  await audit(page, 'thanks');
  const saves = readdirSync(space.path('home/saves')).filter((name) => name.endsWith('.jsonl'));
  const [played, rematch] = saves
    .map((name) => jsonLines(space.read(`home/saves/${name}`)))
    .sort((a, b) => b.length - a.length);
  expect(played.at(-1).answers).toEqual({ fun: 4, best: 'the "last" roll' });
  expect([played[0].edition, rematch[0].edition, rematch.length]).toEqual(['tuned', 'tuned', 1]);
});
