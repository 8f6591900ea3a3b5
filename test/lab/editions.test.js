import { expect, test } from 'vitest';
import { demandRules } from '../../src/core/design/rules.js';
import { getTheKey } from '../../src/games/get-the-key/game.js';
import { upperBound } from '../../src/games/upperbound/game.js';
import { workspace } from '../support/command.js';

/** The first games of the manual's trials. */
function balanced(args) {
  return JSON.parse(workspace().run(`simulate ${args} --edition balanced --seed 2027 --workers 1 --json`).stdout);
}

function expectBetween(value, least, most) {
  expect(value).toBeGreaterThanOrEqual(least);
  expect(value).toBeLessThanOrEqual(most);
}

test('balanced Get The Key has the author’s deck, and is fair, brisk and kind at any table', () => {
  expect(demandRules(getTheKey, { edition: 'balanced' }).deck).toEqual(demandRules(getTheKey).deck);
  const { runs } = balanced('gtk --players 2-6 --games 1000');
  expect(runs).toHaveLength(5);
  for (const { players, games, winsBySeat, rounds, measures } of runs) {
    // The aim, and two standard errors for so few games.
    const margin = 0.025 + 2 * Math.sqrt((1 - 1 / players) / players / games);
    for (const wins of winsBySeat) expectBetween(wins / games, 1 / players - margin, 1 / players + margin);
    expectBetween(rounds.median, 4, 10);
    expect(measures.idleTurns.rate).toBeLessThan(0.05);
    expectBetween(measures.setback.rate, 0.05, players <= 4 ? 0.35 : 0.5);
    expectBetween(measures.shutOut.rate, 0.001, players <= 4 ? 0.12 : 0.22);
  }
});

test('balanced UpperBound keeps its swaps in a short race whose first half counts', () => {
  const { rounds, measures } = balanced('ub --games 1500');
  expect(measures.swaps.rate).toBeGreaterThanOrEqual(3);
  expectBetween(rounds.median, 12, 20);
  expectBetween(measures.halfwayLeaderWins.rate, 0.35, 0.6);
});

test('the tuned editions keep the rules that printed codes mean', () => {
  const keys = demandRules(getTheKey, { edition: 'tuned' });
  expect(keys).toMatchObject({ start: 'corners', leastSteps: 1, startEnergy: [0, 2, 2, 3] });
  expect(keys.deck.map(({ cost, value }) => cost ?? value)).toEqual(
    keys.deck.map(({ type, value }) => (type === 'advance' ? value : Math.min(4, value))),
  );
  const tuned = { edition: 'tuned', winSteps: 3, reroll: 'one', swap: 'off' };
  expect(demandRules(upperBound, { edition: 'tuned' })).toEqual({ ...demandRules(upperBound), ...tuned });
});

test('a design’s house rules take the place of its edition’s, and the command says so', () => {
  const space = workspace({ 'a.yaml': 'game: gtk\nedition: balanced\nhouse-rules:\n' });
  const { stdout, stderr } = space.run('simulate --design a.yaml --games 5 --json');
  expect(stderr).toContain('so Catch up is left out');
  expect(stdout).not.toContain('Catch up');
});
