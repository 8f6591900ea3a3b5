// What a game tells an editor, so that its board can be painted on.
import type { Pair, RuleValues } from './declarations.js';

/** A cell or a space. */
export type Place = Pair | number;

/** A place in the coordinates of the kit's `scene`. */
export interface Patch {
  readonly place: Place;
  readonly x: number;
  readonly y: number;
  /** Path data. */
  readonly outline: string;
}

export interface Ground {
  readonly width: number;
  readonly height: number;
  /** Across the narrowest place. */
  readonly size: number;
  readonly patches: readonly Patch[];
}

/** Paints a declared rule. Each house rule that marks places has a brush too, which no game needs to give. */
export interface Brush<Rules> {
  readonly name: string;
  readonly hint: string;
  /** Its places are numbered, so they are chosen one by one and never dragged over. */
  readonly isOrdered?: boolean;
  places(rules: Rules): readonly Place[];
  /** The rules to set, once the places that were touched have been put in or taken out. */
  values(places: readonly Place[], rules: Rules): RuleValues;
}

export interface Painting<Rules> {
  /** Such as `map` and `cell`. */
  readonly board: string;
  readonly noun: string;
  /** The declared rules that shape the board. */
  readonly rules: readonly string[];
  readonly brushes: readonly Brush<Rules>[];
  ground(rules: Rules): Ground;
  /** Where an arrow key leads, which may be off the board. */
  beside(place: Place, right: number, down: number): Place;
}
