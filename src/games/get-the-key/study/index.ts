import { allRolls } from '../../../core/dice.js';
import type { Study } from '../../../lab/study.js';
import { histogramOf } from '../../../lab/tally.js';
import { DICE_IN_ROLL, resolveRoll } from '../dice.js';
import type { GetTheKey } from '../game.js';
import { wayLength } from '../map.js';
import { goalOf, keysOnMap, type State } from '../state.js';
import { BOTS, director } from './director.js';
import { guide } from './guide.js';
import { breakdowns, measures, watch } from './measures.js';
import { stepsToWin } from './sight.js';

/** The share of the round trip that is done. Trips differ by start, so all are measured against the longest. */
function progress(state: State): number[] | undefined {
  if (!state.board) return undefined;
  const keys = keysOnMap(state);
  const trips = state.players.map((player) => {
    const turningPoint = player.key ?? goalOf(state.rules, player, keys);
    return player.start && turningPoint ? 2 * wayLength(state.rules, player.start, turningPoint) : 1;
  });
  const longest = Math.max(...trips);
  return state.players.map((player) => Math.max(0, 1 - stepsToWin(state.rules, player, keys) / longest));
}

export const study: Study<GetTheKey> = {
  odds(rules) {
    const outcomes = allRolls(DICE_IN_ROLL).map((dice) => resolveRoll(rules, dice));
    return [
      { name: 'energy', title: 'Energy from a roll', counts: histogramOf(outcomes.map((outcome) => outcome.energy)) },
      { name: 'steps', title: 'Free steps from a roll', counts: histogramOf(outcomes.map((outcome) => outcome.steps)) },
    ];
  },
  bots: Object.keys(BOTS),
  director,
  guide,
  round: (state) => state.round,
  beat: 'turn',
  beats: (state) => state.turns + (state.phase === 'over' ? 1 : 0),
  progress,
  series: [
    { name: 'energy', title: 'Energy', least: 5, values: (state) => state.players.map((player) => player.energy) },
  ],
  winners: (state) => (state.phase === 'over' ? [state.mover] : undefined),
  watch,
  measures,
  breakdowns,
};
