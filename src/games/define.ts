import type { TableBots } from '../core/bots.js';
import type { Game, GameTypes } from '../core/game.js';
import type { Study } from '../lab/study.js';
import type { Kit } from '../print/kit.js';
import { inPublic, type Notation } from '../referee/notation.js';
import type { Panel } from '../referee/panel.js';

/** A game's engine, and a loader for each of its other parts, so that a command pays only for what it uses. */
export interface GameEntry<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly alias: string;
  notation(): Promise<Notation<NoInfer<T>>>;
  kit(): Promise<Kit<NoInfer<T>>>;
  study(): Promise<Study<NoInfer<T>>>;
  panel(): Promise<Panel<NoInfer<T>>>;
  bots(): Promise<TableBots>;
}

type Optional = 'study' | 'panel';

/** Checks that every part is of the same game. A missing study or panel is made from the game's choices. */
export function defineGame<T extends GameTypes>(
  parts: Omit<GameEntry<T>, Optional | 'bots'> & Partial<Pick<GameEntry<T>, Optional>>,
): GameEntry<T> {
  const { game, study = async () => (await import('../lab/study.js')).plainStudy(game) } = parts;
  const notation = async (): Promise<Notation<T>> => inPublic(game, await parts.notation());
  return {
    panel: async () => (await import('../referee/plain-panel.js')).plainPanel(game, await notation()),
    ...parts,
    notation,
    study,
    bots: async () => (await import('../lab/bots.js')).tableBots({ game, study: await study() }),
  };
}
