import type { Game, GameTypes, RefusalCode, Setup } from '../core/game.js';
import type { Change, Entry, History, Row } from './history.js';
import type { Notation } from './notation.js';

/** Where a table's rows go. `append` throws a `Problem` if the row could not be kept. */
export interface Keeper {
  readonly path: string;
  append(row: Row): void;
  close(): void;
}

/** A game with its history, its way of speaking and, unless it is unsaved, its journal. */
export interface Table<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly setup: Setup<T['rules']>;
  readonly notation: Notation<T>;
  readonly history: History<T>;
  readonly keeper?: Keeper;
}

/** One entry of `options`. */
export interface Option {
  /** Names. Empty for somebody who is not yet playing. */
  readonly by: readonly string[];
  /** Each is accepted as it stands. */
  readonly lines: readonly string[];
  /** Whether the lines only stand for others like them: any dice, totals, signs or new name. */
  readonly example: boolean;
}

export type Reply =
  | {
      /** `moved` changed the game; `told` is prose and `shown` a layout, and neither did. */
      readonly kind: 'moved' | 'told' | 'shown' | 'quit';
      readonly lines: readonly string[];
      readonly options?: readonly Option[];
    }
  | {
      readonly kind: 'refused';
      readonly code: RefusalCode;
      readonly lines: readonly string[];
      /** For a refused fix: the corrections that would do instead, each a line. */
      readonly offer?: readonly string[];
    };

export interface Context {
  /** Columns that `board` may fill. */
  readonly width?: number;
  /** A web command's id, kept with its row. */
  readonly id?: string;
  /** On the page nobody types, so no reply says what to type. */
  readonly voice?: 'typed' | 'page';
}

/** What a line would do: its reply, and the row to keep if it changes anything. */
export interface Plan {
  readonly reply: Reply;
  readonly entry?: Entry;
  /** What the entry changes, where that was costly to work out. */
  readonly changes?: readonly Change[];
}

export function refused(code: RefusalCode, ...lines: readonly string[]): Plan {
  return { reply: { kind: 'refused', code, lines } };
}

/** Advice on what to type, for those who do. */
export function ifTyped({ voice }: Context, ...advice: readonly (string | undefined)[]): string[] {
  return voice === 'page' ? [] : advice.filter((line) => line !== undefined);
}
