import type { Chance } from '../../../core/chance.js';
import type { Choice } from '../../../core/choices.js';
import { withOne } from '../../../core/lists.js';
import type { Action } from '../actions.js';
import type { Card } from '../cards.js';
import { choices } from '../choices.js';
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
  /** What it may do in its turn. */
  choices(): readonly Choice<Action>[];
}

/** One way to play. */
export interface Style {
  place(sight: Sight, free: readonly Cell[], chance: Chance): Cell;
  act(sight: Sight, chance: Chance): Action;
  /** A shield to play against what is left of a push that found it on `from`. */
  shield(sight: Sight, from: Cell, amount: number, chance: Chance): Card | undefined;
}

function visible({ energy, start, cell, key }: Player): Rival {
  return { energy, start, cell, key };
}

const NO_CARDS = new Array<Card>(0);

export function playableCards(state: State, seat: number): readonly Card[] {
  const { hand, energy } = playerAt(state, seat);
  let playable: readonly Card[] = NO_CARDS;
  for (const card of hand) if (cardCost(state.rules, card) <= energy) playable = withOne(playable, card);
  return playable;
}

/** Most moves need little of a sight, so its lists are made only when they are asked for. */
class SeatSight implements Sight {
  readonly rules: Rules;
  readonly me: Rival;
  readonly hand: readonly Card[];
  readonly steps: number;
  readonly mayDiscard: boolean;
  readonly #state: State;
  readonly #seat: number;
  #playable: readonly Card[] | undefined;
  #keys: readonly Cell[] | undefined;
  #seen: State | undefined;

  constructor(state: State, seat: number) {
    this.rules = state.rules;
    const player = playerAt(state, seat);
    this.me = visible(player);
    this.hand = player.hand;
    this.steps = state.steps;
    this.mayDiscard = mayDiscard(state);
    this.#state = state;
    this.#seat = seat;
  }

  get others(): Rival[] {
    const own = playerAt(this.#state, this.#seat);
    const others: Rival[] = [];
    for (const other of this.#state.players) if (other !== own && !other.away) others.push(visible(other));
    return others;
  }

  get playable(): readonly Card[] {
    this.#playable ??= playableCards(this.#state, this.#seat);
    return this.#playable;
  }

  get keys(): readonly Cell[] {
    this.#keys ??= keysOnMap(this.#state);
    return this.#keys;
  }

  game(): State {
    this.#seen ??= seenBy(this.#state, this.#seat);
    return this.#seen;
  }

  choices(): Choice<Action>[] {
    const { id } = playerAt(this.#state, this.#seat);
    return choices(this.#state).filter(({ by, role }) => role === undefined && by.includes(id));
  }
}

export function sightOf(state: State, seat: number): Sight {
  return new SeatSight(state, seat);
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
