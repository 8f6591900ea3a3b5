import { at } from '../../../core/lists.js';
import { reseat, type SeatingAction } from '../../../core/players/seating.js';
import { err, ok } from '../../../core/result.js';
import { type Cell, sameCell } from '../map/grid.js';
import { keyholes } from '../map/places.js';
import { type Change, type Event, notDue, type Outcome } from '../outcomes.js';
import { PLAYERS } from '../rules/declarations.js';
import { mostPlayers } from '../rules/rulebook.js';
import { type Phase, playerAt, type State } from '../state.js';
import { withPlayer } from './drafts.js';
import { refill } from './hands.js';
import { continueSetup, inPlace, newPlayer } from './setup.js';
import { nextTurn } from './turn.js';

/** Ruling: the moments at which people may come and go. A rename or a bot can come at any time. */
const MOMENTS: Readonly<Record<string, readonly Phase[]>> = {
  leave: ['roll', 'act'],
  return: ['roll'],
  join: ['roll'],
};

/** The next one in order of use, or any that is free if a correction has put a key there. */
function nextKeyhole({ rules, keys }: State): Cell {
  const holes = keyholes(rules);
  const free = [...holes.slice(keys.length), ...holes].filter((cell) => !keys.some((key) => sameCell(key, cell)));
  return at(free, 0);
}

/** A newcomer takes the start and energy of the last place and a full hand, or is asked for them. */
function welcome(before: State, seat: number, events: Event[]): Change {
  const placed = withPlayer(before, seat, inPlace(before, playerAt(before, seat), seat));
  const keys = before.board && before.rules.keys === 'players' ? [...before.keys, nextKeyhole(before)] : before.keys;
  return { state: continueSetup(refill({ ...placed, keys, newcomer: seat }, events).state), events };
}

export function changeSeating(before: State, action: SeatingAction): Outcome {
  if (MOMENTS[action.type]?.includes(before.phase) === false) return err(notDue(action.type));
  if (action.type === 'bot' && action.kind !== null && (before.hands === 'hidden' || !before.board))
    return err({ code: 'not-allowed', why: 'no-bots' });
  const reseated = reseat(before.players, action, { min: PLAYERS.min, max: mostPlayers(before.rules) }, newPlayer);
  if (!reseated.ok) return reseated;
  const { players, event } = reseated.value;
  const seated = { ...before, players };
  if (event.type === 'joined') return ok(welcome(seated, event.seat, [event]));
  if (event.type === 'left' && event.seat === before.mover) return ok(nextTurn(seated, [event]));
  return ok({ state: seated, events: [event] });
}
