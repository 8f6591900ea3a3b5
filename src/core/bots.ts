import type { Chance } from './chance.js';
import type { GameTypes } from './game.js';

/** A bot never makes its own dice. Where it may choose how many to roll, it asks for them. */
export interface DiceWanted {
  readonly type: 'dice';
  readonly count: number;
}

/** Undefined lets a chance go by, or leaves what is due to the dealer. */
export type Decision<T extends GameTypes = GameTypes> = T['action'] | DiceWanted | undefined;

/** What a bot does in a seat. It looks only at what that seat can see. */
export type Bot<T extends GameTypes = GameTypes> = {
  // As a method's type, one game's bot passes for any game's, as its engine does.
  decide(state: T['state'], seat: number, chance: Chance): Decision<T>;
}['decide'];

export function wantsDice(decision: Decision): decision is DiceWanted {
  return decision?.type === 'dice';
}

/** Work that pauses now and then, so that a page or a server can go on answering meanwhile. */
export type Work<Result> = Generator<void, Result, void>;

export function finished<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** The simulator's bots, as a table uses them. */
export interface TableBots<T extends GameTypes = GameTypes> {
  /** The default comes first. */
  readonly kinds: readonly string[];
  /** The one that gives hints. */
  readonly best: string;
  decide(kind: string, state: T['state'], seat: number, chance: Chance): Work<Decision<T>>;
  reason(state: T['state'], seat: number, action: T['action']): string | undefined;
}
