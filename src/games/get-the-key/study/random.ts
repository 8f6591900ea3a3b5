import { actionOf, type Choice } from '../../../core/choices.js';
import { at, groupedBy } from '../../../core/lists.js';
import type { Action } from '../actions.js';
import { cardType } from '../cards.js';
import type { Style } from './sight.js';

function cardIn(action: Action): string | false {
  return 'card' in action && action.card;
}

/** Picks evenly among its playable cards, moving to any cell in reach, and ending the turn. */
export const random: Style = {
  place: (_, free, chance) => chance.pick(free),
  act(sight, chance) {
    // A card is one choice, however many rivals or cells it could be played on.
    const split = (choice: Choice<Action>): Choice<Action>[] => {
      if (choice.type === 'move' && sight.steps === 0) return [];
      if (choice.type !== 'play' || !('actions' in choice)) return [choice];
      return groupedBy(choice.actions, cardIn).map(() => choice);
    };
    const choice = chance.pick(sight.choices().flatMap(split));
    if (choice.type !== 'play' || !('actions' in choice)) return actionOf(choice, chance.pick);
    const ways = chance.pick(groupedBy(choice.actions, cardIn));
    return ways.length > 1 ? chance.pick(ways) : at(ways, 0);
  },
  shield: ({ playable }, _from, _amount, chance) =>
    chance.pick([null, ...playable.filter((card) => cardType(card) === 'shield')]) ?? undefined,
};
