import type { Chance } from '../../../core/chance.js';
import type { Choice } from '../../../core/choices.js';
import type { Action } from '../actions.js';
import type { Card } from '../cards.js';
import type { Cell } from '../map/grid.js';
import { wayLength } from '../map/ways.js';
import type { Rules } from '../rules/declarations.js';
import { cardCost } from '../rules/rulebook.js';
import { goalOf, keysOnMap, mayDiscard, type Player, playerAt, type State, seenBy } from '../state.js';

/** What anyone at the table can see of a player. */
export type Rival = Pick<Player, 'energy' | 'start' | 'cell' | 'key'>;

/** All that a bot is told: the table, and its own hand. Other hands and the draw pile are not in it. */
export interface Sight {
  readonly rules: Rules;
  readonly me: Rival;
  readonly others: readonly Rival[];
  /** The cards in its hand that it can pay for. */
  readonly playable: readonly Card[];
  readonly hand: readonly Card[];
  readonly keys: readonly Cell[];
  readonly steps: number;
  readonly mayDiscard: boolean;
  /** The game as it sees it, to try things on. */
  game(): State;
}

/** One way to play. */
export interface Style {
  place(sight: Sight, free: readonly Cell[], chance: Chance): Cell;
  /** `choices` lists what it may do, for a bot that asks. */
  act(sight: Sight, chance: Chance, choices: () => readonly Choice<Action>[]): Action;
  /** A shield to play against what is left of a push that found it on `from`. */
  shield(sight: Sight, from: Cell, amount: number, chance: Chance): Card | undefined;
}

function visible({ energy, start, cell, key }: Player): Rival {
  return { energy, start, cell, key };
}

export function playableCards(state: State, seat: number): Card[] {
  const { hand, energy } = playerAt(state, seat);
  const playable: Card[] = [];
  for (const card of hand) if (cardCost(state.rules, card) <= energy) playable.push(card);
  return playable;
}

export function sightOf(state: State, seat: number): Sight {
  const player = playerAt(state, seat);
  const others: Rival[] = [];
  for (const other of state.players) if (other !== player && !other.away) others.push(visible(other));
  let seen: State | undefined;
  return {
    rules: state.rules,
    me: visible(player),
    others,
    playable: playableCards(state, seat),
    hand: player.hand,
    keys: keysOnMap(state),
    steps: state.steps,
    mayDiscard: mayDiscard(state),
    game() {
      seen ??= seenBy(state, seat);
      return seen;
    },
  };
}

/** Steps to a goal, and from there home. */
export function stepsBy(rules: Rules, { cell, start }: Rival, goal: Cell | null): number {
  if (goal === null || cell === null || start === null) return Number.POSITIVE_INFINITY;
  return wayLength(rules, cell, goal) + wayLength(rules, goal, start);
}

/** Steps from a win: to the nearest key if one is still needed, and then home. */
export function stepsToWin(rules: Rules, player: Rival, keys: readonly Cell[]): number {
  return stepsBy(rules, player, goalOf(rules, player, keys));
}
