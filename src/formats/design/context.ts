import type { Game } from '../../core/game.js';
import type { Warn } from '../host.js';
import type { Field } from './outline.js';
import type { Voice } from './text-field.js';

export interface FieldContext extends Voice {
  readonly game: Game;
  /** For warnings about other files, which name their own places. */
  readonly report: Warn;
  /** `design.yaml, line 3`. */
  placeOf(field: Field): string;
  /** Notes where a rule or the deck was set, for faults that show only once all are put together. */
  locate(name: string, field: Field, detail?: string): void;
  /** The path of a file that the design names. */
  resolve(written: string): string;
}
