import * as v from 'valibot';
import { type Dice, diceSchema } from '../../core/dice.js';
import { wholeSchema } from '../../core/schemas.js';
import type { Card } from './cards.js';
import { DICE_IN_ROLL } from './dice.js';
import type { Cell } from './map.js';

/** The highest number that can be typed as energy, steps, a column or a row. */
export const HIGHEST_TYPED = 999_999;
export const ORDER_TOTALS = { min: DICE_IN_ROLL, max: 6 * DICE_IN_ROLL } as const;

/** Makes the referee agree with the table. */
export type Correction =
  | { readonly type: 'set-energy'; readonly seat: number; readonly energy: number }
  | { readonly type: 'set-cell'; readonly seat: number; readonly cell: Cell }
  | { readonly type: 'set-start'; readonly seat: number; readonly cell: Cell }
  | { readonly type: 'set-key'; readonly seat: number; readonly cell: Cell | null }
  | { readonly type: 'set-hand'; readonly seat: number; readonly cards: readonly Card[] }
  | { readonly type: 'set-discard'; readonly cards: readonly Card[] }
  | { readonly type: 'set-steps'; readonly steps: number }
  | { readonly type: 'set-turn'; readonly seat: number }
  | { readonly type: 'reshuffle' };

/** Saved games hold these as they are: add to them, and never rename or drop a field. */
export type Action =
  | { readonly type: 'order'; readonly totals: readonly number[] }
  | { readonly type: 'place'; readonly cell: Cell }
  | { readonly type: 'draw'; readonly cards: readonly Card[] }
  | { readonly type: 'roll'; readonly dice: Dice }
  | { readonly type: 'play'; readonly card: Card }
  | { readonly type: 'shield'; readonly seat: number; readonly card: Card }
  | { readonly type: 'move'; readonly cell: Cell }
  | { readonly type: 'end' }
  | { readonly type: 'win'; readonly seat: number }
  | Correction;

export function actionSchema(seats: number): v.GenericSchema<unknown, Action> {
  const seat = wholeSchema(0, seats - 1);
  const amount = wholeSchema(0, HIGHEST_TYPED);
  const cell = v.strictTuple([amount, amount]);
  const card = v.custom<Card>((given) => typeof given === 'string' && /^[APS][1-9]\d?$/.test(given));
  const cards = v.array(card);
  return v.variant('type', [
    v.object({ type: v.literal('roll'), dice: diceSchema(DICE_IN_ROLL) }),
    v.object({ type: v.picklist(['end', 'reshuffle']) }),
    v.object({ type: v.picklist(['move', 'place']), cell }),
    v.object({ type: v.literal('play'), card }),
    v.object({ type: v.literal('shield'), seat, card }),
    v.object({ type: v.picklist(['draw', 'set-discard']), cards }),
    v.object({ type: v.literal('order'), totals: v.array(wholeSchema(ORDER_TOTALS.min, ORDER_TOTALS.max)) }),
    v.object({ type: v.picklist(['win', 'set-turn']), seat }),
    v.object({ type: v.literal('set-energy'), seat, energy: amount }),
    v.object({ type: v.picklist(['set-cell', 'set-start']), seat, cell }),
    v.object({ type: v.literal('set-key'), seat, cell: v.nullable(cell) }),
    v.object({ type: v.literal('set-hand'), seat, cards }),
    v.object({ type: v.literal('set-steps'), steps: amount }),
  ]);
}
