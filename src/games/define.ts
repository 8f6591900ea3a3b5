import type { Game, GameTypes } from '../core/game.js';
import type { Study } from '../lab/study.js';
import type { Kit } from '../print/kit.js';
import type { Notation } from '../referee/notation.js';
import type { Panel } from '../referee/panel.js';

/** A game's engine, and a loader for each of its other parts, so that a command pays only for what it uses. */
export interface GameEntry<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly alias: string;
  notation(): Promise<Notation<NoInfer<T>>>;
  kit(): Promise<Kit<NoInfer<T>>>;
  study(): Promise<Study<NoInfer<T>>>;
  panel(): Promise<Panel<NoInfer<T>>>;
}

type Optional = 'study' | 'panel';

/** Checks that every part is of the same game. A missing study or panel is made from the game's choices. */
export function defineGame<T extends GameTypes>(
  parts: Omit<GameEntry<T>, Optional> & Partial<Pick<GameEntry<T>, Optional>>,
): GameEntry<T> {
  return {
    study: async () => (await import('../lab/study.js')).plainStudy(parts.game),
    panel: async () => (await import('../referee/plain-panel.js')).plainPanel(parts.game, await parts.notation()),
    ...parts,
  };
}
