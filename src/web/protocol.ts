import type { Hands, View } from '../core/game.js';
import type { Declaration, RuleValues } from '../core/rules.js';
import type { Screen } from '../referee/panel.js';

/** How often the event stream shows that it is alive. */
export const HEARTBEAT_MS = 5000;

export interface TableSnapshot {
  /** Changes with the game being played, and with it the board's picture. */
  readonly key: string;
  readonly title: string;
  /** As listed at the start, which decides the pawns. */
  readonly listed: readonly string[];
  readonly state: View;
  readonly screen: Screen;
  /** What the latest change did. */
  readonly latest: readonly string[];
  readonly due: string;
  /** The lines that undo would take back and redo put back. */
  readonly undo: string | null;
  readonly redo: string | null;
  /** How many lines are in effect. */
  readonly moves: number;
  readonly saved: boolean;
}

/** All that a page shows. One is sent whole after every change, so a page that missed some needs only the last. */
export interface Snapshot {
  /** Differs after a restart. Within one run, the higher `sequence` is the later. */
  readonly run: string;
  readonly sequence: number;
  readonly revision: number;
  /** Null until a game is started. */
  readonly table: TableSnapshot | null;
}

export interface GameOffer {
  readonly id: string;
  readonly title: string;
  readonly players: { readonly min: number; readonly max: number };
  readonly options: readonly string[];
  readonly rules: Readonly<Record<string, Declaration>>;
  readonly values: RuleValues;
  readonly advice: string | null;
}

export interface Lobby {
  /** The one named on the command line comes first. */
  readonly games: readonly GameOffer[];
  readonly hands: Hands;
  readonly board: boolean;
  /** A save is named to the page only by an id that says nothing of its path. */
  readonly saves: readonly {
    readonly id: string;
    readonly title: string;
    readonly players: string;
    readonly changed: string;
  }[];
}

export type GameRequest =
  | {
      readonly type: 'new';
      readonly game: string;
      readonly players: readonly string[];
      readonly rules: Readonly<Record<string, string>>;
      readonly hands: Hands;
      readonly board: boolean;
    }
  | { readonly type: 'rematch' }
  | { readonly type: 'resume'; readonly save: string };

/** The least that every answer to a POST has. */
export interface Outcome {
  readonly ok: boolean;
  readonly code?: string;
  readonly say: string;
  readonly revision?: number;
}
