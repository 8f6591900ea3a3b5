import { expect, test } from 'vitest';
import { demandRules } from '../../src/core/design/rules.ts';
import { getTheKey } from '../../src/games/get-the-key/game.ts';
import { botOf as keyBot } from '../../src/games/get-the-key/study/director.ts';
import { racer as keyRacer } from '../../src/games/get-the-key/study/racer.ts';
import { entryOf } from '../../src/games/index.ts';
import { upperBound } from '../../src/games/upperbound/game.ts';
import { botOf as trackBot, racer as trackRacer } from '../../src/games/upperbound/study/bots.ts';
import { bestReroll } from '../../src/games/upperbound/study/reroll.ts';
import { tallyGame } from '../../src/lab/simulation/play.ts';

/** The share of wins of a racer with some habits changed, against three racers. It sits first, where it does best. */
async function shareOfRival(game, rival, rules) {
  const study = await entryOf(game).study();
  const setup = { rules: demandRules(game, { rules }), players: ['A', 'B', 'C', 'D'] };
  const trial = { setup, bots: ['rival', 'racer', 'racer', 'racer'], seed: 1, maxRounds: 100 };
  const tally = {};
  const subject = { game, study: { ...study, bots: { ...study.bots, rival } } };
  for (let number = 1; number <= 400; number++) tallyGame(subject, trial, number, tally);
  return tally.wins[0] / 400;
}

test('discarding helps a racer win', async () => {
  const act = (sight) => keyRacer.act(Object.assign(sight, { mayDiscard: false }));
  expect(
    await shareOfRival(getTheKey, keyBot({ ...keyRacer, act }), { start: 'corners', discard: 'one' }),
  ).toBeLessThan(0.2);
});

test('a racer rerolls better than one who only aims for the target', async () => {
  const reroll = (_race, _seat, target, dice) => bestReroll(dice, ([a, b, c]) => -Math.abs(a + b + c - target));
  const rules = { reroll: 'one', swap: 'nearest', 'win-steps': 3 };
  expect(await shareOfRival(upperBound, trackBot({ ...trackRacer, reroll }), rules)).toBeLessThan(0.2);
});
