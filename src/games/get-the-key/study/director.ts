import { type Bot, wantsDice } from '../../../core/bots.js';
import type { Chance } from '../../../core/chance.js';
import { at } from '../../../core/lists.js';
import type { Director } from '../../../lab/study.js';
import type { Action } from '../actions.js';
import { freeStarts } from '../choices.js';
import { DICE_IN_ROLL } from '../dice.js';
import type { GetTheKey } from '../game.js';
import { randomDraw } from '../play/hands.js';
import { dueSeat, playerAt, type State } from '../state.js';
import { type Style, sightOf } from './sight.js';

/** A style of play as a bot, which is shown only its own seat's sight of the game. */
export function botOf(style: Style): Bot<GetTheKey> {
  return (state, seat, chance) => {
    if (state.phase === 'place')
      return { type: 'place', cell: style.place(sightOf(state, seat), freeStarts(state, seat), chance) };
    if (state.phase !== 'act') return undefined;
    if (seat === state.mover) return style.act(sightOf(state, seat), chance);
    const from = state.push?.origins[seat];
    const amount = state.push?.amounts[seat];
    const card = from && amount ? style.shield(sightOf(state, seat), from, amount, chance) : undefined;
    return card && { type: 'shield', player: playerAt(state, seat).id, card };
  };
}

export function director(bots: readonly Bot<GetTheKey>[]): Director<GetTheKey> {
  const ask = (state: State, seat: number, chance: Chance): Action | undefined => {
    const decision = at(bots, seat)(state, seat, chance);
    return wantsDice(decision) ? undefined : decision;
  };
  const next: Director<GetTheKey>['next'] = (state, chance) => {
    if (state.phase === 'draw') return randomDraw(state, chance);
    if (state.phase === 'roll') return { type: 'roll', dice: chance.dice(DICE_IN_ROLL) };
    // Every pushed player gets the chance to shield before the mover goes on.
    if (state.push !== null) {
      for (const seat of state.push.victims) {
        const answer = playerAt(state, seat).away ? undefined : ask(state, seat, chance);
        if (answer) return answer;
      }
    }
    const action = ask(state, dueSeat(state) ?? state.mover, chance);
    if (action === undefined) throw new Error(`Bots have no move in the ${state.phase} phase.`);
    return action;
  };
  return { next };
}
