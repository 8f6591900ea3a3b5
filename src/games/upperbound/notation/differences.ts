import { at } from '../../../core/lists.js';
import { seatsInBoth } from '../../../referee/lines/differences.js';
import type { Telling } from '../../../referee/notation.js';
import type { UpperBound } from '../game.js';
import { currentTarget, type State, sumSoFar } from '../state.js';
import { spaceWords } from './narrate.js';

function leadOf({ race }: State): number {
  return at(race.players, race.lead).id;
}

export function differences(was: State, now: State, { isFuture }: Telling<UpperBound>): string[] {
  const is = isFuture ? 'will be' : 'is';
  const { players, spaces, round, lead } = now.race;
  const isSameRound = round === was.race.round;
  const [oldTarget, target] = [currentTarget(was.stage), currentTarget(now.stage)];
  const clauses = [
    ...seatsInBoth(was.race.players, players).flatMap(({ old, seat }) => {
      const { name } = at(players, seat);
      const [from, to] = [at(was.race.spaces, old), at(spaces, seat)];
      const [oldSum, sum] = [sumSoFar(was.stage, old), sumSoFar(now.stage, seat)];
      return [
        from !== to &&
          (isFuture
            ? `${name}'s pawn will move from ${spaceWords(from)} to ${spaceWords(to)}`
            : `${name} is on ${spaceWords(to)}, not ${spaceWords(from)}`),
        isSameRound && oldSum && sum && sum !== oldSum && `${name}'s sum ${is} ${sum}, not ${oldSum}`,
      ];
    }),
    !isSameRound && `it ${is} round ${round}, not ${was.race.round}`,
    isSameRound && target && oldTarget && target !== oldTarget && `the target ${is} ${target}, not ${oldTarget}`,
    leadOf(was) !== leadOf(now) && `${at(players, lead).name} ${isFuture ? 'will roll' : 'rolls'} the target`,
  ];
  return clauses.filter((clause) => typeof clause === 'string');
}
