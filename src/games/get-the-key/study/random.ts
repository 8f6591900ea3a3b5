import { range } from '../../../core/lists.js';
import type { Action } from '../actions.js';
import { cardType } from '../cards.js';
import { neighbours } from '../map.js';
import type { Bot } from './sight.js';

/** Picks evenly among its playable cards, wandering some of its steps, and ending the turn. */
export const random: Bot = {
  place: (_, free, chance) => chance.pick(free),
  act({ rules, me, playable, steps }, chance) {
    const choices: Action[] = [{ type: 'end' }, ...playable.map((card): Action => ({ type: 'play', card }))];
    if (steps > 0 && me.cell) {
      const wandered = range(1, chance.pick(range(1, steps))).reduce(
        (cell) => chance.pick(neighbours(rules, cell)),
        me.cell,
      );
      choices.push({ type: 'move', cell: wandered });
    }
    return chance.pick(choices);
  },
  shield: ({ playable }, _from, _amount, chance) =>
    chance.pick([null, ...playable.filter((card) => cardType(card) === 'shield')]) ?? undefined,
};
