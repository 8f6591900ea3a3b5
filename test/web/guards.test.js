import { Hono } from 'hono';
import { expect, onTestFinished, test, vi } from 'vitest';
import { gate, RATE } from '../../src/node/server/guards.ts';

test('requests past the rate are refused for a while, and strangers can’t use up the table’s share', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => vi.useRealTimers());
  const app = new Hono()
    .use(
      gate(
        () => ['secret'],
        () => false,
      ),
    )
    .get('/api/state', (context) => context.text('ok'));
  const status = async (token) =>
    (await app.request('/api/state', { headers: { Authorization: `Bearer ${token}` } })).status;
  for (const [token, usual] of [
    ['guess', 401],
    ['secret', 200],
  ]) {
    for (let sent = 0; sent < RATE.burst; sent++) expect(await status(token)).toBe(usual);
    expect(await status(token)).toBe(429);
  }
  vi.advanceTimersByTime(1000);
  expect(await status('secret')).toBe(200);
});
