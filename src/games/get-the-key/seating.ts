import { err, ok } from '../../core/result.js';
import { reseat, type SeatingAction } from '../../core/seating.js';
import { refill } from './hands.js';
import { type Change, notDue, type Outcome } from './outcomes.js';
import { mostPlayers, PLAYERS } from './rules.js';
import { continueSetup, inPlace, newPlayer } from './setup.js';
import { type Phase, playerAt, type State, withPlayer } from './state.js';
import { nextTurn } from './turn.js';

/** Ruling: the moments at which people may come and go. A rename can come at any time. */
const MOMENTS: Readonly<Record<string, readonly Phase[]>> = {
  leave: ['roll', 'act'],
  return: ['roll'],
  join: ['roll'],
};

/** A newcomer takes the start and energy of the last place and a full hand, or is asked for them. */
function welcome(before: State, seat: number): Change {
  const placed = withPlayer(before, seat, inPlace(before, playerAt(before, seat), seat));
  const { state, events } = refill({ ...placed, newcomer: seat });
  return { state: continueSetup(state), events };
}

export function changeSeating(before: State, action: SeatingAction): Outcome {
  if (MOMENTS[action.type]?.includes(before.phase) === false) return err(notDue(action.type));
  const reseated = reseat(before.players, action, { min: PLAYERS.min, max: mostPlayers(before.rules) }, newPlayer);
  if (!reseated.ok) return reseated;
  const { players, event } = reseated.value;
  const seated = { ...before, players };
  const { state, events } =
    event.type === 'joined'
      ? welcome(seated, event.seat)
      : event.type === 'left' && event.seat === before.mover
        ? nextTurn(seated)
        : { state: seated, events: [] };
  return ok({ state, events: [event, ...events] });
}
