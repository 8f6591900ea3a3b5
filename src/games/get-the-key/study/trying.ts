// How a bot judges a designer's cards and marked cells: it tries them through the engine, and looks at the table that
// results. So it needs no code for any one effect.
import { at, sum } from '../../../core/lists.js';
import type { Action } from '../actions.js';
import type { Card } from '../cards.js';
import { playsOf } from '../choices.js';
import { triggersOf } from '../effects/house-rules.js';
import { getTheKey } from '../game.js';
import { type Cell, neighbours, sameCell } from '../map/grid.js';
import { lengthFrom, walkTowards } from '../map/ways.js';
import { keysOnMap, playerAt, type State, stepsToGo } from '../state.js';

/** In steps. Energy buys steps one for one, but only with the right card. A turn is its mean steps and energy. */
const WORTH = { energy: 0.5, turn: 3, key: 1, stepInHand: 0.9 };
/** Of what rivals lose, the share that counts for the one in front. The rest is spread over all. */
const FRONT_SHARE = 0.7;

export interface Tried {
  readonly action: Action;
  /** In steps. */
  readonly gain: number;
}

/** How well the mover stands, in steps. */
function standing(state: State, stepWorth: number): number {
  const { rules, players, mover, steps, phase } = state;
  if (phase === 'over') return Number.POSITIVE_INFINITY;
  const keys = keysOnMap(state);
  // With no key to fetch a player is worse off than with any way to go, but not endlessly.
  const worst = 2 * (rules.columns + rules.rows);
  const behind = players.map((player) => {
    const toGo = stepsToGo(rules, player, keys);
    const held = WORTH.energy * player.energy + (player.key ? WORTH.key : 0) - (player.skips ? WORTH.turn : 0);
    return (Number.isFinite(toGo) ? toGo : worst) - held;
  });
  const rivals = behind.filter((_, seat) => seat !== mover && !playerAt(state, seat).away);
  const field = FRONT_SHARE * Math.min(...rivals) + ((1 - FRONT_SHARE) * sum(rivals)) / rivals.length;
  return field - at(behind, mover) + stepWorth * steps;
}

function bestOf(state: State, actions: readonly Action[], now: number): Tried | undefined {
  let best: Tried | undefined;
  for (const action of actions) {
    const step = getTheKey.apply(state, action);
    if (!step.ok) continue;
    const { state: after, events } = step.value;
    // A key that is lost as it is picked up could be picked up for ever.
    if (events.some(({ type }) => type === 'took-key') && playerAt(after, after.mover).key === null) continue;
    const gain = standing(after, WORTH.stepInHand) - now;
    if (best === undefined || gain > best.gain) best = { action, gain };
  }
  return best;
}

/** The best way to play any of some cards, with its cost counted in. */
export function bestPlay(state: State, cards: readonly Card[]): Tried | undefined {
  const plays = [...new Set(cards)].flatMap((card) => playsOf(state, card));
  return bestOf(state, plays, standing(state, WORTH.stepInHand));
}

/** The best move where house rules may fire: straight on, beside that, or to a marked cell. Undefined if staying is best. */
export function bestMove(state: State, from: Cell, goal: Cell): Action | undefined {
  const { rules, steps } = state;
  const straight = walkTowards(rules, from, goal, steps);
  const marked = triggersOf(rules).flatMap(({ rule }) => rule.at ?? []);
  const detours = [...neighbours(rules, straight), ...marked].filter((cell) => {
    const length = lengthFrom(rules, from, cell);
    return length > 0 && length <= steps;
  });
  const cells = sameCell(straight, from) && !sameCell(from, goal) ? detours : [straight, ...detours];
  const best = bestOf(
    state,
    cells.map((cell) => ({ type: 'move', cell })),
    standing(state, 0),
  );
  return best && best.gain > 0 ? best.action : undefined;
}
