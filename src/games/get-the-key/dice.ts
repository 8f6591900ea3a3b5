import { type Dice, FACES, type Face } from '../../core/dice.js';
import { at } from '../../core/lists.js';
import type { Rules } from './rules.js';

/** Four plain dice, then the movement die. */
export const DICE_IN_ROLL = 5;

export interface Match {
  readonly face: Face;
  /** 2, 3 or 4 of a kind. */
  readonly count: number;
}

export interface RollOutcome {
  /** Highest face first. */
  readonly matches: readonly Match[];
  readonly energy: number;
  readonly steps: number;
}

function givesSteps(rules: Rules, movement: Face, face: Face): boolean {
  switch (rules.freeMove) {
    case 'at-least':
      return movement >= face;
    case 'exceeds':
      return movement > face;
    case 'equals':
      return movement === face;
  }
}

export function resolveRoll(rules: Rules, dice: Dice): RollOutcome {
  const plain = dice.slice(0, -1);
  const movement = at(dice, DICE_IN_ROLL - 1);
  const matches = FACES.map((face) => ({ face, count: plain.filter((die) => die === face).length }))
    .filter((match) => match.count > 1)
    .reverse();
  const paying = rules.twoPairs === 'higher' ? matches.slice(0, 1) : matches;
  return {
    matches,
    energy: Math.max(
      rules.leastEnergy,
      paying.reduce((total, { face, count }) => total + face * at(rules.matchPay, count - 2), 0),
    ),
    steps: Math.max(rules.leastSteps, matches.find((match) => givesSteps(rules, movement, match.face))?.face ?? 0),
  };
}
