import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { beatenCards, flaws } from '../../src/games/get-the-key/study/flaws.ts';
import { getTheKey, rulesFor, simulate, upperBound } from '../../src/index.ts';
import { workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

const STANDARD = getTheKey.rulebook.deck.standard;
const special = (does, cost, value = 1) => ({ type: 'special', value, count: 1, cost, does });
const run = (engine, design, games = 300) => simulate(engine, rulesFor(engine, design), { players: 4, games });
const SOUND_TRACK = { 'win-steps': 3, swap: 'nearest' };

test.each([
  ['nothing', [], {}],
  ['more steps for less', [special('steps 4', 3)], { X1: ['A3', 'A4'] }],
  ['a second effect', [special('steps 3; skip leader', 3)], { X1: ['A3'] }],
  ['a drawback', [special('steps 3; skip me', 3)], { A3: ['X1'] }],
  ['a gain and a drawback', [special('steps 4; energy 1 others', 3)], {}],
  ['a push on fewer', [special('push 2 leader', 2)], { P2: ['X1'] }],
  ['a swap, which may backfire', [special('steps 3; swap', 3)], {}],
  ['a cheaper twin', [special('steal', 2), special('steal', 5, 2)], { X1: ['X2'] }],
  ['only text', [special(undefined, 9)], {}],
])("the author's deck and a card with %s", (_, added, wanted) =>
  expect(Object.fromEntries(beatenCards(rulesFor(getTheKey, { deck: [...STANDARD, ...added] })))).toEqual(wanted),
);

test.each([
  [{ rules: { start: 'corners', 'least-steps': 1 } }, []],
  [{ rules: { 'least-steps': 6, 'match-pay': [0, 0, 0] } }, ['matches', 'movement']],
  [{ deck: STANDARD.filter(({ type }) => type !== 'push') }, ['push']],
  [{ deck: [...STANDARD.filter(({ type }) => type !== 'push'), special('push 3', 3)] }, []],
  [{ edition: 'tuned' }, ['P10', 'S10']],
])('case %# has the flaws that it should', (design, items) =>
  expect(flaws(rulesFor(getTheKey, design)).map(({ item }) => item)).toEqual(items),
);

test('a dominant card is named, though no other is like it', async () => {
  const deck = [...STANDARD, { ...special('energy 30; skip others', 0), count: 2 }];
  const { findings, advice } = await run(getTheKey, { rules: { start: 'corners', 'least-steps': 1 }, deck }, 400);
  expect(findings.join()).toContain('X1 is too strong');
  expect(advice.map(({ rules }) => rules)).toContainEqual({ 'cost.X1': 4 });
});

test('a runaway leader is named, with the rule that feeds it', async () => {
  const houseRules = [{ name: 'Tail wind', when: 'round', if: 'leader', does: 'steps 2' }];
  const { findings, advice } = await run(upperBound, { rules: { swap: 'off' }, houseRules });
  expect(findings.join()).toMatch(/shut out.*the leader runs away/);
  expect(advice[0]).toMatchObject({
    change: 'Leave out the house rule Tail wind.',
    rules: { 'house.Tail wind': 'off' },
  });
});

test.each([
  ['Get The Key', getTheKey, { start: 'corners', 'least-steps': 2, 'match-pay': [0, 0, 0] }],
  ['UpperBound', upperBound, { ...SOUND_TRACK, swap: 'off' }],
])('%s with no choices is named, and so is the idle rule', async (_, engine, rules) => {
  const { findings, measures } = await run(engine, { rules });
  expect(measures.decisions.count).toBe(0);
  expect(findings.join()).toMatch(/is idle.*the game plays itself/);
});

test('sound designs draw none of these findings', async () => {
  expect(await run(upperBound, { rules: SOUND_TRACK }, 600)).toMatchObject({ findings: [], advice: [] });
  const { findings } = await run(getTheKey, { edition: 'balanced' }, 600);
  expect(findings.join()).not.toMatch(/take back|shut out|plays itself|beats|idle|too strong|runs away|too soon|drags/);
});

test('pushes that undo the race are named, and a setback of over 100% too', async () => {
  const { findings, advice } = await run(getTheKey, { edition: 'tuned' });
  expect(findings.join()).toMatch(/P10 beats P4, P5, P6, P7, P8 and P9 at no more cost.*take back [45]\d%.*shut out/);
  expect(advice).toHaveLength(3);
  expect(advice[0]).toMatchObject({ rules: { 'cost.P10': 10 }, now: { 'cost.P10': 4 } });
  expect((await run(upperBound, {}, 100)).findings.join()).toMatch(/drags.*take back \d{3}%/);
});

test.each([
  ['gtk', 3],
  ['gtk --edition tuned --players 3', 2],
  ['ub --rule swap=off --compare spaces=30,40', 3],
  ['--design windy.yaml --rule spaces=40', 1],
])('each command that simulate %s suggests tries its change', (args, count) => {
  const space = workspace({
    'windy.yaml':
      'game: ub\nrules: {swap: nearest}\nhouse-rules: [{name: Gust, when: round, if: leader, does: steps 2}]',
  });
  const json = (words) => {
    const { status, stdout, stderr } = space.run(`${words} --workers 1 --json`);
    expect(status, stderr).toBe(0);
    return JSON.parse(stdout);
  };
  const first = json(`simulate ${args} --games 200`);
  expect(first.advice.length).toBeGreaterThanOrEqual(count);
  for (const { command, trial } of first.advice) {
    const next = json(command.replace(/^(npx )?printplay /, ''));
    const { moves } = first.runs?.[trial] ?? first;
    if (next.runs) expect(next.runs[0].moves).toBe(moves);
    expect((next.runs?.[1] ?? next).moves).not.toBe(moves);
  }
});

test('the advice leads the terminal and the report, and the ladder is in every form', async () => {
  const space = workspace();
  const args = 'simulate gtk --games 60 --players 3 --ladder';
  const { stdout } = space.run(`${args} --workers 1 --report out.pdf --csv out.csv`);
  const { ladder } = JSON.parse(space.run(`${args} --workers 2 --json`).stdout);
  expect(ladder.map(({ bot, against }) => `${bot} ${against}`)).toEqual([
    'racer random',
    'planner racer',
    'hoarder racer',
    'hoarder basher',
    'basher racer',
    'basher hoarder',
  ]);
  expect(ladder[0]).toMatchObject({ games: 60, finished: 60, fair: 1 / 3 });
  expect(ladder[0].interval[0]).toBeGreaterThan(0.7);
  const rows = parse(space.read('out.csv'), { bom: true, columns: true }).filter(({ figure }) => figure === 'ladder');
  expect(rows.map(({ count }) => Number(count))).toEqual(ladder.map(({ wins }) => wins));
  const { text } = await readPdf(space.read('out.pdf', null));
  for (const words of [stdout, text]) {
    expect(words).toMatch(/Most worth changing.*Start in the corners.*start=free,corners.*Games finished/s);
    expect(words).toMatch(/Racer gains \d+\.\d points on random/);
  }
});
