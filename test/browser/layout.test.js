import { expect, test } from 'vitest';
import { button, devices, PHONE, sees, tap } from '../support/browser.js';
import { startServer, workspace } from '../support/command.js';

const open = devices();
const SCREENS = [PHONE, { width: 640, height: 360 }, { width: 768, height: 1024 }, { width: 1366, height: 650 }];
const NAMES = [
  'Alexandria Smith',
  'Alexandria Jones',
  'Bartholomew',
  'Bo',
  'Maximiliana',
  'Zoë',
  'Christopher',
  'Christine',
];

/** Whatever matters and is cut off, covered or off the screen. It runs in the page. */
function outOfView() {
  const parts = document.querySelectorAll('header button, .players button, .story, .dock h2, .dock button, .notice');
  return [...parts]
    .filter((part) => part.checkVisibility())
    .filter((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const shows = (y) => part.contains(document.elementFromPoint((left + right) / 2, y));
      const isCut = [part, ...part.querySelectorAll('.figures')].some(
        (box) => box.scrollHeight > box.clientHeight + 3 || box.scrollWidth > box.clientWidth + 1,
      );
      return left < 0 || right > innerWidth || isCut || !shows(top + 2) || !shows(bottom - 2);
    })
    .map((part) => part.textContent || part.ariaLabel);
}

async function expectAllInView(page) {
  for (const screen of [...SCREENS, PHONE]) {
    await page.setViewportSize(screen);
    expect(await page.evaluate(outOfView), `${screen.width}×${screen.height}`).toEqual([]);
  }
}

test('eight players and the longest round’s end are in view on every screen', async () => {
  const space = workspace();
  const server = await startServer(space, ['ub', '--players', NAMES.join(), '--rule', 'losers=back', '--port', '0']);
  const page = await open(server.url);

  for (const dice of ['46', '111', '333', '135', '112', '114', '125', '355']) await server.send(dice);
  await sees(page, 'Christine rolls for 24');
  await expectAllInView(page);
  await server.send('665');
  await sees(page, 'wins the round');
  await expectAllInView(page);
  await server.send(`46${' 112'.repeat(8)}`);
  await server.send('set 1 space 12');
  await button(page, /^Blackjack/).waitFor();
  await expectAllInView(page);
  await server.stop();
  await sees(page, 'Connection lost');
  await expectAllInView(page);
});

test('six players, five victims and a picked cell are in view on every screen', async () => {
  const server = await startServer(workspace(), [
    'gtk',
    '--players',
    NAMES.slice(0, 6).join(),
    '--rule',
    'start=corners',
    '--port',
    '0',
  ]);
  for (const line of [...Array(5).fill(['66666', 'move key', 'e']).flat(), '66666', 'p3']) await server.send(line);
  const page = await open(server.url);
  await tap(page, /^Bo (now|stays)/);
  await expectAllInView(page);
  await tap(page, /go on/, page.locator('.spot').nth(3), 'Advance');
  await button(page, /^Move to/).waitFor();
  await tap(page, 'Push back', 'P3');
  await sees(page, 'P3 is in the discard pile');
  await expectAllInView(page);

  const height = async () => (await page.getByRole('region', { name: 'Board' }).boundingBox()).height;
  const before = await height();
  await tap(page, 'Enlarge the board');
  expect(await height()).toBeGreaterThan(before + 150);
  await expectAllInView(page);
});
