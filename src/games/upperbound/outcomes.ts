import type { Fired } from '../../core/design/house-rules.js';
import type { Dice, Face } from '../../core/dice.js';
import type { SeatingEvent, SeatingRefusal } from '../../core/players/seating.js';
import type { Result } from '../../core/result.js';
import type { Action, Correction, Sign } from './actions.js';
import type { Roll } from './dice.js';
import type { State } from './state.js';
import type { StepRule } from './steps.js';

export type Event =
  | { readonly type: 'targeted'; readonly seat: number; readonly dice: Dice; readonly target: number }
  /** `isSecond` marks the dice that a `first-roll` came to. */
  | {
      readonly type: 'rolled';
      readonly seat: number;
      readonly roll: Roll;
      readonly target: number;
      readonly isSecond: boolean;
    }
  | { readonly type: 'first-roll'; readonly seat: number; readonly roll: Roll; readonly target: number }
  | { readonly type: 'picked-up'; readonly seat: number; readonly face: Face }
  | { readonly type: 'tied'; readonly seats: readonly number[] }
  | {
      readonly type: 'threw';
      readonly seats: readonly number[];
      readonly signs: readonly Sign[];
      /** The seats still in. */
      readonly left: readonly number[];
    }
  | { readonly type: 'blackjack-agreed' }
  | { readonly type: 'hit'; readonly seat: number; readonly dice: Dice; readonly sum: number; readonly target: number }
  | { readonly type: 'stood'; readonly seat: number; readonly sum: number }
  | { readonly type: 'round-won'; readonly seat: number | null }
  | {
      readonly type: 'swapped';
      readonly seat: number;
      readonly other: number;
      readonly from: number;
      readonly to: number;
    }
  | { readonly type: 'passed'; readonly seat: number }
  | {
      readonly type: 'stepped';
      readonly seat: number;
      readonly reasons: readonly StepRule[];
      readonly from: number;
      readonly to: number;
    }
  | Fired
  | { readonly type: 'round-ended'; readonly round: number }
  | { readonly type: 'won'; readonly seats: readonly number[] }
  | { readonly type: 'corrected'; readonly correction: Correction }
  | SeatingEvent;

export type Refusal =
  | { readonly code: 'bad-input'; readonly why: 'sign-count'; readonly seats: readonly number[] }
  | { readonly code: 'game-over'; readonly why: 'over' }
  | { readonly code: 'wrong-phase'; readonly why: 'not-due'; readonly action: Action['type'] }
  | { readonly code: 'not-allowed'; readonly why: 'not-tied'; readonly seat: number; readonly seats: readonly number[] }
  | { readonly code: 'not-allowed'; readonly why: 'has-rolled'; readonly seat: number }
  | { readonly code: 'not-allowed'; readonly why: 'no-such-die'; readonly seat: number; readonly face: Face }
  | { readonly code: 'not-allowed'; readonly why: 'blackjack-played' }
  | {
      readonly code: 'not-allowed';
      readonly why: 'not-under';
      readonly seat: number;
      readonly sum: number;
      readonly target: number;
    }
  | { readonly code: 'not-allowed'; readonly why: 'cannot-swap'; readonly seat: number; readonly other: number }
  | { readonly code: 'bad-cell'; readonly why: 'off-track'; readonly space: number }
  | SeatingRefusal;

export type Outcome = Result<{ readonly state: State; readonly events: readonly Event[] }, Refusal>;
