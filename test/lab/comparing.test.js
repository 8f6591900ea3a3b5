import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { demandRules } from '../../src/core/design/rules.ts';
import { getTheKey } from '../../src/games/get-the-key/game.ts';
import { study } from '../../src/games/get-the-key/study/index.ts';
import { upperBound } from '../../src/games/upperbound/game.ts';
import { readPace } from '../../src/node/flags/lab.ts';
import { readVariants } from '../../src/node/flags/variants.ts';
import { workspace } from '../support/command.js';
import { readPdf } from '../support/pdf.js';

const labels = (lists, game = getTheKey) => readVariants(game, '--compare', lists, {}, 100).map(({ label }) => label);

test('inside a comparison, commas part the values and slashes the items of a list', () => {
  expect(labels(['start-energy=0,0/1/2'])).toEqual(['start-energy=0', 'start-energy=0,1,2']);
  expect(labels(['rocks=none,6x4/6x5'])).toEqual(['rocks=none', 'rocks=6,4/6,5']);
  expect(labels(['rocks=none 6x4/6x5'])).toEqual(['rocks=none', 'rocks=6,4/6,5']);
  expect(labels(['Edition=Original,tuned,original'])).toEqual(['edition=original', 'edition=tuned']);
  expect(labels(['spaces=8-10,16'], upperBound)).toEqual(['spaces=8', 'spaces=9', 'spaces=10', 'spaces=16']);
});

test.each([
  [['rocks=6,4/6,5'], 'write a cell as 6x4'],
  [['match-pay=1,2,3'], 'write a list with slashes'],
  [['edition=original,tunde'], 'Did you mean tuned?'],
  [['start=free,FREE'], 'two values or more'],
  [['rows=9,11', 'rows=13,15'], 'names rows twice'],
  [['hand-size=1-99'], 'from 1 to 20'],
  [['hand-size=1-20', 'least-steps=0-6'], '140 combinations, and the limit is 100'],
])('comparing %j is refused', (lists, why) => {
  expect(() => labels(lists)).toThrow(why);
});

test('a pace is a number of seconds', () => {
  expect(['20', '7.5', '7,5', '30 s'].map(readPace)).toEqual([20, 7.5, 7.5, 30]);
  for (const typed of ['0', '-1', '', '2m', '1,000', '3601']) expect(() => readPace(typed)).toThrow('--pace must be');
});

test('two designs are set side by side in the terminal, JSON, CSV and the report', async () => {
  const deck = ['type,value,count', 'advance,4,10', 'push,4,10', 'shield,4,10'].join('\n');
  const space = workspace({
    'old/design.yaml': 'game: gtk\nversion: v1\nrules: {start: corners}\ndeck: deck.csv',
    'old/deck.csv': deck,
    'new/design.yaml': 'game: gtk\nversion: v2\nrules: {start: corners, least-steps: 2}\ndeck: deck.csv',
    'new/deck.csv': `${deck}\nspecial,1,1`,
    'other.yaml': 'game: ub',
  });
  const args = 'simulate --design old/design.yaml --design new/design.yaml --players 3 --games 200 --pace 40';
  const { runs, differences, notes } = JSON.parse(space.run(`${args} --json --csv out.csv --report out.pdf`).stdout);
  expect(runs).toMatchObject([
    { label: 'old/design.yaml (v1)', version: 'v1', pace: 40, notes: [] },
    { label: 'new/design.yaml (v2)', version: 'v2', measures: { turnsMovingNobody: { count: 0 } }, notes },
  ]);
  expect(runs[0].minutes).toEqual({ median: 2 * runs[0].rounds.median, p95: 2 * runs[0].rounds.p95 });
  expect(differences.rules).toMatchObject([{ lines: ['least-steps: 2 (was 0)', 'special 1: added'] }]);
  expect(differences.results.join()).toMatch(/Games last .*Turns in which no pawn moved: 0% with new/);
  expect(notes).toEqual([expect.stringContaining('These figures leave out what X1 does')]);

  for (const text of [space.run(args).stdout, (await readPdf(space.read('out.pdf', null))).text]) {
    for (const words of [...differences.rules[0].lines, differences.results[0], ...notes])
      expect(text).toContain(words);
    expect(text).toMatch(new RegExp(`Minutes: median +${runs[0].minutes.median} +${runs[1].minutes.median}`));
  }
  const rows = parse(space.read('out.csv'), { bom: true, columns: true });
  expect(rows.filter(({ figure, item }) => figure === 'minutes' && item === 'p95')).toMatchObject(
    runs.map(({ label, version, minutes }) => ({ trial: label, version, value: String(minutes.p95) })),
  );
  expect(rows.filter(({ figure }) => figure === 'note')).toMatchObject([{ item: notes[0], version: 'v2' }]);
  expect(space.run('simulate --design old/design.yaml --design other.yaml')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Compare designs of one game'),
  });
});

test('a gap that a few games can not tell from chance is no difference', () => {
  const { stdout } = workspace().run('simulate ub --rule spaces=6 --compare exact-steps=0,1 --players 2 --games 30');
  expect(stdout).toContain('What differs in the results:\nNothing stands out from chance.');
});

test('a turn with only a useless card to pay for is not idle, but no pawn moves in it', () => {
  const rules = demandRules(getTheKey, { rules: { start: 'corners', 'start-energy': 20, 'hand-size': 2 } });
  const tally = {};
  const watcher = study.watch(tally);
  let { value: state } = getTheKey.start({ rules, players: ['Ada', 'Ben'], hands: 'open', board: true });
  const [ada] = state.players;
  const draw = (...cards) => ({ type: 'draw', cards });
  const play = (card) => ({ type: 'play', card });
  const [nothing, end] = [{ type: 'roll', dice: [1, 2, 3, 4, 5] }, { type: 'end' }];
  const turns = [
    [draw('A4', 'S2'), draw('S1', 'P2')],
    [nothing, play('A4'), { type: 'move', cell: [5, 1] }, end, draw('A2')],
    // A push that is shielded in full.
    [nothing, play('P2'), { type: 'shield', player: ada.id, card: 'S2' }, end, draw('P1'), draw('S3')],
    // There and back.
    [nothing, play('A2'), { type: 'move', cell: [6, 1] }, { type: 'move', cell: [5, 1] }, end, draw('S4')],
    [nothing, play('P1'), end, draw('P3')],
    [nothing, { type: 'move', cell: [4, 1] }, end],
  ];
  for (const action of turns.flat()) {
    const step = getTheKey.apply(state, action);
    expect(step.error).toBeUndefined();
    watcher.see(step.value);
    state = step.value.state;
  }
  watcher.finish(state);
  const measures = Object.fromEntries(study.measures(tally, 1).map(({ name, count, of }) => [name, [count, of]]));
  expect(measures).toMatchObject({ idleTurns: [0, 5], turnsMovingNobody: [2, 5] });
});
