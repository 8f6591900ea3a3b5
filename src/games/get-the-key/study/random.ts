import { actionOf, type Choice } from '../../../core/choices.js';
import type { Action } from '../actions.js';
import { cardType } from '../cards.js';
import type { Bot } from './sight.js';

/** Picks evenly among its playable cards, moving to any cell in reach, and ending the turn. */
export const random: Bot = {
  place: (_, free, chance) => chance.pick(free),
  act({ steps }, chance, choices) {
    const weight = (choice: Choice<Action>): number =>
      choice.type === 'play' && 'actions' in choice
        ? choice.actions.length
        : choice.type === 'move' && steps === 0
          ? 0
          : 1;
    const weighted = choices().flatMap((choice) => Array<Choice<Action>>(weight(choice)).fill(choice));
    return actionOf(chance.pick(weighted), chance.pick);
  },
  shield: ({ playable }, _from, _amount, chance) =>
    chance.pick([null, ...playable.filter((card) => cardType(card) === 'shield')]) ?? undefined,
};
