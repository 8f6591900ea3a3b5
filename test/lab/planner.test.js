import { expect, test } from 'vitest';
import { finished } from '../../src/core/bots.ts';
import { chanceFor } from '../../src/core/chance.ts';
import { entryOf } from '../../src/games/index.ts';
import { BUDGETS, rate } from '../../src/lab/planner.ts';
import { sitAt, sitAtCorners } from '../support/table.js';

/** The planner's rating of the first seat's choices, with its line and the moves that it simulated. */
async function rated({ table: { game, notation, history } }, budget = BUDGETS.simulation) {
  let moves = 0;
  const apply = (state, action) => {
    moves++;
    return game.apply(state, action);
  };
  const subject = { game: { ...game, apply }, study: await entryOf(game).study() };
  const { decision, matters } = finished(rate(subject, history.state, 0, chanceFor(1, 1), budget));
  return { line: decision && notation.format(decision, history.state), matters, moves };
}

const open = (script) => sitAtCorners(script, { hands: 'open' });

test('it stops a rival who is about to win', async () => {
  const game = open('p9 a9 s1|a1 a2 a3|set Blue key 11,8|set Blue cell 20,13|set Blue energy 9|set Red energy 9|xxxxx');
  expect(await rated(game)).toMatchObject({ line: 'play P9', matters: true });
});

test('it shields when that keeps a win in reach', async () => {
  const game = open('s9 a1 a2|p9 a8 a7|set Red key 11,6|set Red cell 2,1|set Red energy 12|set turn Blue|66666|p9');
  expect((await rated(game)).line).toBe('shield Red S9');
});

test('it thinks nothing where there is no choice, and keeps near its budget where there is', async () => {
  expect(await rated(open('a9 a10 p9|a1 a2 a3|22xx2'))).toEqual({ line: 'move 3,2', matters: false, moves: 0 });
  const { moves } = await rated(open('a2 a3 p2|a1 a4 a5|55xx1'), 2000);
  expect(moves).toBeGreaterThan(100);
  expect(moves).toBeLessThan(3000);
});

test('it takes the swap that wins', async () => {
  expect((await rated(sitAt('ub', 'set Blue space 15|set Green space 3|46 666 112 113', { players: '3' }))).line).toBe(
    'swap Blue',
  );
});

test("a hint doesn't turn on a hand that the planner can't see", () => {
  const hints = ['s8 s9 s10', 'p8 p9 p10'].map((hand) => {
    const { table } = open(`a2 a3 p2|${hand}|set Blue cell 15,6|set Blue energy 9|55xx1`);
    const state = table.game.secrets.seenBy(table.history.state, 0);
    return finished(table.bots.decide('planner', state, 0, chanceFor(1, 1)));
  });
  expect(hints[0]).toEqual(hints[1]);
});
