import { FACES, type Face, type SeenDice } from '../../core/dice.js';
import { at } from '../../core/lists.js';
import type { Rules } from './rules/declarations.js';

/** Four plain dice, then the movement die. */
export const DICE_IN_ROLL = 5;
const HIGHEST_FIRST = [...FACES].reverse();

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

/** The movement die matters only beside a match, so without one it need not be given. */
export function lacksMovement(dice: SeenDice): boolean {
  const plain = dice.slice(0, -1).filter((face) => face !== null);
  return dice.at(-1) === null && new Set(plain).size < plain.length;
}

export function resolveRoll(rules: Rules, dice: SeenDice): RollOutcome {
  const movement = dice[DICE_IN_ROLL - 1];
  const matches: Match[] = [];
  let energy = 0;
  let steps = 0;
  for (const face of HIGHEST_FIRST) {
    let count = 0;
    for (let die = 0; die < DICE_IN_ROLL - 1; die++) if (dice[die] === face) count++;
    if (count < 2) continue;
    if (matches.length === 0 || rules.twoPairs === 'both') energy += face * at(rules.matchPay, count - 2);
    if (steps === 0 && movement && givesSteps(rules, movement, face)) steps = face;
    matches.push({ face, count });
  }
  return { matches, energy: Math.max(rules.leastEnergy, energy), steps: Math.max(rules.leastSteps, steps) };
}
