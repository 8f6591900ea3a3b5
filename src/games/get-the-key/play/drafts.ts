// A new state starts as a draft: a copy that the function which made it fills in before anybody else sees it.
// The fields are listed because V8 gives each spread copy a new hidden class, which triples the time of a simulation.
import { type Player, playerAt, type State } from '../state.js';

type Writable<Fields> = { -readonly [Name in keyof Fields]: Fields[Name] };

declare const IS_DRAFT: unique symbol;
/** The mark exists only for the type checker, which would otherwise take any state for a draft. */
export type Draft = Writable<State> & { readonly [IS_DRAFT]: true };

export function draftOf(state: State): Draft {
  const copy: State = {
    rules: state.rules,
    hands: state.hands,
    board: state.board,
    phase: state.phase,
    players: state.players,
    ties: state.ties,
    untouched: state.untouched,
    mover: state.mover,
    winners: state.winners,
    keys: state.keys,
    firstDrawer: state.firstDrawer,
    newcomer: state.newcomer,
    round: state.round,
    seatsPlayed: state.seatsPlayed,
    turns: state.turns,
    steps: state.steps,
    hasDiscarded: state.hasDiscarded,
    fired: state.fired,
    stock: state.stock,
    discard: state.discard,
    push: state.push,
  };
  return copy as Draft;
}

/** Seats a copy of a player in the draft, and gives that copy to be filled in. */
export function draftPlayer(draft: Draft, seat: number): Writable<Player> {
  const { id, name, away, bot, energy, start, cell, key, skips, held, hand } = playerAt(draft, seat);
  const player = { id, name, away, bot, energy, start, cell, key, skips, held, hand };
  const players = draft.players.slice();
  players[seat] = player;
  draft.players = players;
  return player;
}

export function withPlayer(state: State, seat: number, change: Partial<Player>): State {
  const draft = draftOf(state);
  Object.assign(draftPlayer(draft, seat), change);
  return draft;
}
