import * as v from 'valibot';
import { type Dice, diceSchema } from '../../core/dice.js';
import { wholeSchema } from '../../core/schemas.js';
import { DICE_IN_ROLL, DICE_IN_TARGET } from './dice.js';

export const SIGNS = ['rock', 'paper', 'scissors'] as const;
export type Sign = (typeof SIGNS)[number];

/** Makes the referee agree with the table. */
export type Correction =
  | { readonly type: 'set-space'; readonly seat: number; readonly space: number }
  | { readonly type: 'set-lead'; readonly seat: number };

/** Saved games hold these as they are: add to them, and never rename or drop a field. */
export type Action =
  | { readonly type: 'target'; readonly dice: Dice }
  | { readonly type: 'roll'; readonly dice: Dice }
  | { readonly type: 'rps'; readonly signs: readonly Sign[] }
  | { readonly type: 'winner'; readonly seat: number }
  | { readonly type: 'blackjack' }
  | { readonly type: 'hit'; readonly dice: Dice }
  | { readonly type: 'stand' }
  | { readonly type: 'swap'; readonly seat: number }
  | { readonly type: 'pass' }
  | Correction;

export function actionSchema(seats: number): v.GenericSchema<unknown, Action> {
  const seat = wholeSchema(0, seats - 1);
  return v.variant('type', [
    v.object({ type: v.literal('roll'), dice: diceSchema(DICE_IN_ROLL) }),
    v.object({ type: v.literal('target'), dice: diceSchema(DICE_IN_TARGET) }),
    v.object({ type: v.literal('rps'), signs: v.array(v.picklist(SIGNS)) }),
    v.object({ type: v.picklist(['winner', 'swap', 'set-lead']), seat }),
    v.object({ type: v.picklist(['blackjack', 'stand', 'pass']) }),
    v.object({ type: v.literal('hit'), dice: diceSchema(1, DICE_IN_ROLL) }),
    v.object({ type: v.literal('set-space'), seat, space: wholeSchema(0, Number.MAX_SAFE_INTEGER) }),
  ]);
}
