import { actionOf } from '../core/choices.js';
import type { Game, GameTypes } from '../core/game.js';
import type { Study } from './study.js';

/** The study of a game that has none of its own: bots that choose at random, and the length and winners of games. */
export function plainStudy<T extends GameTypes>(game: Game<T>): Study<T> {
  const round = (state: T['state']): number => game.view(state).round;
  const winners = (state: T['state']): number[] | undefined => {
    const { players, winners: names } = game.view(state);
    return names.length > 0 ? names.map((winner) => players.findIndex(({ name }) => name === winner)) : undefined;
  };
  return {
    odds: () => [],
    bots: ['random'],
    director: () => ({ next: (state, chance) => actionOf(chance.pick(game.choices(state)), chance.pick) }),
    round,
    beat: 'round',
    beats: (state) => round(state) - (winners(state) ? 0 : 1),
    winners,
    watch: () => ({ see: () => undefined, finish: () => undefined }),
    measures: () => [],
    breakdowns: () => [],
  };
}
