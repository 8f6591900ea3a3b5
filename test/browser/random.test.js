import { expect, test } from 'vitest';
import { devices, pass, tapAt } from '../support/browser.js';
import { jsonLines, startServer, workspace } from '../support/command.js';
import { buttonsOf, roomAt, seeded } from '../support/room.js';

const open = devices();
const BURSTS = 60;
const RESTARTS = [16, 34];

/** Notes what each finger saw as it came down, and the last tap before each entry first left. It runs in the page. */
function watch() {
  const [taps, senders] = [[], {}];
  Object.assign(globalThis, { taps, senders });
  addEventListener(
    'pointerdown',
    ({ target }) => {
      const control = target.closest('button');
      const label = control?.ariaLabel ?? control?.textContent.trim();
      const row = [...document.querySelectorAll('.faces')].indexOf(target.closest('.faces'));
      if (control)
        taps.push({ label, row, sends: control.dataset.sends, prompt: document.querySelector('.dock h2').textContent });
    },
    true,
  );
  const send = fetch;
  globalThis.fetch = (address, options) => {
    if (address === '/api/command') senders[JSON.parse(options.body).id] ??= taps.length - 1;
    return send(address, options);
  };
}

/** The middle of each control that a player might tap. It runs in the page. */
function targets(selector) {
  return [...document.querySelectorAll(selector)]
    .filter((control) => control.checkVisibility())
    .map((control) => control.getBoundingClientRect())
    .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
}

/** A phone whose network is `up`, `down`, or `deaf`: its taps arrive, and their answers are lost. */
async function phone(url) {
  const page = await open(url);
  await page.evaluate(watch);
  let network = 'up';
  await page.route('**/api/command', async (route) => {
    if (network === 'deaf') await route.fetch().catch(() => undefined);
    await (network === 'up' ? route.continue() : route.abort());
  });
  async function setNetwork(next) {
    network = next;
    await page.context().setOffline(next !== 'up');
  }
  return { page, setNetwork };
}

/** The row is what the tap that sent it showed, and that tap and its dice were made at the step that the row fell on. */
function expectMeant(row, screen, taps) {
  const { label, sends, prompt } = taps.at(-1);
  const about = `${row.line ?? row.type} at "${screen.prompt}", after ${JSON.stringify(taps.slice(-8))}`;
  expect(prompt, about).toBe(screen.prompt);
  const dice = row.actions?.[0].dice;
  if (row.type === 'undo') return expect(label, about).toBe('Undo');
  if (row.by === 'referee') return expect(sends, about).toBe(row.line);
  if (!dice)
    return expect(
      [row.line, `${buttonsOf(screen).find(({ line }) => line === row.line).label} anyway`],
      about,
    ).toContain(sends);
  if (dice.every((die) => die === null)) return expect(label, about).toBe('No match');
  const atThisStep = taps.slice(taps.findLastIndex((tap) => tap.prompt !== prompt) + 1);
  // Each die is a face tapped in its own row at this step, and the last is the tap that sent the roll.
  const rows = label.startsWith('Hit') ? dice.length : taps.at(-1).row + 1;
  const faces = rows === dice.length ? dice : [...new Set(dice.slice(0, -1).filter(Boolean)), dice.at(-1)];
  expect(faces, about).toHaveLength(rows);
  for (const [index, face] of faces.entries())
    expect(atThisStep, about).toContainEqual(expect.objectContaining({ row: index, label: String(face) }));
}

test.each([
  ['ub', 11, {}],
  ['gtk', 5, { start: 'corners' }],
])('in %s, three phones tap at random through outages and restarts (seed %i, or SEED)', async (game, seed, rules) => {
  const pick = seeded(Number(process.env.SEED ?? seed));
  const space = workspace();
  const flags = Object.entries(rules).map(([name, value]) => ` --rule ${name}=${value}`);
  let server = await startServer(
    space,
    `${game} --players Ada,Ben,Cy --save game.jsonl --seed 1 --port 0${flags.join('')}`,
  );
  const phones = await Promise.all([0, 1, 2].map(() => phone(server.url)));
  const pages = phones.map(({ page }) => page);

  for (let burst = 0; burst < BURSTS; burst++) {
    if (RESTARTS.includes(burst)) await server.stop('SIGKILL');
    if (RESTARTS.includes(burst - 2)) server = await startServer(space, '--resume');
    if (burst % 3 === 0) await pick(phones).setNetwork(pick(['up', 'up', 'up', 'up', 'down', 'deaf']));
    const page = pick(pages);
    const pause = pick([100, 2000, 2000, 2000]);
    await Promise.all(pages.map((each) => pass(each, pause)));
    for (let count = pick([1, 3, 5, 6]); count > 0; count--) {
      const usual =
        '.faces.next button, .dock button:not(.faces *, .others *, .prompt > :not(.roll), .rolling .actions :not(.primary), [aria-disabled="true"])';
      const spots = await page.evaluate(
        targets,
        pick([...Array(14).fill(usual), '.faces button', '.waiting button', 'header button:first-of-type']),
      );
      if (spots.length === 0) continue;
      const spot = pick(spots);
      // A slower phone aims now, and taps only after another has.
      if (pick([1, 2, 3, 4, 5, 6]) === 1) {
        const other = pick(pages.filter((each) => each !== page));
        await tapAt(other, spot, 2000);
        await tapAt(page, spot, pick([250, 1000, 2000]));
      } else await tapAt(page, spot, pick([50, 120, 250, 450, 900, 2000]));
      const isDie = await page.evaluate(() => globalThis.taps.at(-1)?.row >= 0);
      if (isDie) await tapAt(page, spot, pick([50, 90, 250, 900, 2000]));
      // A random tap may have opened a sheet.
      for (const each of pages) await each.keyboard.press('Escape');
    }
  }

  for (const { setNetwork } of phones) await setNetwork('up');
  for (const page of pages) await page.locator('.waiting').waitFor({ state: 'detached' });
  const seen = await Promise.all(pages.map((page) => page.evaluate(() => [globalThis.taps, globalThis.senders])));
  const rows = jsonLines(space.read('game.jsonl')).filter(({ id }) => id);
  const { room, play } = roomAt(game, '', { rules, seed: 1 });
  const used = new Set();
  for (const row of rows) {
    const sender = seen.findIndex(([, senders]) => row.id in senders);
    const [taps, { [row.id]: tap }] = seen[sender];
    expectMeant(row, room.snapshot().table.screen, taps.slice(0, tap + 1));
    used.add(`${sender} ${tap}`);
    play(row.line ?? row.type);
  }
  expect(used.size).toBe(rows.length);
  expect(rows.length).toBeGreaterThan(8);

  const { state, screen } = room.snapshot().table;
  const standings = state.players.map(
    ({ name }, seat) => `${name}: ${screen.standings[seat].map(({ words }) => words).join(', ')}`,
  );
  const { latest } = (await (await server.call('/api/snapshot')).json()).table;
  for (const page of pages) {
    // The referee's dice are shown as pictures, in place of their numbers.
    const plain = (story) => (rows.at(-1).by ? story.replace(/[\d\s]/g, '') : story);
    const shown = async () => [
      ...(await page.locator('.players .unseen').allTextContents()),
      plain(await page.locator('.story').textContent()),
    ];
    await expect.poll(shown, { timeout: 20_000 }).toEqual([...standings, plain(latest.join(' '))]);
  }
});
