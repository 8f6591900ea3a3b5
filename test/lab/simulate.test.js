import { once } from 'node:events';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { sum } from '../../src/core/lists.ts';
import { sightOf } from '../../src/games/get-the-key/study/sight.ts';
import { workspace } from '../support/command.js';
import { sitAtCorners } from '../support/table.js';

const json = (args, space = workspace()) => JSON.parse(space.run(`${args} --json`).stdout);

test.each(['gtk', 'ub'])('in %s one seed gives one result on any number of workers', (game) => {
  const run = (more) => workspace().run(`simulate ${game} --players 3 --games 1500 --json ${more}`).stdout;
  const alone = run('--seed 7 --workers 1');
  expect(JSON.parse(alone)).toMatchObject({ games: 1500, finished: 1500, winsBySeat: { length: 3 } });
  expect(run('--seed 7 --workers 3')).toBe(alone);
  expect(JSON.parse(run('--seed 8 --workers 1')).winsBySeat).not.toEqual(JSON.parse(alone).winsBySeat);
});

test.each(['gtk --rule start=corners --rule two-pairs=higher', 'ub'])('simulated dice match the odds in %s', (game) => {
  const odds = json(`odds ${game}`);
  const { dice } = json(`simulate ${game} --games 2000`);
  expect(Object.keys(dice)).toHaveLength(2);
  for (const [name, rolled] of Object.entries(dice)) {
    const [rolls, outcomes] = [rolled, odds[name]].map((counts) => sum(Object.values(counts)));
    expect(Object.keys(rolled)).toEqual(Object.keys(odds[name]));
    for (const [value, ways] of Object.entries(odds[name])) {
      const expected = (rolls * ways) / outcomes;
      expect(Math.abs(rolled[value] - expected), `${name} ${value}`).toBeLessThan(4 * Math.sqrt(expected));
    }
  }
});

test.each([
  ['racer,random', 0],
  ['random,racer', 1],
])('with the bots %s, racer wins clearly', (bots, seat) => {
  expect(json(`simulate gtk --bots ${bots} --games 500`).winsBySeat[seat]).toBeGreaterThan(475);
});

test('a bot sees its own hand and no other', () => {
  const { table } = sitAtCorners('a1 a2 a3|p7 p8 p9', { hands: 'open' });
  expect(JSON.stringify(sightOf(table.history.state, 0)).match(/[APS]\d+/g)).toEqual(['A1', 'A2', 'A3']);
});

test('unfinished games are counted, never dropped', () => {
  const result = json('simulate ub --games 400 --max-rounds 50');
  expect(result.finished).toBeGreaterThan(0);
  expect(result.measures.unfinished.count).toBe(400 - result.finished);
  expect(result.rounds.p95).toBeLessThanOrEqual(50);
  expect(result.findings.join()).toContain('unfinished after 50 rounds');
  expect(json('simulate ub --games 30 --rule losers=back')).toMatchObject({ finished: 0, rounds: { mean: null } });
});

test('variants and player counts are set side by side, and the known weakness is found', () => {
  const { runs, findings } = json('simulate gtk --compare start=free,corners --players 2-3 --games 1000');
  expect(runs.map(({ rules, players }) => `${players} ${rules.start}`)).toEqual([
    '2 free',
    '2 corners',
    '3 free',
    '3 corners',
  ]);
  const [free, corners] = runs;
  expect(corners.rounds.mean).toBeGreaterThan(2 * free.rounds.mean);
  expect(Object.keys(free.breakdowns.winsByStartColumn)).toEqual(['11']);
  expect(free.measures.pushesMovingNobody.rate).toBe(1);
  expect(findings[0]).toContain(`${corners.rounds.mean.toFixed(1)} rounds on average with start=corners`);
});

test.each(['gtk', 'ub'])('--save-game writes the very game of %s that was counted', (game) => {
  const space = workspace();
  const { rounds, winsBySeat } = json(`simulate ${game} --games 1 --seed 5 --save-game 1 one.jsonl`, space);
  const [{ state }] = space.answers('resume one.jsonl', ['status']);
  expect(state).toMatchObject({ phase: 'over', round: rounds.mean });
  expect(state.players.map(({ name }) => Number(state.winners.includes(name)))).toEqual(winsBySeat);
});

test('files are written even when nobody reads the output', async () => {
  const space = workspace();
  const { child } = space.start('simulate ub --games 50 --report out.pdf');
  child.stdout.destroy();
  await once(child, 'exit');
  expect(space.read('out.pdf')).toMatch(/^%PDF/);
});

test('--csv has the same figures, and no cell that a spreadsheet would run', () => {
  const space = workspace({ 'd.yaml': 'game: ub\ntitle: \'=HYPERLINK("x"), 1\'' });
  const { winsBySeat } = json('simulate --design d.yaml --games 200 --csv out.csv', space);
  const rows = parse(space.read('out.csv'), { bom: true, columns: true });
  expect(rows.filter(({ figure }) => figure === 'winsBySeat').map(({ count }) => Number(count))).toEqual(winsBySeat);
  expect(rows[0].title).toBe('\'=HYPERLINK("x"), 1');
  expect(space.run('simulate --design d.yaml --csv d.yaml').status).toBe(2);
});
