import type { Game, GameTypes, Step } from '../../core/game.js';
import type { PlayerId } from '../../core/players/seating.js';
import { err, ok, type Result } from '../../core/result.js';
import type { Line } from './rows.js';

/** A line that changed the game. One that a fix removed has no actions, and stays so that none is renumbered. */
export interface Move<T extends GameTypes = GameTypes> extends Line<T['action']> {
  readonly time: string;
  readonly before: T['state'];
  readonly after: T['state'];
  /** The version that a fix replaced. */
  readonly was?: Move<T>;
}

export interface Refused<T extends GameTypes> {
  readonly refusal: T['refusal'];
  /** The state that refused it, which is part-way through a line of several actions. */
  readonly state: T['state'];
}

/** A line that can't follow a fix: the engine refuses it, or it would fall to other players than made it. */
export type Clash<T extends GameTypes = GameTypes> = {
  readonly index: number;
  /** The fixed game just before that line. */
  readonly before: T['state'];
} & (Refused<T> | { readonly made: readonly PlayerId[]; readonly falls: readonly PlayerId[] });

/** Applies a line's actions, all or none. */
export function applyAll<T extends GameTypes>(
  game: Game<T>,
  before: T['state'],
  actions: readonly T['action'][],
): Result<Step<T>[], Refused<T>> {
  const steps: Step<T>[] = [];
  let state = before;
  for (const action of actions) {
    const step = game.apply(state, action);
    if (!step.ok) return err({ refusal: step.error, state });
    steps.push(step.value);
    state = step.value.state;
  }
  return ok(steps);
}

/** A later move played again after a fix, beside its first playing, so that each action stays with its makers. */
export function replay<T extends GameTypes>(
  game: Game<T>,
  move: Move<T>,
  index: number,
  before: T['state'],
): Result<Move<T>, Clash<T>> {
  let [first, state] = [move.before, before];
  for (const [place, action] of move.actions.entries()) {
    const [made, falls] = [game.actors(first, action), game.actors(state, action)];
    const step = game.apply(state, action);
    const isUntimely = !step.ok && ['game-over', 'wrong-phase'].includes(step.error.code);
    if (String(made) !== String(falls) && !isUntimely) return err({ index, before, made, falls });
    if (!step.ok) return err({ index, before, refusal: step.error, state });
    state = step.value.state;
    const again = place + 1 < move.actions.length ? game.apply(first, action) : undefined;
    if (again?.ok) first = again.value.state;
  }
  return ok({ ...move, before, after: state });
}
