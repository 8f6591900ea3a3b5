import { expect, test } from 'vitest';
import { Problem } from '../../src/core/problem.ts';
import { onThread } from '../../src/node/threads/threads.ts';
import { workspace } from '../support/command.js';

test('a problem on another thread arrives as a problem', async () => {
  const { answer, stop } = onThread('simulate', { gameId: 'chess' });
  const error = await answer.catch((thrown) => thrown);
  await stop();
  expect(error).toBeInstanceOf(Problem);
  expect(error.message).toContain('chess');
});

test('a thread that ends without answering leaves nobody waiting', async () => {
  const { answer, stop } = onThread('simulate', { gameId: 'chess' });
  await stop();
  await expect(answer).rejects.toThrow();
});

test.each(['get-the-key', 'upperbound'])('a mistake in the kit of %s alone ends a print of both', (game) => {
  const space = workspace({ [`mine/${game}/rules.hbs`]: '{{nothing}}' });
  const { status, stderr } = space.runProcess('print --only rules --templates mine');
  expect(stderr).toMatch(/^The template .*rules\.hbs has a mistake on line 1/m);
  expect(status).toBe(1);
});
