import { expect, test } from 'vitest';
import { audit, button, devices, sees, tap } from '../support/browser.js';
import { startServer, workspace } from '../support/command.js';

const open = devices();

test('a phone keeps its seat through a reload and a restart, and is told when it is freed', async () => {
  const space = workspace();
  const first = await startServer(
    space,
    'gtk --players Ada,Ben --hands dealt --rule start=corners --rule start-energy=20 --seed 1 --port 0',
  );
  const card = (await first.send('hand Ada')).hand.find((one) => one.startsWith('A'));
  const phone = await open(first.url);
  const inHand = () => phone.locator(`[data-sends="play ${card}"]`).first().waitFor({ state: 'attached' });
  await tap(phone, button(phone, /^Ada$/));
  await first.send('xxxxx');
  await inHand();
  expect((await first.send('hand Ada')).ok).toBe(false);
  await first.stop('SIGKILL');
  const second = await startServer(space, '--resume');
  await phone.evaluate(() => sessionStorage.clear());
  await phone.reload();
  await inHand();
  await second.call('/api/seat', { method: 'DELETE', body: JSON.stringify({ player: 'Ada' }) });
  await sees(phone, /seat has been freed/);
  expect(await phone.locator(`[data-sends="play ${card}"]`).count()).toBe(0);
  await tap(phone, 'Menu', 'Games', /^Rematch/);
  await audit(phone, 'rematch');
  await tap(phone, 'Start the rematch');
  await sees(phone, 'A rematch has started');
});
