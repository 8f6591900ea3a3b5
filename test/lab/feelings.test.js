// Small games, with each figure worked out by hand.
import { expect, test } from 'vitest';
import { chanceFor } from '../../src/core/chance.ts';
import { entryOf } from '../../src/games/index.ts';
import { feelings, tallySetback } from '../../src/lab/feelings.ts';
import { rateBeat } from '../../src/lab/simulation/decisions.ts';
import { sitAt, sitAtCorners } from '../support/table.js';

/** Types some lines, and gives the subject with each step that they made. */
async function played(seated, lines) {
  const { game, history } = seated.table;
  const states = [history.state];
  const before = history.moves.length;
  seated.play(lines);
  const steps = history.moves
    .slice(before)
    .flatMap(({ actions }) => actions)
    .map((action) => {
      const step = game.apply(states.at(-1), action).value;
      states.push(step.state);
      return step;
    });
  return { subject: { game, study: await entryOf(game).study() }, states, steps };
}

/** Each measure as its count and what that is out of. */
async function measured(seated, lines) {
  const { subject, steps } = await played(seated, lines);
  const tally = {};
  const watcher = subject.study.watch(tally);
  for (const step of steps) watcher.see(step);
  watcher.finish(steps.at(-1).state);
  return Object.fromEntries(subject.study.measures(tally, 1, 2).map(({ name, count, of }) => [name, [count, of]]));
}

// Red starts ten columns from the keys, so each column is one step of twenty.
test.each([
  ['a push of 4', '66xx6|move 7,4|end|66xx1|p4', [4, 6]],
  ['a push that stops at the start', '66xx6|move 7,4|end|66xx1|p5|end|xxxxx|end|66xx1|p6', [6, 6]],
  ['a push of 4 less a shield of 3', '66xx6|move 7,4|end|66xx1|p4|shield Red s3', [1, 6]],
  ['a walk backwards', '66xx6|move 5,3|move 3,2', [0, 4]],
])('setback counts %s', async (_, lines, wanted) =>
  expect((await measured(sitAtCorners(''), lines)).setback).toEqual(wanted),
);

test("setback counts a dropped key, and not what an effect does to the card's owner", async () => {
  const deck = [
    { type: 'advance', value: 1, count: 10 },
    { type: 'special', value: 1, count: 1, does: 'drop all' },
  ];
  // With her key, Red is 6 from home. Without it she must go 4 back for it, and then 10 home.
  const game = sitAtCorners('set Red key 11,6|set Red cell 7,4|set Blue key 11,8|set Blue cell 15,10', { deck });
  expect((await measured(game, 'xxxxx|end|66xx1|x1')).setback).toEqual([8, 0]);
});

test.each([
  ['17,11', 1],
  ['16,10', 0],
])('a loser on %s, of twenty steps from 21,13, counts %i as shut out', async (cell, count) => {
  const game = sitAtCorners(`set Red key 11,6|set Red cell 2,1|set Blue cell ${cell}`);
  expect((await measured(game, '11xx1|move 1,1')).shutOut).toEqual([count, 2]);
});

test('in UpperBound a swap is a setback and no gain, and a quarter of the track is not shut out', async () => {
  const game = sitAt('ub', 'set Blue space 15|set Green space 4|set Red space 3', { players: '3' });
  // Red takes Blue's 15 and leaves her on 3. He wins the round, and needs only one of his two steps.
  expect(await measured(game, '46 666 112 114|swap Blue')).toMatchObject({ setback: [12, 1], shutOut: [1, 3] });
});

test('the error of a setback comes from how games differ', () => {
  const errorOf = (...games) => {
    const tally = {};
    for (const [gained, lost] of games) tallySetback(tally, gained, lost);
    return feelings(tally, 'steps', {})[0].error;
  };
  expect(errorOf([10, 5], [20, 10])).toBe(0);
  // Each game is 3 off the 5 that the ratio expects.
  expect(errorOf([10, 2], [10, 8])).toBeCloseTo(Math.sqrt(18) / 20);
});

async function mattered(seated, lines) {
  const { subject, states } = await played(seated, lines);
  return rateBeat(subject, states.slice(0, -1), chanceFor(1, 1)).mattered;
}

test('a turn has a decision if a card could stop a win, and none if nothing can be paid for', async () => {
  const table = (energy) =>
    sitAtCorners(`p9 a9 s9|a1 a2 a3|set Blue key 11,8|set Blue cell 20,13|set Blue energy 9|set Red energy ${energy}`, {
      hands: 'open',
    });
  expect(await mattered(table(9), 'xxxxx|end')).toEqual([true]);
  expect(await mattered(table(8), 'xxxxx|end')).toEqual([false]);
});

test("in a round of UpperBound only the swapper's counts as a decision", async () => {
  const game = sitAt('ub', 'set Blue space 15', { players: '3' });
  expect(await mattered(game, '46 666 112 114|swap Blue')).toEqual([true, false, false]);
});
