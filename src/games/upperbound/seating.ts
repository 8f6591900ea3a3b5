import { at } from '../../core/lists.js';
import { presentFrom, reseat, type SeatingAction } from '../../core/players/seating.js';
import { err, ok } from '../../core/result.js';
import { PLAYERS } from './declarations.js';
import type { Outcome } from './outcomes.js';
import type { State } from './state.js';

/** Ruling: people come and go between rounds, and a newcomer starts level with the last player present. */
export function changeSeating({ race, stage }: State, action: SeatingAction): Outcome {
  if (stage.phase !== 'target' && action.type !== 'rename' && action.type !== 'bot')
    return err({ code: 'wrong-phase', why: 'not-due', action: action.type });
  const reseated = reseat(race.players, action, PLAYERS, (seated) => seated);
  if (!reseated.ok) return reseated;
  const { players, event } = reseated.value;
  const last = Math.min(...race.spaces.filter((_, seat) => !at(players, seat).away));
  const spaces = event.type === 'joined' ? [...race.spaces, last] : race.spaces;
  return ok({
    state: { race: { ...race, players, spaces, lead: presentFrom(players, race.lead) }, stage },
    events: [event],
  });
}
