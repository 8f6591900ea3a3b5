import { expect, test } from 'vitest';
import { demandRules } from '../../src/core/design/rules.ts';
import { GAMES } from '../../src/games/index.ts';
import { findOut, sentences } from '../../src/lab/findings/findings.ts';
import { weaknessesOf } from '../../src/lab/findings/weaknesses.ts';
import { runExperiment } from '../../src/lab/simulation/experiment.ts';

const subjects = await Promise.all(GAMES.map(async ({ game, study }) => ({ game, study: await study() })));
const gtk = subjects.find(({ game }) => game.id === 'get-the-key');
const findings = (results) => sentences(findOut(gtk, results));

/** A trial in which nothing but the seats' wins could stand out. */
function trial(wins, label = '') {
  const games = wins.reduce((sum, count) => sum + count);
  return {
    label,
    trial: { games, setup: { rules: demandRules(gtk.game), players: wins.map(String) }, bots: wins.map(() => 'racer') },
    finished: games,
    rounds: [0, 0, 0, 0, 0, 0, games / 2, games / 2],
    wins: wins.map((count) => ({ count, of: games })),
    fair: 1 / wins.length,
    halfwayLeader: { count: 0, of: 0 },
    measures: [],
    breakdowns: [],
  };
}

test('a clear gap is put in plain words, with the rules that bear on it', () => {
  expect(findings([trial([3700, 2400, 2400, 1500])])).toEqual([
    'The first seat wins 37% of games; fair is 25%. Rules: start-energy, start.',
    'The fourth seat wins 15% of games; fair is 25%. Rules: start-energy, start.',
  ]);
});

test('a certain gap of under two points is no finding, and nor is a wide one in few games', () => {
  expect(findings([trial([519_000, 481_000])])).toEqual([]);
  expect(findings([trial([24, 16])])).toEqual([]);
});

test('a gap that stands alone does not survive among many comparisons', () => {
  const uneven = trial([545, 455], 'x');
  expect(findings([uneven])).toHaveLength(2);
  expect(findings([uneven, ...Array.from({ length: 10 }, () => trial([500, 500], 'y'))])).toEqual([]);
});

test.each([
  [250, /wins 25% of games; chance would give 25%, so the first half decides little/],
  [800, /wins 80% of games; chance would give 25%, so the first half decides too much/],
])('a half-way leader who wins %i of 1,000 games is one finding', (count, words) => {
  const result = { ...trial([250, 250, 250, 250]), halfwayLeader: { count, of: 1000 } };
  expect(findings([result])).toEqual([expect.stringMatching(words)]);
});

test('a lead that counts without settling the game is no finding', () => {
  expect(findings([{ ...trial([250, 250, 250, 250]), halfwayLeader: { count: 450, of: 1000 } }])).toEqual([]);
});

test('a simple style is named only if it beats each of the others', () => {
  const rung = (against, count) => ({ bot: 'basher', against, kind: 'style', wins: { count, of: 1000 }, fair: 0.25 });
  const withLadder = (...ladder) => findings([{ ...trial([250, 250, 250, 250]), ladder }]);
  expect(withLadder(rung('racer', 350), rung('hoarder', 260))).toEqual([]);
  expect(withLadder(rung('racer', 350), rung('hoarder', 400))).toEqual([
    expect.stringContaining('a lone basher wins 35% against racers and 40% against hoarders; fair is 25%'),
  ]);
});

test.each(subjects)('every finding of $game.id has rules of that game to name', async (subject) => {
  const { game, study } = subject;
  const rules = demandRules(game);
  const [result] = await runExperiment(subject, [{ label: '', setup: { rules, players: ['A', 'B'] } }], { games: 20 });
  const levers = study.guide.levers(rules);
  const topics = [...weaknessesOf(result).map(({ topic }) => topic), ...result.breakdowns.map(({ name }) => name)];
  expect(Object.keys(levers).sort()).toEqual([...new Set(['seats', 'skill', ...topics])].sort());
  for (const name of Object.values(levers).flat())
    expect([...Object.keys(game.rulebook.declarations), ...(rules.deck ? ['deck'] : [])]).toContain(name);
});
