import { allRolls } from '../../../core/dice.js';
import type { Study } from '../../../lab/study.js';
import { histogramOf } from '../../../lab/tally.js';
import { DICE_IN_ROLL, resolveRoll } from '../dice.js';
import type { GetTheKey } from '../game.js';
import { wayLength } from '../map/ways.js';
import { goalOf, keysOnMap, playerAt, type State } from '../state.js';
import { botOf, director } from './director.js';
import { guide } from './guide.js';
import { breakdowns, measures, watch } from './measures.js';
import { guess, isWorthTrying, prospects } from './planning.js';
import { basher, hoarder, racer } from './racer.js';
import { random } from './random.js';
import { reason } from './reasons.js';

/** The share of the round trip that is done. Trips differ by start, so all are measured against the longest. */
function progress(state: State): number[] | undefined {
  if (!state.board) return undefined;
  const { rules, players } = state;
  const keys = keysOnMap(state);
  let longest = 0;
  const shares = new Array<number>(players.length);
  for (let seat = 0; seat < players.length; seat++) {
    const player = playerAt(state, seat);
    const { start, cell, key } = player;
    const goal = goalOf(rules, player, keys);
    const turningPoint = key ?? goal;
    longest = Math.max(longest, start && turningPoint ? 2 * wayLength(rules, start, turningPoint) : 1);
    shares[seat] =
      cell && goal && start ? wayLength(rules, cell, goal) + wayLength(rules, goal, start) : Number.POSITIVE_INFINITY;
  }
  for (let seat = 0; seat < shares.length; seat++) shares[seat] = Math.max(0, 1 - (shares[seat] ?? 0) / longest);
  return shares;
}

export const study: Study<GetTheKey> = {
  odds(rules) {
    const outcomes = allRolls(DICE_IN_ROLL).map((dice) => resolveRoll(rules, dice));
    return [
      { name: 'energy', title: 'Energy from a roll', counts: histogramOf(outcomes.map((outcome) => outcome.energy)) },
      { name: 'steps', title: 'Free steps from a roll', counts: histogramOf(outcomes.map((outcome) => outcome.steps)) },
    ];
  },
  bots: { racer: botOf(racer), random: botOf(random), hoarder: botOf(hoarder), basher: botOf(basher) },
  guess,
  prospects,
  isWorthTrying,
  reason,
  director,
  guide,
  round: (state) => state.round,
  beat: 'turn',
  beats: (state) => state.turns + (state.phase === 'over' ? 1 : 0),
  progress,
  series: [
    { name: 'energy', title: 'Energy', least: 5, values: (state) => state.players.map((player) => player.energy) },
  ],
  winners: (state) => (state.phase === 'over' ? state.winners : undefined),
  watch,
  measures,
  breakdowns,
};
