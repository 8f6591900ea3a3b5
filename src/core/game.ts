import type { GenericSchema } from 'valibot';
import type { Choice } from './choices.js';
import type { BaseRules, Ruled } from './design/rules.js';
import type { Seats } from './players/names.js';
import type { PlayerId, Seated } from './players/seating.js';
import type { Result } from './result.js';
import type { TableOption } from './table-options.js';

/** A game's own codes fall between these. Where several fit a line, the earliest is given. */
const FIRST_CODES = ['bad-input', 'game-over', 'wrong-phase', 'not-allowed'] as const;
const LAST_CODES = ['nothing-to-undo', 'nothing-to-redo', 'not-saved'] as const;

export type RefusalCode = string;

export function refusalCodes(game: Game): RefusalCode[] {
  return [...FIRST_CODES, ...game.codes, ...LAST_CODES];
}

/** The public state that every game reports; each adds fields of its own. */
export interface View {
  readonly phase: string;
  readonly turn: string | null;
  readonly players: readonly { readonly name: string; readonly away: boolean }[];
  readonly winners: readonly string[];
  /** From 1. */
  readonly round: number;
}

/** The types that make up one game, bundled so that generic code needs a single parameter. */
export interface GameTypes {
  readonly rules: BaseRules;
  /** The fields that its table options add to a `Setup`. */
  readonly table: object;
  readonly state: object;
  readonly action: { readonly type: string };
  readonly event: { readonly type: string };
  readonly refusal: { readonly code: RefusalCode };
  readonly view: View;
}

export interface Setup<Rules extends BaseRules = BaseRules> {
  readonly rules: Rules;
  /** Names, as listed. */
  readonly players: readonly string[];
  /** The rules revision that a saved game began under; by default the engine's latest. */
  readonly revision?: number;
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
  readonly table: readonly TableOption[];
  /** Its refusal codes besides those that all games share. */
  readonly codes: readonly T['refusal']['code'][];
  /** The shape of an action, for actions that come from a file. `apply` trusts its types. */
  actionSchema(): GenericSchema<unknown, T['action']>;
  /** Fails with a sentence when these rules can't seat these players. */
  start(setup: Setup<T['rules']> & T['table']): Result<T['state'], string>;
  apply(state: T['state'], action: T['action']): Result<Step<T>, T['refusal']>;
  view(state: T['state']): T['view'];
  /** In the order of the view's players. */
  seating(state: T['state']): readonly Seated[];
  /** All that can be done now and by whom, but for corrections and seating. Empty once the game is over. */
  choices(state: T['state']): readonly Choice<T['action']>[];
  /** After a fix: the most that can still be done of an action that is now refused, such as a shorter move. */
  cutShort?(state: T['state'], refusal: T['refusal']): T['action'] | undefined;
  /** Whose doing an action would be, where the action itself doesn't say. */
  actors(state: T['state'], action: T['action']): readonly PlayerId[];
}
