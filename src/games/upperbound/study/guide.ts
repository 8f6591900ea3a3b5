import { counted } from '../../../core/words/phrases.js';
import type { Bounds } from '../../../lab/feelings.js';
import { withoutRewards } from '../../../lab/remedies.js';
import type { Flaw, Guide, Remedies, Symptom } from '../../../lab/study.js';
import { DECLARATIONS, MOST_SPACES, type Rules } from '../declarations.js';
import type { UpperBound } from '../game.js';

/** The middle of a good length. */
const GOOD_ROUNDS = 17;

/** Swaps are the game's idea, and each rival brings more of them. They go too far when they undo all that four players gain. */
export function bounds(players: number): Bounds {
  return { setback: Math.max(1, players / 4), shutOut: players <= 4 ? 0.25 : 0.35 };
}

function flaws({ swap }: Rules): Flaw[] {
  const words = "nobody may swap, so the author's rule for all even dice is idle";
  return swap === 'off' ? [{ name: 'idleRule', item: 'swap', words, rules: ['swap'] }] : [];
}

function remedies(rules: Rules, { name, median }: Symptom): Remedies {
  const { swap, winSteps, spaces, houseRules } = rules;
  const nearest = { words: 'Let all even dice swap only with the nearest player ahead.', rules: { swap: 'nearest' } };
  const winning = (steps: number): Remedies[number] => ({
    words: `Give ${counted(steps, 'step')} for winning a round.`,
    rules: { 'win-steps': steps },
  });
  const fitted = Math.round((winSteps * median) / GOOD_ROUNDS);
  const track = Math.min(MOST_SPACES, Math.max(DECLARATIONS.spaces.min, Math.round((spaces * GOOD_ROUNDS) / median)));
  const paced = [
    winning(Math.min(DECLARATIONS['win-steps'].max, Math.max(1, fitted))),
    { words: `Make the track ${track} spaces long.`, rules: { spaces: track } },
  ];
  switch (name) {
    case 'unfinished':
    case 'tooLong':
      return [
        { words: 'Let those who lose a round stay where they are.', rules: { losers: 'stay' } },
        ...(median > GOOD_ROUNDS ? paced : []),
      ];
    case 'overInFirstRound':
    case 'tooShort':
      return paced.toReversed();
    case 'setback':
    case 'idleLead':
      return [
        swap === 'any' && nearest,
        ...withoutRewards(houseRules, 'last'),
        { words: 'Allow no reroll, so that swaps are rarer.', rules: { reroll: 'off' } },
        median > GOOD_ROUNDS && paced[0],
      ];
    case 'shutOut':
    case 'safeLead':
      return [...withoutRewards(houseRules, 'leader'), nearest, median < GOOD_ROUNDS && paced[1]];
    case 'decisions':
      return [{ words: 'Let each player roll one of their dice again.', rules: { reroll: 'one' } }];
    case 'idleRule':
      return [nearest];
    case 'seats':
      return withoutRewards(houseRules, 'seat');
    default:
      return [];
  }
}

export const guide: Guide<UpperBound> = {
  rounds: [12, 22],
  // As written, a swap is the only choice, and comes in about one of a player's rounds in fourteen.
  leastDecisions: 0.03,
  levers: () => ({
    seats: ['swap'],
    skill: ['reroll', 'swap', 'exact-steps'],
    length: ['spaces', 'win-steps', 'exact-steps', 'losers'],
    leader: ['swap', 'win-steps', 'spaces'],
    setback: ['swap', 'reroll', 'win-steps'],
    shutOut: ['swap', 'spaces', 'losers'],
    decisions: ['reroll', 'swap'],
  }),
  flaws,
  remedies,
};
