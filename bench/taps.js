// How soon the app answers a finger: through a whole game of four racer bots' moves (game.txt), and in new games.
import { readFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { button, enterWith } from '../test/support/controls.js';
import { report } from './measure.js';
import { BETWEEN_TAPS_MS, FILE, makeApps, RELEASED_FILE, row, SLOWDOWN, slowPhone } from './phone.js';
import { RELEASE } from './release.js';

const STARTS = Number(process.argv[2] ?? 7);
const LINES = readFileSync(new URL('game.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');
/** How long a quick finger is down. A tap is timed from when it lifts. */
const DOWN_MS = 70;
/** The release takes other taps for a turn, and plays these over and over. */
const RELEASES_TURNS = [1, 2, 3].flatMap((card) => [...'44225', 'Advance', `A${card}`, /^Towards key/, 'End turn']);

/** Playwright's own tap runs scripts in the page meanwhile, which would be timed too. */
function finger(session) {
  return async (page, ...targets) => {
    for (const target of targets) {
      const control = target.tap ? target : button(page, target).first();
      await control.scrollIntoViewIfNeeded();
      const { x, y, width, height } = await control.boundingBox();
      await pause(BETWEEN_TAPS_MS / 2);
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
      await pause(DOWN_MS);
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await pause(BETWEEN_TAPS_MS / 2);
      await page.evaluate(() => Promise.all(window.taps));
    }
  };
}

async function timeGame(name, file, play = () => {}) {
  const { context, page, session } = await slowPhone(name);
  const tap = finger(session);
  await page.goto(pathToFileURL(file).href);
  await tap(page, /^Get The Key/);
  await page.getByRole('combobox', { name: 'Players', exact: true }).selectOption('4');
  for (const [seat, player] of ['Red', 'Blue', 'Green', 'Yellow'].entries())
    await page.getByLabel(`Name of player ${seat + 1}`).pressSequentially(player);
  await page.getByLabel(/start/i).first().selectOption('corners');
  await tap(page, 'Start the game');
  await page.locator('.board image[href^="blob:"]').waitFor();
  const start = await page.evaluate(() => window.taps.splice(0).at(-1));
  await play(page, tap);
  const taps = await page.evaluate(() => Promise.all(window.taps));
  await context.close();
  return { start, taps };
}

async function playWhole(page, tap) {
  const enter = enterWith(tap);
  for (const line of LINES) await enter(page, line);
  await page.getByRole('heading', { name: /wins!/ }).waitFor();
}

makeApps();
const runs = [await timeGame('game', FILE, playWhole)];
const released = [await timeGame('released', RELEASED_FILE, (page, tap) => tap(page, ...RELEASES_TURNS))];
for (let run = 1; run < STARTS; run++) {
  runs.push(await timeGame(`start-${run}`, FILE));
  released.push(await timeGame(`released-start-${run}`, RELEASED_FILE));
}
report(`Taps in the app, with the CPU slowed ${SLOWDOWN}×`, {
  tap: row(runs, 'taps', 100),
  [`tap in ${RELEASE}`]: row(released, 'taps', 100),
  'a new game, on the screen': row(runs, 'start', 200),
  [`a new game in ${RELEASE}`]: row(released, 'start', 200),
});
