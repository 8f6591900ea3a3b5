import type { Dice } from '../../core/dice.js';
import { at } from '../../core/lists.js';

export const DICE_IN_TARGET = 2;
export const DICE_IN_ROLL = 3;

export interface Roll {
  readonly dice: Dice;
  readonly sum: number;
  /** Three of a kind: one step on. */
  readonly triple: boolean;
  /** May swap with a player ahead. */
  readonly allEven: boolean;
  /** All odd but not three of a kind: one step back. */
  readonly allOdd: boolean;
}

/** By seat; null for a player who is away, or has yet to roll. */
export type Rolls = readonly (Roll | null)[];

export function targetOf(dice: Dice): number {
  return at(dice, 0) * at(dice, 1);
}

export function resolveRoll(dice: Dice): Roll {
  const first = dice[0] ?? 0;
  const second = dice[1] ?? 0;
  const third = dice[2] ?? 0;
  const odd = (first & 1) + (second & 1) + (third & 1);
  const triple = first === second && second === third;
  return { dice, sum: first + second + third, triple, allEven: odd === 0, allOdd: odd === DICE_IN_ROLL && !triple };
}

/** The seats whose sums are nearest the target, over or under. */
export function closestSeats(target: number, rolls: Rolls): number[] {
  let seats: number[] = [];
  let least = Number.POSITIVE_INFINITY;
  for (let seat = 0; seat < rolls.length; seat++) {
    const roll = rolls[seat];
    if (!roll) continue;
    const gap = Math.abs(roll.sum - target);
    if (gap < least) seats = [seat];
    else if (gap === least) seats.push(seat);
    least = Math.min(least, gap);
  }
  return seats;
}
