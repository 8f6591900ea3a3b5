import { allRolls } from '../../../core/dice.js';
import { at, sum } from '../../../core/lists.js';
import { seatOf } from '../../../core/players/seating.js';
import { counted } from '../../../core/words/phrases.js';
import { feelings, tallySetback } from '../../../lab/feelings.js';
import type { Distribution, Measure, Study, Watcher } from '../../../lab/study.js';
import { bump, histogram, histogramOf, type Tally, total } from '../../../lab/tally.js';
import type { Action } from '../actions.js';
import type { Rules } from '../declarations.js';
import { DICE_IN_ROLL, DICE_IN_TARGET, resolveRoll, targetOf } from '../dice.js';
import type { UpperBound } from '../game.js';
import { currentTarget, openRollOf, type State } from '../state.js';
import { botOf, director, racer, random } from './bots.js';
import { bounds, guide } from './guide.js';
import { gapsFrom } from './reroll.js';

function watch(tally: Tally): Watcher<UpperBound> {
  const targets = histogram(tally, 'targets');
  const sums = histogram(tally, 'sums');
  const gaps = histogram(tally, 'gaps');
  const ties = histogram(tally, 'ties');
  const swaps = histogram(tally, 'swaps');
  const shutOut = histogram(tally, 'shutOut');
  let [gained, lost] = [0, 0];
  return {
    see({ state, events }) {
      const first = events[0];
      if (first?.type === 'rolled') {
        // After a reroll the dice no longer follow the odds of a first throw.
        if (state.race.rules.reroll === 'off') bump(sums, first.roll.sum);
        bump(gaps, Math.abs(first.roll.sum - first.target));
        // Only the tie that the rolls made; throws that settle nothing report it again.
        if (events[1]?.type === 'tied') bump(ties);
      } else if (first?.type === 'targeted') bump(targets, first.target);
      else if (first?.type === 'swapped') {
        bump(swaps);
        lost += first.to - first.from;
      }
      // Steps follow from something else, and are followed by the round's end.
      for (let place = 1; place < events.length - 1; place++) {
        const event = events[place];
        if (event?.type === 'stepped' && event.to > event.from) gained += event.to - event.from;
      }
    },
    finish({ race, stage }) {
      tallySetback(tally, gained, lost);
      if (stage.phase === 'over') for (const space of race.spaces) bump(shutOut, Number(space < race.rules.spaces / 4));
    },
  };
}

function measures(tally: Tally, games: number, players: number): Measure[] {
  const { targets, ties, swaps, winners } = tally;
  return [
    ...feelings(tally, 'spaces', bounds(players)),
    { name: 'ties', label: 'Rounds with a tie', kind: 'share', count: total(ties), of: total(targets) },
    { name: 'swaps', label: 'Swaps a game', kind: 'mean', count: total(swaps), of: games },
    { name: 'sharedWins', label: 'Shared wins', kind: 'share', count: total(winners, 2), of: total(winners) },
  ];
}

function reason({ race, stage }: State, seat: number, action: Action): string | undefined {
  const total = sum(openRollOf(stage, seat)?.dice ?? []);
  const target = currentTarget(stage) ?? 0;
  switch (action.type) {
    case 'swap': {
      const gain = at(race.spaces, seatOf(race.players, action.player)) - at(race.spaces, seat);
      return `It puts you ${counted(gain, 'space')} further on, and them as far back.`;
    }
    case 'pass':
      return 'No swap would help you.';
    case 'keep':
      return `With ${total} against a target of ${target}, no new die would do better on average.`;
    case 'reroll':
      return `With ${total} against a target of ${target}, a new die in place of the ${action.face} gives the most steps on average.`;
    case 'stand':
      return `Another die would too often take you over ${target}.`;
    default:
      return undefined;
  }
}

/** Where a rule turns on it: how near the target a sum ends. A gap of 0 is an exact sum. */
function gapOdds({ reroll, exactSteps }: Rules): Distribution[] {
  if (reroll === 'off' && exactSteps === 0) return [];
  const gaps = allRolls(DICE_IN_TARGET).flatMap((dice) => gapsFrom(targetOf(dice), reroll === 'one'));
  const title = `Gap between sum and target${reroll === 'one' ? ', rerolling to get near' : ''}`;
  return [{ name: 'gaps', title, counts: histogramOf(gaps) }];
}

export const study: Study<UpperBound> = {
  odds: (rules) => [
    { name: 'targets', title: 'Target from two dice', counts: histogramOf(allRolls(DICE_IN_TARGET).map(targetOf)) },
    {
      name: 'sums',
      title: `Sum of three dice${rules.reroll === 'one' ? ', before any reroll' : ''}`,
      counts: histogramOf(allRolls(DICE_IN_ROLL).map((dice) => resolveRoll(dice).sum)),
    },
    ...gapOdds(rules),
  ],
  bots: { racer: botOf(racer), random: botOf(random) },
  reason,
  director,
  guide,
  round: ({ race }) => race.round,
  beat: 'round',
  beats: ({ race, stage }) => race.round - (stage.phase === 'over' ? 0 : 1),
  progress: ({ race }) => race.spaces.map((space) => space / race.rules.spaces),
  winners: ({ stage }) => (stage.phase === 'over' ? stage.winners : undefined),
  watch,
  measures,
  breakdowns: () => [],
};
