import type { Game, View } from '../../core/game.js';
import { err, ok } from '../../core/result.js';
import { type Action, actionSchema } from './actions.js';
import type { Card } from './cards.js';
import { correct } from './corrections.js';
import { draw } from './hands.js';
import type { Cell } from './map.js';
import type { Event, Outcome, Refusal } from './outcomes.js';
import { PLAYERS, type Rules, rulebook } from './rules.js';
import { order, place, start } from './setup.js';
import { drawPileSize, dueSeat, keysOnMap, type Phase, playerAt, roundOf, type State } from './state.js';
import { declareWin, end, move, play, roll, shield } from './turn.js';

export interface GetTheKeyView extends View {
  readonly phase: Phase;
  readonly players: readonly {
    readonly name: string;
    readonly energy: number;
    readonly cell: Cell | null;
    readonly hasKey: boolean;
    readonly start: Cell | null;
    /** How many cards the player holds. */
    readonly cards: number;
    /** Only with open hands. */
    readonly hand?: readonly Card[];
  }[];
  readonly round: number;
  readonly steps: number;
  readonly keys: readonly Cell[];
  readonly discard: readonly Card[];
  readonly drawPile: number;
}

export interface GetTheKey {
  readonly rules: Rules;
  readonly state: State;
  readonly action: Action;
  readonly event: Event;
  readonly refusal: Refusal;
  readonly view: GetTheKeyView;
}

function dispatch(state: State, action: Action): Outcome {
  if (action.type === 'shield') return shield(state, action.seat, action.card);
  // Anything but a shield ends the chance to answer a push.
  const now = state.push === null ? state : { ...state, push: null };
  switch (action.type) {
    case 'order':
      return order(now, action.totals);
    case 'place':
      return place(now, action.cell);
    case 'draw':
      return draw(now, action.cards);
    case 'roll':
      return roll(now, action.dice);
    case 'play':
      return play(now, action.card);
    case 'move':
      return move(now, action.cell);
    case 'end':
      return end(now);
    case 'win':
      return declareWin(now, action.seat);
    default:
      return correct(now, action);
  }
}

function apply(state: State, action: Action): Outcome {
  if (state.phase === 'over') return err({ code: 'game-over', why: 'over' });
  const outcome = dispatch(state, action);
  if (!outcome.ok || !state.untouched) return outcome;
  return ok({ ...outcome.value, state: { ...outcome.value.state, untouched: false } });
}

function view(state: State): GetTheKeyView {
  const due = dueSeat(state);
  return {
    phase: state.phase,
    turn: due === null ? null : playerAt(state, due).name,
    players: state.players.map(({ name, energy, cell, key, start, held, hand }) => ({
      name,
      energy,
      cell,
      hasKey: key !== null,
      start,
      cards: held,
      ...(state.hands === 'open' && { hand }),
    })),
    winners: state.phase === 'over' ? [playerAt(state, state.mover).name] : [],
    round: roundOf(state),
    steps: state.steps,
    keys: keysOnMap(state),
    discard: state.discard,
    drawPile: drawPileSize(state),
  };
}

export const getTheKey: Game<GetTheKey> = {
  id: 'get-the-key',
  title: 'Get The Key',
  revision: 1,
  credit: { author: 'Anh Duong', licence: 'CC BY 4.0', url: 'https://github.com/ninjahoahong/get-the-key' },
  players: PLAYERS,
  options: ['hands', 'board'],
  rulebook,
  actionSchema,
  start,
  apply,
  view,
};
