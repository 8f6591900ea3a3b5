import type { TableBots } from '../core/bots.js';
import type { Game, GameTypes, Setup } from '../core/game.js';
import type { History } from './history/history.js';
import type { Row } from './history/rows.js';
import type { Notation } from './notation.js';

/** Where a table's rows go. `append` throws a `Problem` if the row could not be kept. */
export interface Keeper {
  readonly path: string;
  append(row: Row): void;
  close(): void;
}

/** A game with its history, its way of speaking, its bots and, unless it is unsaved, its journal. */
export interface Table<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly setup: Setup<T['rules']>;
  readonly notation: Notation<T>;
  readonly history: History<T>;
  readonly keeper?: Keeper;
  readonly bots: TableBots<T>;
}
