import { expect, test } from 'vitest';
import { demandRules } from '../../src/core/design/rules.ts';
import { findEntry } from '../../src/games/index.ts';
import { roundsFor } from '../../src/games/stopwatch.ts';
import { planKits } from '../../src/node/commands/run/print-plans.ts';
import { workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

async function printed(space, flags, part = 'rules') {
  const { stdout, stderr } = space.run(`print ${flags} --only ${part} --out out`);
  expect(stderr).toBe('');
  return (await readPdf(space.read(/out\S+\.pdf/.exec(stdout)[0], null))).text.replace(/\s+/g, ' ');
}

const GUST = 'game: ub\nedition: tuned\nhouse-rules:\n  - { name: Gust, at: 4, does: steps 9 }\n';

test.each([
  ['gtk', 4],
  ['gtk --rule start=corners', 4],
  ['--design gust.yaml', 3],
])('the sheet of %s agrees with simulate at the pace that it states', async (flags, players) => {
  const space = workspace({ 'gust.yaml': GUST });
  const text = await printed(space, `${flags} --players ${players}`);
  const [, minutes, pace] = new RegExp(`About (\\d+) minutes with ${players} players, at (\\d+) seconds`).exec(text);
  const { stdout } = space.run(`simulate ${flags} --players ${players} --pace ${pace} --games 200 --seed 9 --json`);
  const figures = JSON.parse(stdout);
  const { median } = (figures.runs?.[0] ?? figures).minutes;
  expect(Math.abs(Math.log(minutes / median))).toBeLessThan(Math.log(1.25));
});

test("the box gives the sheet's time, and a template that knows only the two ends still prints", async () => {
  const space = workspace({
    'old/get-the-key/rules.hbs': '# {{title}}\n\nFrom {{minutes.least}} to {{minutes.most}}. game-icons.net\n',
  });
  expect(await printed(space, 'gtk', 'box')).toContain('About 3 to 6 minutes, at 30 seconds a turn');
  expect(await printed(space, 'gtk --templates old')).toContain('From 3 to 6.');
});

test('a game that bots seldom finish says so', async () => {
  const space = workspace();
  expect(await printed(space, 'ub --rule losers=back --players 5')).toContain('Bots seldom finish in 3 hours');
  expect(await printed(space, 'ub --rule losers=back --rule spaces=12')).toMatch(
    /From \d+ minutes.*seldom finish with 8/,
  );
});

test('bots play only for a sheet or a box, and never for an edition or for new wording', async () => {
  const { game, study } = findEntry('gtk').value;
  let plays = 0;
  const rounds = roundsFor(game, () => {
    plays++;
    return study();
  });
  const timed = (design) => rounds(demandRules(game, design), [2, 6], 360);
  await timed({ edition: 'tuned', title: 'Mine', version: '2' });
  expect(plays).toBe(0);
  const rules = { start: 'corners', 'least-steps': 3 };
  expect(await timed({ rules })).toEqual(await timed({ rules, title: 'Mine' }));
  expect(plays).toBe(1);
  const { plans } = await planKits(['gtk'], { only: ['cards', 'board'] }, () => {});
  expect(plans[0].request.time).toBeUndefined();
});

test('--since reprints for a new time only when it has really moved', async () => {
  // A box shows neither of these rules, so only the time can change it.
  const space = workspace({ 'old.yaml': 'game: gtk\nrules: { start: corners }\n' });
  const [old, near] = ['gtk --rule start=corners', 'gtk --rule start=corners --rule least-steps=2'];
  expect(await printed(space, near, 'box')).not.toBe(await printed(space, old, 'box'));
  expect(space.run(`print ${near} --since old.yaml --only box`).stdout).toContain('Nothing has changed');
  expect(space.run('print gtk --since old.yaml --only box').stdout).toContain('Replace the box');
});
