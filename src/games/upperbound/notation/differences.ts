import { at } from '../../../core/lists.js';
import { seatOf } from '../../../core/players/seating.js';
import { seatsInBoth } from '../../../referee/lines/differences.js';
import type { Mending, Remedy } from '../../../referee/notation.js';
import type { Action } from '../actions.js';
import { decide, pass } from '../round.js';
import { currentTarget, type State, sumSoFar } from '../state.js';
import { spaceWords } from './narrate.js';

function leadOf({ race }: State): number {
  return at(race.players, race.lead).id;
}

export function differences(was: State, now: State): string[] {
  const { players, spaces, round, lead } = now.race;
  const isSameRound = round === was.race.round;
  const [oldTarget, target] = [currentTarget(was.stage), currentTarget(now.stage)];
  const clauses = [
    ...seatsInBoth(was.race.players, players).flatMap(({ old, seat }) => {
      const { name } = at(players, seat);
      const [from, to] = [at(was.race.spaces, old), at(spaces, seat)];
      const [oldSum, sum] = [sumSoFar(was.stage, old), sumSoFar(now.stage, seat)];
      return [
        from !== to && `${name} is on ${spaceWords(to)}, not ${spaceWords(from)}`,
        isSameRound && oldSum && sum && sum !== oldSum && `${name}'s sum is ${sum}, not ${oldSum}`,
      ];
    }),
    !isSameRound && `it is round ${round}, not ${was.race.round}`,
    isSameRound && target && oldTarget && target !== oldTarget && `the target is ${target}, not ${oldTarget}`,
    leadOf(was) !== leadOf(now) && `${at(players, lead).name} leads`,
  ];
  return clauses.filter((clause) => typeof clause === 'string');
}

/** The end of a round whose dice are all rolled, if an open tie had no winner and nobody swapped. */
function settled(state: State): State {
  const { race, stage } = state;
  if (stage.phase !== 'tie' && stage.phase !== 'blackjack' && stage.phase !== 'swap') return state;
  const next = stage.phase === 'swap' ? pass(race, stage) : decide(race, stage.contest, [], false, []);
  return next.ok ? settled(next.value.state) : state;
}

/** Steps gained or lost by the end of the round that went differently carry over as a difference. */
export function mend({ was, fixed, since }: Mending<State>): Remedy<Action> {
  const { race: now } = at(since, since.length - 1);
  const fresh = settled(fixed);
  const old = [was, ...since].find(({ race }) => race.round >= fresh.race.round);
  if (old === undefined) return { corrections: [] };
  const spaces = now.players.flatMap(({ id }, seat): Action[] => {
    const [from, to] = [old, fresh].map(({ race }) => race.spaces[seatOf(race.players, id)]);
    if (from === undefined || to === undefined || from === to) return [];
    const space = Math.max(0, Math.min(now.rules.spaces - 1, at(now.spaces, seat) + to - from));
    return [{ type: 'set-space', player: id, space }];
  });
  const isLeadStale = leadOf(old) !== leadOf(fresh) && now.round === old.race.round;
  const { phase } = fixed.stage;
  return {
    corrections: isLeadStale ? [...spaces, { type: 'set-lead', player: leadOf(fresh) }] : spaces,
    also: phase === 'tie' || phase === 'blackjack' ? 'That leaves out the tie: its winner goes on as well.' : undefined,
  };
}
