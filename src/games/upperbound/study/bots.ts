import { type Dice, FACES } from '../../../core/dice.js';
import { at } from '../../../core/lists.js';
import type { Chance } from '../../../lab/chance.js';
import type { Director } from '../../../lab/study.js';
import { SIGNS } from '../actions.js';
import { DICE_IN_ROLL, DICE_IN_TARGET } from '../dice.js';
import type { UpperBound } from '../game.js';
import { type Race, swapChoices } from '../state.js';
import { startBlackjack } from '../ties.js';
import { bestReroll, stepsWorth } from './reroll.js';

/** Nothing in UpperBound is secret, so a bot may see the whole race. */
interface Bot {
  /** The seat to swap with, or null to pass. */
  swap(race: Race, choices: readonly number[], chance: Chance): number | null;
  wantsBlackjack(chance: Chance): boolean;
  /** Which of its dice to roll again, if any. */
  reroll(race: Race, seat: number, target: number, dice: Dice, chance: Chance): number | undefined;
}

export const BOTS: Readonly<Record<string, Bot>> = {
  racer: {
    swap({ spaces }, choices, chance) {
      const furthest = choices.reduce((most, seat) => Math.max(most, at(spaces, seat)), 0);
      // Always taking the first of equals would count against the early seats.
      return chance.pick(choices.filter((seat) => spaces[seat] === furthest));
    },
    wantsBlackjack: () => false,
    reroll: (race, seat, target, dice) => bestReroll(dice, stepsWorth(race, seat, target)),
  },
  random: {
    swap: (_, choices, chance) => chance.pick([null, ...choices]),
    wantsBlackjack: (chance) => chance.pick([true, false]),
    reroll: (_race, _seat, _target, dice, chance) => chance.pick([null, ...dice.keys()]) ?? undefined,
  },
};

export function director(names: readonly string[]): Director<UpperBound> {
  const bots = names.flatMap((name) => BOTS[name] ?? []);
  const next: Director<UpperBound>['next'] = ({ race, stage }, chance) => {
    switch (stage.phase) {
      case 'target':
        return { type: 'target', dice: chance.dice(DICE_IN_TARGET) };
      case 'roll': {
        const seat = stage.rolls.length;
        const dice = chance.dice(DICE_IN_ROLL);
        const die =
          race.rules.reroll === 'one' ? at(bots, seat).reroll(race, seat, stage.target, dice, chance) : undefined;
        return { type: 'roll', dice: die === undefined ? dice : dice.with(die, chance.pick(FACES)) };
      }
      case 'tie':
        if (stage.tied.every((seat) => at(bots, seat).wantsBlackjack(chance)) && startBlackjack(race, stage).ok)
          return { type: 'blackjack' };
        return { type: 'rps', signs: stage.tied.map(() => chance.pick(SIGNS)) };
      case 'blackjack': {
        // Only random bots ever agree to blackjack.
        const count = chance.pick([0, 1, 2, 3]);
        return count === 0 ? { type: 'stand' } : { type: 'hit', dice: chance.dice(count) };
      }
      case 'swap': {
        const swapper = at(stage.swappers, 0);
        const seat = at(bots, swapper).swap(race, swapChoices(race, swapper), chance);
        return seat === null ? { type: 'pass' } : { type: 'swap', player: at(race.players, seat).id };
      }
      case 'over':
        throw new Error('Bots have no move once the game is over.');
    }
  };
  return { next };
}
