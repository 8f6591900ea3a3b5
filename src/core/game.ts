import type { GenericSchema } from 'valibot';
import type { Seats } from './players.js';
import type { Result } from './result.js';
import type { BaseRules, Ruled } from './rules.js';

/** Where several codes fit a line, the earliest is given. */
export const REFUSAL_CODES = [
  'bad-input',
  'game-over',
  'wrong-phase',
  'not-allowed',
  'card-unavailable',
  'not-enough-energy',
  'bad-cell',
  'too-far',
  'nothing-to-undo',
  'nothing-to-redo',
  'not-saved',
] as const;

export type RefusalCode = (typeof REFUSAL_CODES)[number];

/** The public state that every game reports; each adds fields of its own. */
export interface View {
  readonly phase: string;
  readonly turn: string | null;
  readonly players: readonly { readonly name: string }[];
  readonly winners: readonly string[];
}

/** The types that make up one game, bundled so that generic code needs a single parameter. */
export interface GameTypes {
  readonly rules: BaseRules;
  readonly state: object;
  readonly action: { readonly type: string };
  readonly event: { readonly type: string };
  readonly refusal: { readonly code: RefusalCode };
  readonly view: View;
}

export const HANDS = ['hidden', 'open'] as const;
export type Hands = (typeof HANDS)[number];

export interface Setup<Rules extends BaseRules = BaseRules> {
  readonly rules: Rules;
  /** Names, as listed. */
  readonly players: readonly string[];
  /** Whether draws are typed. Hidden by default; a game without cards ignores it. */
  readonly hands?: Hands;
  /** False leaves positions to the table, where the game allows that. */
  readonly board?: boolean;
}

export interface Step<T extends GameTypes> {
  readonly state: T['state'];
  readonly events: readonly T['event'][];
}

export interface Credit {
  readonly author: string;
  readonly licence: string;
  readonly url: string;
}

/** A game's engine: pure functions over immutable plain data. Dice and draws arrive as actions. */
export interface Game<T extends GameTypes = GameTypes> extends Seats, Ruled<T['rules']> {
  readonly id: string;
  /** Raised when a fix would make an old journal replay differently; saves record it. */
  readonly revision: number;
  readonly credit: Credit;
  /** The optional fields of `Setup` that this game honours. */
  readonly options: readonly ('hands' | 'board')[];
  /** The shape of an action, for actions that come from a file. `apply` trusts its types. */
  actionSchema(seats: number): GenericSchema<unknown, T['action']>;
  /** Fails with a sentence when these rules can't seat these players. */
  start(setup: Setup<T['rules']>): Result<T['state'], string>;
  apply(state: T['state'], action: T['action']): Result<Step<T>, T['refusal']>;
  view(state: T['state']): T['view'];
}
