import * as v from 'valibot';
import { type Dice, diceSchema, FACES, type Face } from '../../core/dice.js';
import { actionsSchema, type PlayerId, playerSchema, type SeatingAction } from '../../core/players/seating.js';
import { wholeSchema } from '../../core/schemas.js';
import { DICE_IN_ROLL, DICE_IN_TARGET } from './dice.js';

export const SIGNS = ['rock', 'paper', 'scissors'] as const;
export type Sign = (typeof SIGNS)[number];

/** Makes the referee agree with the table. */
export type Correction =
  | { readonly type: 'set-space'; readonly player: PlayerId; readonly space: number }
  | { readonly type: 'set-lead'; readonly player: PlayerId }
  | { readonly type: 'set-winners'; readonly players: readonly PlayerId[] };

/**
 * A `roll` is three dice as they finally lie. Under `reroll=one` the referee's `throw` waits for a `keep`, or for a `reroll`
 * of a die with that face and then the `die` itself. With no `player` each is that of the player due.
 */
export type Rolling = { readonly player?: PlayerId } & (
  | { readonly type: 'roll' | 'throw' | 'die'; readonly dice: Dice }
  | { readonly type: 'reroll'; readonly face: Face }
  | { readonly type: 'keep' }
);

/** Saved games hold these as they are: add to them, and never rename or drop a field. */
export type Action =
  | { readonly type: 'target'; readonly dice: Dice }
  | Rolling
  | { readonly type: 'rps'; readonly signs: readonly Sign[] }
  | { readonly type: 'winner'; readonly player: PlayerId }
  | { readonly type: 'blackjack' }
  | { readonly type: 'hit'; readonly dice: Dice }
  | { readonly type: 'stand' }
  | { readonly type: 'swap'; readonly player: PlayerId }
  | { readonly type: 'pass' }
  | Correction
  | SeatingAction;

export function isRolling(action: Action): action is Rolling {
  return ['roll', 'throw', 'die', 'reroll', 'keep'].includes(action.type);
}

export function actionSchema(): v.GenericSchema<unknown, Action> {
  const player = playerSchema();
  const own = v.variant('type', [
    v.object({ type: v.picklist(['roll', 'throw']), dice: diceSchema(DICE_IN_ROLL), player: v.optional(player) }),
    v.object({ type: v.literal('die'), dice: diceSchema(1), player: v.optional(player) }),
    v.object({ type: v.literal('reroll'), face: v.picklist(FACES), player: v.optional(player) }),
    v.object({ type: v.literal('keep'), player: v.optional(player) }),
    v.object({ type: v.literal('target'), dice: diceSchema(DICE_IN_TARGET) }),
    v.object({ type: v.literal('rps'), signs: v.array(v.picklist(SIGNS)) }),
    v.object({ type: v.picklist(['winner', 'swap', 'set-lead']), player }),
    v.object({ type: v.picklist(['blackjack', 'stand', 'pass']) }),
    v.object({ type: v.literal('hit'), dice: diceSchema(1, DICE_IN_ROLL) }),
    v.object({ type: v.literal('set-winners'), players: v.pipe(v.array(player), v.minLength(1)) }),
    v.object({ type: v.literal('set-space'), player, space: wholeSchema(0, Number.MAX_SAFE_INTEGER) }),
  ]);
  return actionsSchema<Action>(own);
}
