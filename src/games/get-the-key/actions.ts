import * as v from 'valibot';
import { FACES, type SeenDice } from '../../core/dice.js';
import { actionsSchema, type PlayerId, playerSchema, type SeatingAction } from '../../core/players/seating.js';
import { wholeSchema } from '../../core/schemas.js';
import type { Card } from './cards.js';
import { DICE_IN_ROLL, lacksMovement } from './dice.js';
import type { Cell } from './map/grid.js';

/** The highest number that can be typed as energy, steps, a column or a row. */
export const HIGHEST_TYPED = 999_999;
export const ORDER_TOTALS = { min: DICE_IN_ROLL, max: 6 * DICE_IN_ROLL } as const;

/** A move towards one of these is kept as that, so that after a fix it goes as far as the right steps do. */
export const GOALS = ['key', 'home'] as const;
export type Goal = (typeof GOALS)[number];

/** Makes the referee agree with the table. */
export type Correction =
  | { readonly type: 'set-energy'; readonly player: PlayerId; readonly energy: number }
  | { readonly type: 'set-cell'; readonly player: PlayerId; readonly cell: Cell }
  | { readonly type: 'set-start'; readonly player: PlayerId; readonly cell: Cell }
  | { readonly type: 'set-key'; readonly player: PlayerId; readonly cell: Cell | null }
  | { readonly type: 'set-hand'; readonly player: PlayerId; readonly cards: readonly Card[] }
  | { readonly type: 'set-held'; readonly player: PlayerId; readonly count: number }
  | { readonly type: 'set-discard'; readonly cards: readonly Card[] }
  | { readonly type: 'set-steps'; readonly steps: number }
  | { readonly type: 'set-turn'; readonly player: PlayerId }
  | { readonly type: 'set-key-cell'; readonly from: Cell; readonly to: Cell }
  | { readonly type: 'set-winners'; readonly players: readonly PlayerId[] }
  | { readonly type: 'reshuffle' };

/** A card, with the rival that it asks for, or a key's old and new cells. */
export interface Play {
  readonly type: 'play';
  readonly card: Card;
  readonly rival?: PlayerId;
  readonly from?: Cell;
  readonly to?: Cell;
}

/** Saved games hold these as they are: add to them, and never rename or drop a field. */
export type Action =
  | { readonly type: 'order'; readonly totals: readonly number[] }
  | { readonly type: 'place'; readonly cell: Cell }
  | { readonly type: 'draw'; readonly cards: readonly Card[] }
  | { readonly type: 'roll'; readonly dice: SeenDice }
  | Play
  | { readonly type: 'discard'; readonly card: Card }
  | { readonly type: 'shield'; readonly player: PlayerId; readonly card: Card }
  | { readonly type: 'move'; readonly cell: Cell }
  | { readonly type: 'head'; readonly goal: Goal }
  | { readonly type: 'end' }
  /** A `pass` declines to shield against a bot's push. */
  | { readonly type: 'win' | 'pass'; readonly player: PlayerId }
  | Correction
  | SeatingAction;

export function actionSchema(): v.GenericSchema<unknown, Action> {
  const player = playerSchema();
  const amount = wholeSchema(0, HIGHEST_TYPED);
  const cell = v.strictTuple([amount, amount]);
  const card = v.custom<Card>((given) => typeof given === 'string' && /^[APSX][1-9]\d?$/.test(given));
  const cards = v.array(card);
  const dice = v.pipe(
    v.array(v.nullable(v.picklist(FACES))),
    v.length(DICE_IN_ROLL),
    v.check((given) => !lacksMovement(given)),
  );
  const own = v.variant('type', [
    v.object({ type: v.literal('roll'), dice }),
    v.object({ type: v.picklist(['end', 'reshuffle']) }),
    v.object({ type: v.picklist(['move', 'place']), cell }),
    v.object({
      type: v.literal('play'),
      card,
      rival: v.optional(player),
      from: v.optional(cell),
      to: v.optional(cell),
    }),
    v.object({ type: v.literal('discard'), card }),
    v.object({ type: v.literal('shield'), player, card }),
    v.object({ type: v.picklist(['draw', 'set-discard']), cards }),
    v.object({ type: v.literal('order'), totals: v.array(wholeSchema(ORDER_TOTALS.min, ORDER_TOTALS.max)) }),
    v.object({ type: v.picklist(['win', 'pass', 'set-turn']), player }),
    v.object({ type: v.literal('set-energy'), player, energy: amount }),
    v.object({ type: v.picklist(['set-cell', 'set-start']), player, cell }),
    v.object({ type: v.literal('set-key'), player, cell: v.nullable(cell) }),
    v.object({ type: v.literal('set-hand'), player, cards }),
    v.object({ type: v.literal('set-steps'), steps: amount }),
    v.object({ type: v.literal('set-held'), player, count: amount }),
    v.object({ type: v.literal('set-key-cell'), from: cell, to: cell }),
    v.object({ type: v.literal('set-winners'), players: v.pipe(v.array(player), v.minLength(1)) }),
    v.object({ type: v.literal('head'), goal: v.picklist(GOALS) }),
  ]);
  return actionsSchema<Action>(own);
}
