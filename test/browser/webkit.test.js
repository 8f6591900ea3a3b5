import { expect, test } from 'vitest';
import { startServer, workspace } from '../support/command.js';
import { openInWebKit } from '../support/webkit.js';

test('a whole game of Get The Key in WebKit', async () => {
  const server = await startServer(workspace(), 'gtk --players Ada,Ben --rule start=corners --port 0');
  const { tap, sees } = await openInWebKit(server.url);
  await tap('Four alike', ...'66');
  await sees('Ada has 6 steps');
  await tap('Towards key', 'Two pairs', ...'126', 'Push back', 'P2');
  await sees('Shield?');
  await tap('AdaAda now', 'S2', 'Towards key', 'Three alike', ...'66', 'Towards key', 'A8', 'Towards home');
  await sees('Ada wins!');
  await tap('Menu');
  await sees('Ada shields with S2');
  await tap('Games');
  await sees('New game');
  expect((await server.state()).state.winners).toEqual(['Ada']);
});
