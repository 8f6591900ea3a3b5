import { expect, test } from 'vitest';
import { button, cell, devices, face, PHONE, sees, tap } from '../support/browser.js';
import { startServer, workspace } from '../support/command.js';
import { seeded } from '../support/room.js';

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
  const parts = document.querySelectorAll(
    'header button, .players button, .game:not(.large) .story, .dock h2, .dock button, .notice',
  );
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
  await tap(page, 'Advance', 'A1');
  await tap(page, cell(page, await page.locator('.cells option').nth(4).getAttribute('value')));
  await button(page, /^Move to .* end turn/).waitFor();
  await tap(page, 'Push back', 'P3');
  await sees(page, 'P3 is in the discard pile');
  await expectAllInView(page);

  const height = async () => (await page.getByRole('region', { name: 'Board' }).boundingBox()).height;
  const before = await height();
  await tap(page, 'Enlarge the board');
  expect(await height()).toBeGreaterThan(before + 100);
  await expectAllInView(page);
});

test('a busy round takes nothing from the board, its sums stay, and the enlarged board covers nothing', async () => {
  const server = await startServer(workspace(), 'ub --players 4 --rule losers=back --port 0');
  const page = await open(server.url);
  const box = (locator) => locator.boundingBox();
  const before = await box(page.locator('.board'));
  await server.send('46 111 333 135 665');
  await sees(page, 'The last was 24');
  await button(page, /^Green: .*sum 9/).waitFor();
  expect(await box(page.locator('.board'))).toEqual(before);
  await tap(page, 'Enlarge the board', ...'23');
  const [picture, shrink] = [
    await box(page.locator('.frame svg > image')),
    await box(button(page, 'Shrink the board')),
  ];
  expect(picture.x + picture.width).toBeLessThanOrEqual(shrink.x);
  await sees(page, 'Red rolls for 6');
});

/** Controls and words that spill out of their boxes, or lie on each other. It runs in the page. */
function spilt() {
  const parts = [
    ...document.querySelectorAll('.game button:not(.board *), .game h2, .story, .faces > span, header button'),
  ].filter((part) => part.checkVisibility({ visibilityProperty: true }));
  const boxOf = (part) => (part.closest('.keys') ?? part).getBoundingClientRect();
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const scope = (part) => part.closest('.keys') ?? part;
  const inGame = parts.filter((part) => part.closest('.game'));
  return parts
    .filter(
      (part) =>
        part.getBoundingClientRect().right > innerWidth ||
        (part.matches('button:not(.badged)') &&
          (part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 3)) ||
        (inGame.includes(part) &&
          inGame.some((other) => scope(other) !== scope(part) && meet(boxOf(other), boxOf(part)))),
    )
    .map((part) => part.textContent || part.ariaLabel);
}

test.each([
  ['gtk --rule start=corners', ['66666', 'move key', 'e', '66666', 'p3', 'win 1']],
  ['ub', ['46', '554 446 112 112', 'blackjack', 'stand', 'stand', 'winner 1']],
])('in %s with the text doubled, everything grows and nothing overlaps', async (game, lines) => {
  const server = await startServer(workspace(), [
    ...game.split(' '),
    '--players',
    'José María,José Manuel,Cy,Dee',
    '--port',
    '0',
  ]);
  const page = await open(server.url);
  const sizes = () =>
    page
      .locator('.story, .dock h2, .players .name')
      .evaluateAll((parts) => parts.map((part) => Number.parseFloat(getComputedStyle(part).fontSize)));
  await sees(page, 'Manuel');
  const cut = await page
    .locator('.players .name > :last-child')
    .evaluateAll((tails) => tails.filter((tail) => tail.scrollWidth > tail.clientWidth).length);
  expect(cut).toBe(0);
  const usual = await sizes();
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  expect((await sizes()).map((size, index) => Math.round(size / usual[index]))).toEqual(usual.map(() => 2));
  for (const line of lines) {
    const before = await page.locator('.story').textContent();
    await server.send(line);
    await expect.poll(() => page.locator('.story').textContent(), { timeout: 30_000 }).not.toBe(before);
    expect(await page.evaluate(spilt), line).toEqual([]);
  }
});

/** The boxes of the controls that match. It runs in the page. */
function boxes(selector) {
  return [...document.querySelectorAll(selector)].map((part) => ({
    ...part.getBoundingClientRect().toJSON(),
    name: part.textContent || part.ariaLabel,
  }));
}

test.each([
  ['gtk --rule start=corners --rule least-steps=2', PHONE, 'No'],
  ['gtk --rule start=corners --hands open', SCREENS[1], 'Every die'],
  ['ub --rule spaces=6', PHONE, 'No'],
])(
  'in %s, no button that changes the game comes up where a face or the main button was',
  async (game, viewport, mode) => {
    const server = await startServer(workspace(), `${game} --players 3 --port 0`);
    const page = await open(server.url, { viewport });
    const pick = seeded(9);
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const CHANGING = '.dock [data-sends], .patterns .primary';
    let met = 0;
    for (let step = 0; step < 70 && !(await button(page, 'Rematch').isVisible()); step++) {
      const isRolling = await page.locator('.dice').isVisible();
      if (mode === 'Every die' && (await page.locator('.patterns').isVisible())) await tap(page, mode);
      const rows = await page.locator('.faces:not(.blank)').count();
      for (let row = 0; row < rows - 1; row++) await tap(page, face(page, pick([...'123456']), row));
      const main = page.locator('.actions .primary[data-sends]');
      const isMain = !isRolling && (await main.isVisible()) && pick([true, true, false]);
      const were = await page.evaluate(boxes, isMain ? '.actions .primary' : '.faces button, .patterns .primary');
      if (isRolling) await tap(page, face(page, pick([...'123456']), rows - 1));
      else await tap(page, isMain ? main : pick(await page.locator('.dock [data-sends]').all()));
      const now = await page.evaluate(boxes, CHANGING);
      expect(now.filter((box) => were.some((was) => meet(box, was))).map(({ name }) => name)).toEqual([]);
      if (were.length > 0 && now.length > 0) met++;
    }
    expect(met).toBeGreaterThan(3);
  },
);
