import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { demandRules } from '../../src/core/design/rules.ts';
import { readDesign } from '../../src/formats/design-file.ts';
import { getTheKey } from '../../src/games/get-the-key/game.ts';
import { findGame } from '../../src/games/index.ts';
import { upperBound } from '../../src/games/upperbound/game.ts';
import { study } from '../../src/games/upperbound/study/index.ts';
import { runExperiment } from '../../src/lab/simulation/experiment.ts';
import { score, shortfalls } from '../../src/lab/tune/aims.ts';
import { describeUnplayable, gatherField } from '../../src/lab/tune/candidates.ts';
import { tune } from '../../src/lab/tune/search.ts';
import { writeDesign } from '../../src/node/files/designs.ts';
import { DISK } from '../../src/node/files/disk.ts';
import { readRounds } from '../../src/node/flags/lab.ts';
import { readVariants } from '../../src/node/flags/variants.ts';
import { workspace } from '../support/command.js';

const subject = { game: upperBound, study };
const TWO = ['Ada', 'Ben'];

function fieldOf(game, lists, tables = [TWO]) {
  const variants = readVariants(game, '--vary', lists, {}, 10_000);
  return gatherField(game, { design: {}, rules: demandRules(game) }, variants, tables);
}

test('the hopeless are dropped after a few games, and the best are confirmed on a seed of their own', async () => {
  const { candidates } = fieldOf(upperBound, ['spaces=4,5,6,7,8,40,50,60', 'win-steps=3']);
  const brief = { tables: [TWO], rounds: [2, 5], seed: 1, maxRounds: 30, workers: 1, games: 200 };
  const { stages, best } = await tune(subject, candidates, brief);
  expect(stages).toMatchObject([
    { candidates: 8, games: 30 },
    { candidates: 5, games: 200, isFinal: true },
  ]);
  expect(new Set([brief.seed, ...stages.map(({ seed }) => seed)]).size).toBe(3);
  expect(best.map(({ candidate }) => candidate.rules.spaces).sort()).toEqual([4, 5, 6, 7, 8]);
  const arm = { label: '', setup: { rules: best[0].candidate.rules, players: TWO } };
  const [again] = await runExperiment(subject, [arm], { seed: stages[1].seed, games: 200, maxRounds: 30 });
  expect(best[0].results[0].tally).toEqual(again.tally);
});

test('tune would rather keep swaps than have a game with no choices, and says why', async () => {
  const tables = [[...TWO, 'Cy', 'Dee']];
  const { candidates } = fieldOf(upperBound, ['swap=off,nearest', 'win-steps=3'], tables);
  const brief = { tables, rounds: [12, 22], seed: 1, maxRounds: 100, workers: 1, games: 400 };
  const { best } = await tune(subject, candidates, brief);
  expect(best.map(({ candidate }) => candidate.rules.swap)).toEqual(['nearest', 'off']);
  const missed = shortfalls(best[1].results[0], brief.rounds).map(({ name }) => name);
  expect(missed).toEqual(expect.arrayContaining(['idleRule swap', 'decisions']));
});

/** A two-player trial with nothing to judge but its length and its seats. */
function trial({ games = 1000, finished = games, length = 8, first = 0.5 }) {
  return {
    trial: { games, maxRounds: 100, bots: ['racer', 'racer'] },
    finished,
    rounds: [...Array(length).fill(0), finished],
    wins: [first, 1 - first].map((share) => ({ count: share * finished, of: finished })),
    fair: 0.5,
    halfwayLeader: { count: 0, of: 0 },
    measures: [],
    breakdowns: [],
  };
}

test('a candidate is judged by its length, then its seats, then how much it changes', () => {
  const scoreOf = (facts, changes = 0) => score([trial(facts)], changes, [6, 12]);
  const ranked = [
    scoreOf({}),
    scoreOf({}, 1),
    scoreOf({ first: 0.55 }),
    scoreOf({ length: 13 }),
    scoreOf({ length: 2 }),
  ];
  expect(new Set(ranked).size).toBe(5);
  expect(ranked).toEqual(ranked.toSorted((a, b) => a - b));
});

test('rules that seldom end are not judged by their few short games, and chance is no fault', () => {
  const missed = (facts, doubt) => shortfalls(trial(facts), [6, 12], doubt).map(({ words }) => words);
  expect(missed({ finished: 100 })).toEqual(['the median game is too long, at over 100 rounds']);
  expect(missed({ games: 30, first: 0.7 })).toEqual(['the first seat wins 70.0% of games; fair is 50.0%']);
  expect(missed({ games: 30, first: 0.7 }, 2.5)).toEqual([]);
});

