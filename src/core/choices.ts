import { type Dice, FACES } from './dice.js';
import type { PlayerId } from './players/seating.js';

/** One sort of thing that can be done now. Every action that it makes is accepted. */
export type Choice<Action extends { readonly type: string } = { readonly type: string }> = {
  readonly type: Action['type'];
  /** Who may do it. Several do it together. */
  readonly by: readonly PlayerId[];
} & (
  | {
      /** One of a list, which is never empty: a player decides a `pick`, and luck a `draw`. */
      readonly kind: 'pick' | 'draw';
      readonly actions: readonly Action[];
    }
  | {
      /** Dice are due, in any of these numbers. */
      readonly kind: 'dice';
      readonly counts: readonly number[];
      action(dice: Dice): Action;
    }
  | {
      /** One of the values for each player in `by`, in that order. */
      readonly kind: 'each';
      readonly values: readonly string[];
      action(values: readonly string[]): Action;
    }
);

/** A choice among actions of one type, or no choice if there are none. */
export function pickOf<Action extends { readonly type: string }>(
  by: readonly PlayerId[],
  actions: readonly Action[],
  kind: 'pick' | 'draw' = 'pick',
): Choice<Action>[] {
  const [first] = actions;
  return first ? [{ kind, type: first.type, by, actions }] : [];
}

/** The actions that some choices list one by one. */
export function listedActions<Action extends { readonly type: string }>(choices: readonly Choice<Action>[]): Action[] {
  return choices.flatMap((choice) => ('actions' in choice ? choice.actions : []));
}

/** One action of a choice. `pick` decides which, and each die. */
export function actionOf<Action extends { readonly type: string }>(
  choice: Choice<Action>,
  pick: <Item>(items: readonly Item[]) => Item,
): Action {
  switch (choice.kind) {
    case 'pick':
    case 'draw':
      return pick(choice.actions);
    case 'dice':
      return choice.action(Array.from({ length: pick(choice.counts) }, () => pick(FACES)));
    case 'each':
      return choice.action(choice.by.map(() => pick(choice.values)));
  }
}
