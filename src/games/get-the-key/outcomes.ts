import type { Fired } from '../../core/design/house-rules.js';
import type { SeenDice } from '../../core/dice.js';
import type { SeatingEvent, SeatingRefusal } from '../../core/players/seating.js';
import type { Result } from '../../core/result.js';
import type { Action, Correction } from './actions.js';
import type { Card } from './cards.js';
import type { RollOutcome } from './dice.js';
import type { Effect, Hit, Obstacle } from './effects/effect.js';
import { type Cell, onMap } from './map/grid.js';
import { isRock } from './map/ways.js';
import type { Landing } from './play/push.js';
import type { Rules } from './rules/declarations.js';
import type { State } from './state.js';

export type Event =
  | { readonly type: 'ordered' }
  | { readonly type: 'placed'; readonly seat: number; readonly cell: Cell }
  | { readonly type: 'drew'; readonly seat: number; readonly cards: readonly Card[] }
  | { readonly type: 'refilled'; readonly seat: number; readonly count: number }
  | { readonly type: 'reshuffled'; readonly count: number }
  | ({ readonly type: 'rolled'; readonly seat: number; readonly dice: SeenDice } & RollOutcome)
  | {
      readonly type: 'played' | 'shielded';
      readonly seat: number;
      readonly card: Card;
      readonly cost: number;
      /** The player's energy once it is paid for. */
      readonly left: number;
    }
  | Fired
  /** One effect of the card or the house rule just before. */
  | { readonly type: 'affected'; readonly seat: number; readonly effect: Effect; readonly hits: readonly Hit[] }
  | { readonly type: 'skipped' | 'passed'; readonly seat: number }
  | { readonly type: 'discarded'; readonly seat: number; readonly card: Card }
  | ({ readonly type: 'pushed'; readonly seat: number; readonly from: Cell } & Landing)
  | { readonly type: 'moved'; readonly seat: number; readonly cell: Cell; readonly cost: number }
  | { readonly type: 'took-key'; readonly seat: number }
  | { readonly type: 'ended'; readonly seat: number; readonly stepsLost: number }
  | { readonly type: 'won'; readonly seat: number }
  | { readonly type: 'corrected'; readonly correction: Correction }
  | SeatingEvent;

export type Refusal =
  | { readonly code: 'bad-input'; readonly why: 'order-count'; readonly seats: readonly number[] }
  | { readonly code: 'game-over'; readonly why: 'over' }
  | { readonly code: 'wrong-phase'; readonly why: 'not-due'; readonly action: Action['type'] }
  | { readonly code: 'wrong-phase'; readonly why: 'no-push' | 'not-awaited' }
  | {
      readonly code: 'not-allowed';
      readonly why:
        | 'needs-board'
        | 'needs-no-board'
        | 'own-push'
        | 'has-key'
        | 'no-bots'
        | 'dealt'
        | 'no-key-left'
        | 'needs-cards'
        | 'no-discard'
        | 'has-discarded';
    }
  | SeatingRefusal
  | {
      readonly code: 'not-allowed';
      readonly why: 'not-a-shield' | 'needs-rival' | 'needless-rival' | 'own-rival' | 'needs-cells' | 'needless-cells';
      readonly card: Card;
    }
  | { readonly code: 'not-allowed'; readonly why: 'not-hit'; readonly seat: number }
  | ({ readonly why: 'obstacle'; readonly effect: Effect } & Obstacle)
  | { readonly code: 'not-allowed'; readonly why: 'hand-too-large'; readonly seat: number; readonly room: number }
  | { readonly code: 'not-allowed'; readonly why: 'key-carried'; readonly seat: number; readonly cell: Cell }
  | { readonly code: 'not-allowed'; readonly why: 'cards-short'; readonly missing: number }
  | {
      readonly code: 'card-unavailable';
      readonly why: 'not-in-deck' | 'discarded' | 'no-copy-left';
      readonly card: Card;
    }
  | { readonly code: 'card-unavailable'; readonly why: 'not-held' | 'held'; readonly card: Card; readonly seat: number }
  | { readonly code: 'card-unavailable'; readonly why: 'empty-hand'; readonly seat: number }
  | { readonly code: 'not-enough-energy'; readonly why: 'cost'; readonly card: Card; readonly seat: number }
  | {
      readonly code: 'bad-cell';
      readonly why: 'off-map' | 'rock' | 'not-a-start' | 'not-a-key' | 'no-key-there' | 'key-there';
      readonly cell: Cell;
    }
  | { readonly code: 'bad-cell'; readonly why: 'start-taken'; readonly cell: Cell; readonly seat: number }
  | { readonly code: 'too-far'; readonly why: 'steps'; readonly from: Cell; readonly cell: Cell };

export interface Change {
  readonly state: State;
  readonly events: readonly Event[];
}

export type Outcome = Result<Change, Refusal>;

export function notDue(action: Action['type']): Refusal {
  return { code: 'wrong-phase', why: 'not-due', action };
}

/** Why no pawn can stand on a cell. */
export function checkCell(rules: Rules, cell: Cell): Refusal | undefined {
  if (!onMap(rules, cell)) return { code: 'bad-cell', why: 'off-map', cell };
  return isRock(rules, cell) ? { code: 'bad-cell', why: 'rock', cell } : undefined;
}
