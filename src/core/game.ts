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
  readonly players: readonly { readonly name: string; readonly away: boolean; readonly bot: string | null }[];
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
  /** For each of the players: a bot's kind, or null for a person. */
  readonly bots?: readonly (string | null)[];
  /** Fixes the referee's dice, its shuffles and its bots. No engine reads it. */
  readonly seed?: number;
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

export interface Secrets<T extends GameTypes> {
  /** Whether the referee holds any at this table. */
  areKept(state: T['state']): boolean;
  /** The state with all that the viewer can't see left out. Without a viewer, it is what everybody sees. */
  seenBy(state: T['state'], viewer?: PlayerId): T['state'];
  /** The player whose hand an action comes from. Whether it is accepted would tell of that hand. */
  ownerOf(state: T['state'], action: T['action']): PlayerId | undefined;
  /** Whether every card is in the same hand or pile in both states. */
  lieAlike(one: T['state'], other: T['state']): boolean;
  /** A player's cards, where the referee knows them. */
  hand(state: T['state'], player: PlayerId): readonly string[] | undefined;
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
  /** What everybody can see, and with a `viewer` what that player can too. */
  view(state: T['state'], viewer?: PlayerId): T['view'];
  /** For a game in which the referee may hold cards that only one player sees. */
  readonly secrets?: Secrets<T>;
  /** In the order of the view's players. */
  seating(state: T['state']): readonly Seated[];
  /**
   * All that can be done now and by whom, but for corrections and seating. Empty once the game is over.
   * Where players may go in any order, it has the one who is due, and also the `viewer`.
   */
  choices(state: T['state'], viewer?: PlayerId): readonly Choice<T['action']>[];
  /** Whether an action is one that players may make in any order, such as their rolls in one round. */
  isUnordered?(action: T['action']): boolean;
  /** After a fix: the most that can still be done of an action that is now refused, such as a shorter move. */
  cutShort?(state: T['state'], refusal: T['refusal']): T['action'] | undefined;
  /** Whose doing an action would be, where the action itself doesn't say. */
  actors(state: T['state'], action: T['action']): readonly PlayerId[];
}

/** The one way out of a state, for sentences, screens and bots alike. */
export function seenBy<T extends GameTypes>({ secrets }: Game<T>, state: T['state'], viewer?: PlayerId): T['state'] {
  return secrets?.areKept(state) ? secrets.seenBy(state, viewer) : state;
}
