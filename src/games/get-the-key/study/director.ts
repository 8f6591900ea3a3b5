import type { Choice } from '../../../core/choices.js';
import { at } from '../../../core/lists.js';
import type { Chance } from '../../../lab/chance.js';
import type { Director } from '../../../lab/study.js';
import type { Action } from '../actions.js';
import { choices, freeStarts } from '../choices.js';
import { DICE_IN_ROLL } from '../dice.js';
import type { GetTheKey } from '../game.js';
import { dueSeat, playerAt, type State } from '../state.js';
import { racer } from './racer.js';
import { random } from './random.js';
import { type Bot, sightOf } from './sight.js';

export const BOTS: Readonly<Record<string, Bot>> = { racer, random };

/** Every pushed player gets the chance to shield before the mover goes on. */
function answerPush(state: State, bots: readonly Bot[], chance: Chance): Action | undefined {
  if (state.push === null) return undefined;
  const { origins, amounts } = state.push;
  for (let seat = 0; seat < origins.length; seat++) {
    const from = at(origins, seat);
    const amount = at(amounts, seat);
    const card = from && amount > 0 ? at(bots, seat).shield(sightOf(state, seat), from, amount, chance) : undefined;
    if (card) return { type: 'shield', player: playerAt(state, seat).id, card };
  }
  return undefined;
}

function own(state: State, seat: number): Choice<Action>[] {
  return choices(state).filter(({ by }) => by.includes(playerAt(state, seat).id));
}

export function director(names: readonly string[]): Director<GetTheKey> {
  const bots = names.map((name) => BOTS[name] ?? racer);
  const next: Director<GetTheKey>['next'] = (state, chance) => {
    const seat = state.phase === 'place' ? (dueSeat(state) ?? 0) : state.mover;
    switch (state.phase) {
      case 'place':
        return { type: 'place', cell: at(bots, seat).place(sightOf(state, seat), freeStarts(state, seat), chance) };
      case 'draw':
        return { type: 'draw', cards: [chance.pick(state.stock.length > 0 ? state.stock : state.discard)] };
      case 'roll':
        return { type: 'roll', dice: chance.dice(DICE_IN_ROLL) };
      case 'act':
        return (
          answerPush(state, bots, chance) ?? at(bots, seat).act(sightOf(state, seat), chance, () => own(state, seat))
        );
      case 'order':
      case 'over':
        throw new Error(`Bots have no move in the ${state.phase} phase.`);
    }
  };
  return { next };
}
