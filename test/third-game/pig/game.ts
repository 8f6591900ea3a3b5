import * as v from 'valibot';
import { pickOf } from '../../core/choices.js';
import type { Declarations, RulesOf } from '../../core/design/declarations.js';
import { type Dice, diceSchema } from '../../core/dice.js';
import type { Game, Step, View } from '../../core/game.js';
import { at, sum } from '../../core/lists.js';
import {
  actionsSchema,
  isSeating,
  presentFrom,
  reseat,
  type Seated,
  type SeatingAction,
  type SeatingEvent,
  type SeatingRefusal,
  seatPlayers,
} from '../../core/players/seating.js';
import { err, ok, type Result } from '../../core/result.js';

const PLAYERS = { min: 2, max: 6 };
const DECLARATIONS = {
  goal: { kind: 'number', summary: 'The score that wins', min: 2, max: 1000, default: 100 },
} satisfies Declarations;

export interface Pig {
  readonly rules: RulesOf<typeof DECLARATIONS>;
  readonly table: object;
  readonly state: {
    readonly goal: number;
    readonly players: readonly (Seated & { readonly score: number })[];
    readonly mover: number;
    readonly round: number;
    /** What this turn has rolled so far. */
    readonly pot: number;
  };
  readonly action: { readonly type: 'roll'; readonly dice: Dice } | { readonly type: 'hold' } | SeatingAction;
  readonly event: { readonly type: 'rolled' | 'held'; readonly seat: number; readonly points: number } | SeatingEvent;
  readonly refusal: { readonly code: 'game-over' | 'wrong-phase'; readonly why: 'over' | 'empty' } | SeatingRefusal;
  readonly view: View & { readonly pot: number };
}

type State = Pig['state'];
type Action = Pig['action'];

function winners({ players, goal }: State): string[] {
  return players.filter(({ score }) => score >= goal).map(({ name }) => name);
}

function nextTurn(state: State): State {
  const mover = presentFrom(state.players, state.mover + 1);
  const isNewRound = mover <= state.mover && winners(state).length === 0;
  return { ...state, mover, pot: 0, round: state.round + Number(isNewRound) };
}

function apply(state: State, action: Action): Result<Step<Pig>, Pig['refusal']> {
  const { players, mover: seat, pot } = state;
  if (winners(state).length > 0) return err({ code: 'game-over', why: 'over' });
  if (isSeating(action)) {
    const reseated = reseat(players, action, PLAYERS, (player) => ({ ...player, score: 0 }));
    if (!reseated.ok) return reseated;
    const seated = { ...state, players: reseated.value.players };
    return ok({ state: at(seated.players, seat).away ? nextTurn(seated) : seated, events: [reseated.value.event] });
  }
  if (action.type === 'roll') {
    const points = sum(action.dice);
    return ok({
      state: points === 1 ? nextTurn(state) : { ...state, pot: pot + points },
      events: [{ type: 'rolled', seat, points }],
    });
  }
  if (pot === 0) return err({ code: 'wrong-phase', why: 'empty' });
  const banked = players.with(seat, { ...at(players, seat), score: at(players, seat).score + pot });
  return ok({ state: nextTurn({ ...state, players: banked }), events: [{ type: 'held', seat, points: pot }] });
}

function actors({ players, mover }: State): number[] {
  return [at(players, mover).id];
}

export const pig: Game<Pig> = {
  id: 'pig',
  title: 'Pig',
  revision: 1,
  credit: { author: 'Traditional', licence: 'public domain', url: 'https://en.wikipedia.org/wiki/Pig_(dice_game)' },
  players: PLAYERS,
  table: [],
  codes: [],
  rulebook: { declarations: DECLARATIONS, check: () => undefined, advise: () => [] },
  actionSchema: () =>
    actionsSchema<Action>(
      v.variant('type', [
        v.object({ type: v.literal('roll'), dice: diceSchema(1) }),
        v.object({ type: v.literal('hold') }),
      ]),
    ),
  start: ({ rules: { goal }, players, bots }) =>
    ok({
      goal,
      players: seatPlayers(players, bots).map((player) => ({ ...player, score: 0 })),
      mover: 0,
      round: 1,
      pot: 0,
    }),
  apply,
  view: (state) => ({
    phase: winners(state).length > 0 ? 'over' : 'roll',
    turn: winners(state).length > 0 ? null : at(state.players, state.mover).name,
    players: state.players.map(({ name, away, bot, score }) => ({ name, away, bot, score })),
    winners: winners(state),
    round: state.round,
    pot: state.pot,
  }),
  seating: (state) => state.players,
  choices: (state) =>
    winners(state).length > 0
      ? []
      : [
          { kind: 'dice', type: 'roll', by: actors(state), counts: [1], action: (dice) => ({ type: 'roll', dice }) },
          ...pickOf<Action>(actors(state), state.pot > 0 ? [{ type: 'hold' }] : []),
        ],
  actors: (state, action) => (isSeating(action) ? [] : actors(state)),
};