test('combinations that some table could not play are left out, with the cause', () => {
  const field = fieldOf(getTheKey, ['hand-size=3,12', 'key-column=11,40'], [TWO, [...TWO, 'Cy']]);
  expect(field.candidates.map(({ label }) => label)).toEqual(['hand-size=3, key-column=11']);
  expect(describeUnplayable(field)).toMatch(/^Left out 3 combinations.*key-column=40: The keys would be off the map/);
});

test('a wanted length is a range, the right way round', () => {
  expect(['6-12', '6 – 12', '8'].map(readRounds).join(' ')).toBe('6,12 6,12 8,8');
  for (const typed of ['12-6', '0-3', 'long', '6-']) expect(() => readRounds(typed)).toThrow('--rounds');
});

test('one seed gives one answer on any number of workers, and the design written plays as it says', () => {
  const space = workspace();
  const args = 'tune gtk --edition tuned --rule hand-size=2 --vary start=free,corners --players 2 --games 150 --json';
  const { stdout, stderr } = space.run(`${args} --workers 1 --out best`);
  expect(space.run(`${args} --workers 3`).stdout).toBe(stdout);
  expect(stderr).toContain('Confirming the best 2');
  const { best, stages } = JSON.parse(stdout);
  expect(best.map(({ label }) => label)).toEqual(['start=corners', 'start=free']);
  expect(best[1].givesUp[0]).toMatch(/^The median game is too short/);
  const check = `simulate --design best/design.yaml --players 2 --games 150 --max-rounds 100 --seed ${stages.at(-1).seed}`;
  const figures = JSON.parse(space.run(`${check} --json`).stdout);
  expect(figures).toMatchObject({ ...best[0].runs[0], edition: 'tuned', rules: { 'hand-size': 2 } });

  const before = space.read('best/design.yaml');
  const again = space.run(`${args} --out best`);
  expect(again).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/^[^\n]*already exists/) });
  expect(space.read('best/design.yaml')).toBe(before);
});

test.each([
  ['tune ub', '--vary NAME=A,B'],
  ['tune gtk --vary rows=4-100 --vary columns=3-100 --vary start=free,corners', 'the limit is 10,000'],
  ['tune ub --vary spaces=8,9 --games 100000000', 'the limit is 100,000,000'],
  ['tune gtk --vary key-column=30,40', 'No combination can be played'],
])('%s is refused before any game is played', (args, why) => {
  const space = workspace();
  expect(space.run(`${args} --out best`)).toMatchObject({ status: 2, stderr: expect.stringContaining(why) });
  expect(existsSync(space.path('best'))).toBe(false);
});

test('a written design keeps the words, costs, pictures and print settings of its source, and spares other files', async () => {
  const space = workspace({
    'old/design.yaml': `game: gtk\ntitle: "No: #1"\nrules: {rocks: 6x4, discard: off}\ndeck: cards.csv
images: {back: "icon:oak", cover: art/cover.png}\nprint: {font: my.ttf, back-offset: [1, -2]}`,
    'old/cards.csv': 'type,value,count,cost,title,text,image\na,3,20,0,=Zoë,"+1, ""twice""\nover",art/a.png\nx,1,2,,,,',
    'new/deck.csv': 'not ours',
  });
  const warnings = [];
  const read = (path) => readDesign(space.path(path), { host: DISK, findGame, warn: (words) => warnings.push(words) });
  const file = await read('old/design.yaml');
  writeDesign(space.path('new'), getTheKey, file.design, { path: space.path('old/design.yaml'), file }, [], {});
  const copy = await read('new/design.yaml');
  expect(copy.design).toEqual(file.design);
  const sources = ({ pictures }) => [pictures.back, pictures.cover, ...pictures.cards].map((ref) => ref?.source);
  expect(sources(copy)).toEqual(sources(file));
  expect(copy.print.map(({ text }) => text)).toEqual([space.path('old/my.ttf'), '1, -2']);
  expect(warnings.filter((words) => !words.includes('costs come from'))).toEqual([]);
  expect(space.read('new/deck.csv')).toBe('not ours');
  expect(space.read('new/deck-2.csv')).not.toMatch(/,"?[=+]/);
});
