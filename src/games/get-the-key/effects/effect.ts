import type { Card } from '../cards.js';
import type { Cell } from '../map/grid.js';

export const WHO = ['me', 'others', 'all', 'leader', 'last', 'chosen'] as const;
export type Who = (typeof WHO)[number];

/** All that a card or a house rule can do. Each has its row in `table.ts`. */
export type Effect =
  | { readonly type: 'steps'; readonly amount: number }
  | { readonly type: 'energy'; readonly amount: number; readonly who: Who }
  | { readonly type: 'skip'; readonly who: Who }
  | { readonly type: 'drop'; readonly who: Who }
  | { readonly type: 'push'; readonly amount: number; readonly who: Who }
  | { readonly type: 'swap'; readonly who: Who }
  | { readonly type: 'steal'; readonly who: Who }
  | { readonly type: 'shift'; readonly amount: number }
  | { readonly type: 'shield'; readonly amount: number };

/** Who brings some effects about, and what they named for them. */
export interface Use {
  readonly seat: number;
  readonly card?: Card;
  readonly rival?: number;
  readonly from?: Cell;
  readonly to?: Cell;
}

/** What an effect did to one player. Its row says which of the facts it uses. */
export interface Hit {
  readonly seat: number;
  readonly change?: number;
  /** What they then had, or had left. */
  readonly total?: number;
  readonly from?: Cell | null;
  readonly to?: Cell | null;
}

/** Why an effect can't be carried out, by one of the reasons in its row. */
export interface Obstacle {
  readonly code: 'not-allowed' | 'bad-cell';
  readonly reason: string;
  readonly seat?: number;
  readonly cell?: Cell;
}
