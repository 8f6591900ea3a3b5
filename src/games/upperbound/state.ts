import type { Dice } from '../../core/dice.js';
import { at } from '../../core/lists.js';
import type { Seated } from '../../core/players/seating.js';
import type { Rules } from './declarations.js';
import type { Rolls } from './dice.js';

export type Phase = 'target' | 'roll' | 'tie' | 'blackjack' | 'swap' | 'over';

/** What outlasts a round. A seat is an index into `players`. */
export interface Race {
  readonly rules: Rules;
  readonly players: readonly Seated[];
  /** By seat: progress from 0, the origin, to the track's length. */
  readonly spaces: readonly number[];
  readonly lead: number;
  readonly round: number;
}

/** The round's dice, once everybody has rolled. */
export interface Contest {
  readonly target: number;
  readonly rolls: Rolls;
  /** Seats that went over the target at blackjack. */
  readonly busts: readonly number[];
  /** By seat: the sums that blackjack ended on, for those who played it. */
  readonly totals?: Readonly<Record<number, number>>;
}

export interface OpenRoll {
  readonly seat: number;
  readonly dice: Dice;
  /** Once it is chosen: which of the dice is being rolled again. */
  readonly again?: number;
}

/** How far the round has come. */
export type Stage =
  | { readonly phase: 'target' }
  | {
      readonly phase: 'roll';
      readonly target: number;
      /** Players may roll in any order, so any may be missing. */
      readonly rolls: Rolls;
      /** The first seat whose roll is missing. */
      readonly due: number;
      /** The referee's rolls whose players have yet to keep them, or to roll a die again. */
      readonly open: readonly OpenRoll[];
    }
  | {
      readonly phase: 'tie';
      readonly contest: Contest;
      readonly tied: readonly number[];
      readonly blackjackPlayed: boolean;
    }
  | {
      readonly phase: 'blackjack';
      readonly contest: Contest;
      readonly tied: readonly number[];
      /** One for each tied seat. */
      readonly sums: readonly number[];
      /** The index into `tied` of the player due. */
      readonly due: number;
    }
  | {
      readonly phase: 'swap';
      readonly contest: Contest;
      /** The round's winner; null when all went bust. */
      readonly winner: number | null;
      /** Seats still to be asked, the player due first. */
      readonly swappers: readonly number[];
    }
  | { readonly phase: 'over'; readonly winners: readonly number[] };

export type StageOf<Name extends Phase> = Extract<Stage, { readonly phase: Name }>;

export interface State {
  readonly race: Race;
  readonly stage: Stage;
}

export function namesOf({ players }: Race): string[] {
  return players.map(({ name }) => name);
}

/** The seat that must act; null in a tie, where all throw together, and at the end. */
export function dueSeat({ race, stage }: State): number | null {
  switch (stage.phase) {
    case 'target':
      return race.lead;
    case 'roll':
      return stage.due;
    case 'blackjack':
      return at(stage.tied, stage.due);
    case 'swap':
      return at(stage.swappers, 0);
    case 'tie':
    case 'over':
      return null;
  }
}

export function openRollOf(stage: Stage, seat: number | null): OpenRoll | undefined {
  return stage.phase === 'roll' ? stage.open.find((open) => open.seat === seat) : undefined;
}

export function currentTarget(stage: Stage): number | null {
  if (stage.phase === 'target' || stage.phase === 'over') return null;
  return stage.phase === 'roll' ? stage.target : stage.contest.target;
}

/** The seats that a player with all even dice may swap with. */
export function swapChoices({ rules, players, spaces }: Race, seat: number): number[] {
  if (rules.swap === 'off') return [];
  const own = at(spaces, seat);
  let ahead: number[] = [];
  let nearest = Number.POSITIVE_INFINITY;
  for (let other = 0; other < spaces.length; other++) {
    const space = at(spaces, other);
    if (space <= own || at(players, other).away) continue;
    if (rules.swap === 'any' || space === nearest) ahead.push(other);
    else if (space < nearest) ahead = [other];
    nearest = Math.min(nearest, space);
  }
  return ahead;
}

/** This round's rolls, in seat order. */
export function rollsSoFar(stage: Stage): Rolls {
  if (stage.phase === 'target' || stage.phase === 'over') return [];
  return stage.phase === 'roll' ? stage.rolls : stage.contest.rolls;
}

/** A seat's sum in this round, with what blackjack has added. Undefined until they have rolled. */
export function sumSoFar(stage: Stage, seat: number): number | undefined {
  const inPlay = stage.phase === 'blackjack' ? stage.sums[stage.tied.indexOf(seat)] : undefined;
  return inPlay ?? ('contest' in stage ? stage.contest.totals?.[seat] : undefined) ?? rollsSoFar(stage)[seat]?.sum;
}
