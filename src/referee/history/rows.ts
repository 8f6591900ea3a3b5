import type { Feedback } from '../../core/feedback.js';
import type { GameTypes } from '../../core/game.js';

/**
 * One accepted line, as the journal keeps it. `time` is ISO 8601; `id` is a web command's own.
 * Unless the header has a `seed`, the first row that needed one keeps it.
 */
export type Row<Action = GameTypes['action']> = {
  readonly time: string;
  readonly id?: string;
  readonly seed?: number;
} & Entry<Action>;

/** A line as typed, with what it was read as. */
export interface Line<Action = GameTypes['action']> {
  readonly line: string;
  readonly actions: readonly Action[];
  /** Absent for what people did. The referee's lines are its dice, throws and deals, whoever they are for. */
  readonly by?: 'referee' | 'bot';
}

/** Takes the place of the line of that number, from 1. With no actions it removes it. */
export interface Replacement<Action = GameTypes['action']> extends Line<Action> {
  readonly number: number;
}

export type Entry<Action = GameTypes['action']> =
  /** One that `follows` was made unasked, and is undone with the line that it followed from. */
  | ({ readonly type: 'line'; readonly follows?: true } & Line<Action>)
  /** `later` holds the later lines that no longer worked, as they were cut short or dropped. */
  | ({ readonly type: 'fix'; readonly later?: readonly Replacement<Action>[] } & Replacement<Action>)
  | { readonly type: 'undo' | 'redo'; readonly count?: number }
  | { readonly type: 'note'; readonly text: string }
  | { readonly type: 'feedback'; readonly answers: Feedback };
