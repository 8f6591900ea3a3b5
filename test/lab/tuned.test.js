import { expect, test } from 'vitest';
import { workspace } from '../support/command.js';

/** The first games of the manual's trials. */
function tuned(args) {
  return JSON.parse(workspace().run(`simulate ${args} --edition tuned --seed 2026 --workers 1 --json`).stdout);
}

function expectBetween(value, least, most) {
  expect(value).toBeGreaterThanOrEqual(least);
  expect(value).toBeLessThanOrEqual(most);
}

test('tuned Get The Key is fair, brisk and never idle at any table, and every card is played', () => {
  const { runs } = tuned('gtk --players 2-6 --games 1500');
  expect(runs).toHaveLength(5);
  for (const { players, games, winsBySeat, rounds, measures } of runs) {
    for (const wins of winsBySeat) expectBetween(wins / games, 1 / players - 0.025, 1 / players + 0.025);
    expectBetween(rounds.median, 6, 12);
    expect([measures.idleTurns.count, measures.turnsMovingNobody.count]).toEqual([0, 0]);
  }
  const use = Object.values(runs[2].breakdowns.cardUse).map(({ rate }) => rate);
  expect(use).toHaveLength(30);
  expect(Math.min(...use)).toBeGreaterThanOrEqual(0.25);
});

test('in tuned UpperBound the race is short, its first half counts, and choices matter', () => {
  const { rounds, measures } = tuned('ub --games 1500');
  expectBetween(rounds.median, 12, 22);
  expectBetween(measures.halfwayLeaderWins.rate, 0.35, 0.6);
  const { winsBySeat, games } = tuned('ub --players 4 --bots racer,random --games 200');
  expect(winsBySeat[0] / games).toBeGreaterThanOrEqual(0.4);
});
