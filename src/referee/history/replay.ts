import type { Game, GameTypes, Step } from '../../core/game.js';
import type { PlayerId } from '../../core/players/seating.js';
import { err, ok, type Result } from '../../core/result.js';
import type { Line } from './rows.js';

/** A line of the log. One that a fix removed has no actions, and stays so that none is renumbered. */
export interface Version<T extends GameTypes = GameTypes> extends Line<T['action']> {
  readonly time: string;
  /** The version that a fix replaced. */
  readonly was?: Version<T>;
  /** The number of the earlier line whose fix cut this one short, or dropped it. */
  readonly cause?: number;
}

/** A line with what it did. */
export interface Move<T extends GameTypes = GameTypes> extends Version<T> {
  readonly before: T['state'];
  readonly after: T['state'];
  readonly events: readonly T['event'][];
}

export interface Refused<T extends GameTypes> {
  readonly refusal: T['refusal'];
  /** The state that refused it, which is part-way through a line of several actions. */
  readonly state: T['state'];
}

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

function moveOf<T extends GameTypes>(version: Version<T>, before: T['state'], steps: readonly Step<T>[]): Move<T> {
  const { line, actions, by, time, was, cause } = version;
  const last = steps.at(-1);
  const events = last && steps.length === 1 ? last.events : steps.flatMap((step) => step.events);
  return { line, actions, by, time, was, cause, before, after: last?.state ?? before, events };
}

export function playLine<T extends GameTypes>(
  game: Game<T>,
  version: Version<T>,
  before: T['state'],
): Result<Move<T>, Refused<T>> {
  const steps = applyAll(game, before, version.actions);
  return steps.ok ? ok(moveOf(version, before, steps.value)) : steps;
}

/** An action that no longer works after a fix. It is dropped, unless the game has a lesser one to put in its place. */
export interface Loss<T extends GameTypes = GameTypes> extends Refused<T> {
  readonly action: T['action'];
  readonly instead?: T['action'];
}

/** An action that would now be somebody else's doing. */
export interface Handover<T extends GameTypes = GameTypes> {
  readonly made: readonly PlayerId[];
  readonly falls: readonly PlayerId[];
  readonly state: T['state'];
}

/** A later move played again after a fix, beside its first playing, so that each action stays with its makers. */
export function playAgain<T extends GameTypes>(
  game: Game<T>,
  move: Move<T>,
  before: T['state'],
): Result<{ readonly move: Move<T>; readonly losses: readonly Loss<T>[] }, Handover<T>> {
  const [actions, steps, losses]: [T['action'][], Step<T>[], Loss<T>[]] = [[], [], []];
  let [first, state] = [move.before, before];
  for (const [place, action] of move.actions.entries()) {
    const [made, falls] = [game.actors(first, action), game.actors(state, action)];
    const step = game.apply(state, action);
    const isUntimely = !step.ok && ['game-over', 'wrong-phase'].includes(step.error.code);
    if (!isUntimely && (made.length !== falls.length || made.some((id, seat) => id !== falls[seat])))
      return err({ made, falls, state });
    const kept = step.ok ? action : game.cutShort?.(state, step.error);
    if (!step.ok) losses.push({ action, instead: kept, refusal: step.error, state });
    const taken = step.ok || kept === undefined ? step : game.apply(state, kept);
    if (kept && taken.ok) {
      actions.push(kept);
      steps.push(taken.value);
      state = taken.value.state;
    }
    const again = place + 1 < move.actions.length ? game.apply(first, action) : undefined;
    if (again?.ok) first = again.value.state;
  }
  return ok({ move: moveOf(losses.length > 0 ? { ...move, actions } : move, before, steps), losses });
}
