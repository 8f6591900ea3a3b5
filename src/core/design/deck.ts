import type { Grammar } from './effects.js';
import type { Signs } from './markup.js';

/** One line of a deck list. Copies of a card share an id, made of its type and value. */
export interface DeckRow<Type extends string = string> {
  readonly type: Type;
  readonly value: number;
  readonly count: number;
  readonly title?: string;
  readonly text?: string;
  /** What it costs to play, in place of its value. */
  readonly cost?: number;
  /** A special card's effects, in their one spelling. */
  readonly does?: string;
  /** Words that set the mood, and have no part in play. */
  readonly flavour?: string;
}

/** What a game's deck list may hold. */
export interface DeckFormat<Type extends string = string> {
  /** Each type of card, with its spellings in lower case. */
  readonly types: Readonly<Record<Type, readonly string[]>>;
  /** Also the highest cost. */
  readonly highestValue: number;
  readonly signs?: Signs;
  /** What a special card may have under `does`. */
  readonly effects?: Grammar;
  /** Special cards to show a designer. */
  readonly examples?: readonly DeckRow<Type>[];
  readonly standard: readonly DeckRow<Type>[];
}

export function deckSize(deck: readonly DeckRow[]): number {
  return deck.reduce((total, row) => total + row.count, 0);
}

/** The same for rows that say the same, whatever the order of their fields. */
export function rowKey({ type, value, count, title, text, cost, flavour, does }: DeckRow): string {
  return JSON.stringify([type, value, count, title, text, cost, flavour, does]);
}
