import type { Chance } from './chance.js';
import { type Dice, FACES } from './dice.js';
import { at, sum } from './lists.js';
import type { PlayerId } from './players/seating.js';

/** One sort of thing that can be done now. Every action that it makes is accepted. */
export type Choice<Action extends { readonly type: string } = { readonly type: string }> = {
  readonly type: Action['type'];
  /** Who may do it. Several do it together. */
  readonly by: readonly PlayerId[];
  /**
   * Absent for what is due. The game can go on without an `optional` choice. Bots wait for an `awaited` one, and the
   * referee makes an `automatic` one at once.
   */
  readonly role?: 'optional' | 'awaited' | 'automatic';
} & (
  | {
      /** A player decides among a list, which is never empty. */
      readonly kind: 'pick';
      readonly actions: readonly Action[];
    }
  | {
      /** Luck decides among a list, by how many copies there are of each. */
      readonly kind: 'draw';
      readonly actions: readonly Action[];
      deal(chance: Chance): Action;
    }
  | {
      /** Dice are due, in any of these numbers. */
      readonly kind: 'dice';
      readonly counts: readonly number[];
      action(dice: Dice): Action;
      /** In place of `action`, where dice that the referee rolls leave the player a choice. */
      rolled?(dice: Dice): Action;
    }
  | {
      /** One of the values for each player in `by`, in that order. */
      readonly kind: 'each';
      readonly values: readonly string[];
      /** Where each value is the sum of so many dice. Otherwise all are equally likely. */
      readonly dice?: number;
      action(values: readonly string[]): Action;
    }
);

/** A choice among actions of one type, or no choice if there are none. */
export function pickOf<Action extends { readonly type: string }>(
  by: readonly PlayerId[],
  actions: readonly Action[],
  role?: Choice['role'],
): Choice<Action>[] {
  const [first] = actions;
  return first ? [{ kind: 'pick', type: first.type, by, actions, ...(role && { role }) }] : [];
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

export type Luck<Action extends { readonly type: string }> = Exclude<Choice<Action>, { kind: 'pick' }>;

export function isLuck<Action extends { readonly type: string }>(choice: Choice<Action>): choice is Luck<Action> {
  return choice.kind !== 'pick';
}

/** How much is left to the dealer. */
export interface Asked {
  /** How many dice, where there may be more than the fewest. */
  readonly count?: number;
  /** For an `each`: by place in `by`, the values that people gave themselves. */
  readonly given?: readonly (string | undefined)[];
}

/** The dealer: rolls, throws or draws what a choice leaves to luck. `dice` are all that it rolled. */
export function deal<Action extends { readonly type: string }>(
  choice: Luck<Action>,
  chance: Chance,
  { count, given = [] }: Asked = {},
): { readonly action: Action; readonly dice: Dice } {
  switch (choice.kind) {
    case 'draw':
      return { action: choice.deal(chance), dice: [] };
    case 'dice': {
      const dice = chance.dice(count ?? at(choice.counts, 0));
      return { action: (choice.rolled ?? choice.action)(dice), dice };
    }
    case 'each': {
      // Everybody's is made, wanted or not, so that what the bots throw doesn't turn on who else is one.
      const throws = choice.by.map(() => chance.dice(choice.dice ?? 0));
      const made = throws.map((dice) => (choice.dice ? String(sum(dice)) : chance.pick(choice.values)));
      const dice = throws.flatMap((one, place) => (given[place] === undefined ? one : []));
      return { action: choice.action(made.map((value, place) => given[place] ?? value)), dice };
    }
  }
}
