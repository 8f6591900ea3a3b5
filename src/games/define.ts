import type { TableBots } from '../core/bots.js';
import type { Game, GameTypes } from '../core/game.js';
import type { Study } from '../lab/study.js';
import type { Kit } from '../print/kit.js';
import type { Stopwatch } from '../print/playing-time.js';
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
  /** The seconds that a printed playing time allows for one player's turn or roll. */
  readonly pace: number;
  stopwatch(): Promise<Stopwatch>;
}

type Optional = 'study' | 'panel' | 'pace';

const USUAL_PACE = 30;

/** Checks that every part is of the same game. A missing study or panel is made from the game's choices. */
export function defineGame<T extends GameTypes>(
  parts: Omit<GameEntry<T>, Optional | 'bots' | 'stopwatch'> & Partial<Pick<GameEntry<T>, Optional>>,
): GameEntry<T> {
  const { game, pace = USUAL_PACE, study = async () => (await import('../lab/study.js')).plainStudy(game) } = parts;
  const notation = async (): Promise<Notation<T>> => inPublic(game, await parts.notation());
  return {
    panel: async () => (await import('../referee/plain-panel.js')).plainPanel(game, await notation()),
    ...parts,
    notation,
    study,
    pace,
    bots: async () => (await import('../lab/bots.js')).tableBots({ game, study: await study() }),
    stopwatch: async () => ({ pace, rounds: (await import('./stopwatch.js')).roundsFor(game, study) }),
  };
}
