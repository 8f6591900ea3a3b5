import { expect, test } from 'vitest';
import { audit, devices, face, logOf, pass, sees, tap, tapQuickly } from '../support/browser.js';
import { startServer, workspace } from '../support/command.js';

const open = devices();
const UB = 'ub --players Ada,Ben,Cy --port 0';

test('a roll waits through a long outage, a note and a reload, and is saved once', async () => {
  const server = await startServer(workspace(), UB);
  await server.send('46');
  const page = await open(server.url);
  await tap(page, ...'11');
  await page.context().setOffline(true);
  await tap(page, '4');
  await sees(page, 'Waiting to send: Ada’s 1 1 4');
  await sees(page, 'Connection lost');
  await tap(page, ...[1, 1, 4].map((die, row) => face(page, die, row)));
  await audit(page, 'waiting');
  await server.send('note still here');
  // A second at a time, past every timeout of the connection.
  for (let second = 0; second < 20; second++) await page.clock.runFor(1000).then(() => pass(page, 1000));
  await sees(page, 'Waiting to send');
  await page.route('**/api/command', (route) => route.abort());
  await page.context().setOffline(false);
  await page.reload();
  await sees(page, 'Waiting to send: Ada’s 1 1 4');
  await page.unroute('**/api/command');
  await sees(page, 'Counted: Ada’s 1 1 4');
  expect(await logOf(server)).toEqual(['46', 'roll 1 1 4']);
  expect(await page.locator('.faces [aria-pressed="true"]').count()).toBe(0);
});

test('a waiting entry can be cancelled and mended, and one that no longer fits says so', async () => {
  const server = await startServer(workspace(), UB);
  await server.send('46');
  const page = await open(server.url);
  await page.context().setOffline(true);
  await tap(page, ...'114', 'Cancel');
  await sees(page, 'Cancelled: Ada’s 1 1 4');
  await tap(page, face(page, 2, 0), face(page, 2, 1), '6');
  await sees(page, 'Waiting to send: Ada’s 2 2 6');
  await server.send('335');
  await page.context().setOffline(false);
  await sees(page, 'Not counted: Ada’s 2 2 6');
  expect(await logOf(server)).toEqual(['46', '335']);
});

test('a tap whose answers are lost is applied once', async () => {
  const server = await startServer(workspace(), UB);
  const page = await open(server.url);
  await page.route('**/api/events', (route) => route.abort());
  await page.evaluate(() => dispatchEvent(new Event('offline')));
  let lost = 0;
  await page.route('**/api/command', async (route) => {
    const response = await route.fetch();
    await (++lost <= 3 ? route.abort() : route.fulfill({ response }));
  });
  await tapQuickly(page, '46', 250);
  await sees(page, 'Counted: Ada’s 4 6');
  expect([lost, await logOf(server)]).toEqual([4, ['target 4 6']]);
});

test('a restart keeps the game, the address, half a roll and the chance to shield', async () => {
  const space = workspace();
  let server = await startServer(space, 'gtk --players Ada,Ben --rule start=corners --port 0');
  const page = await open(server.url);
  async function restart() {
    await server.stop('SIGKILL');
    await sees(page, 'Connection lost');
    space.answers('referee ub --players 2', ['46']);
    server = await startServer(space, '--resume');
    expect(server.url).toBe(page.url());
    await page.getByText('Connection lost').waitFor({ state: 'hidden' });
  }
  await tap(page, ...'666');
  await restart();
  await tap(page, ...'66', /^Towards key/, ...'66666', 'Push back', 'P3');
  await restart();
  await tap(page, /^Ada now/, 'S1', /^Towards key/);
  await sees(page, 'Ada to roll');

  await server.stop();
  const renewed = await startServer(space, '--resume --new-token');
  expect([renewed.origin, renewed.url === server.url]).toEqual([server.origin, false]);
  await sees(page, 'Scan the code');
  await page.goto(server.origin);
  await sees(page, 'Scan the code');
  await audit(page, 'shut-out');
  expect(await page.getByRole('button').count()).toBe(0);
});

test('eight tabs of one browser all follow the table, and any can tap', async () => {
  const server = await startServer(workspace(), UB);
  const first = await open(server.url);
  const tabs = [first];
  while (tabs.length < 8) {
    tabs.push(await first.context().newPage());
    await tabs.at(-1).goto(server.url);
    await face(tabs.at(-1), 4).waitFor();
  }
  await tapQuickly(tabs[7], '46', 450);
  for (const tab of tabs) await sees(tab, 'Ada rolls for 24');
  expect(await tabs[7].getByText('Connection lost').count()).toBe(0);
});
