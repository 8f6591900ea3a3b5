import type { Game } from '../core/game.js';
import { err, map, ok, type Result } from '../core/result.js';
import { didYouMean } from '../core/suggest.js';
import { fold, quoted } from '../core/text.js';
import { listed } from '../core/words.js';
import type { Study } from '../lab/study.js';
import type { Kit } from '../print/kit.js';
import type { Notation } from '../referee/notation.js';
import type { Panel } from '../referee/panel.js';
import { getTheKey } from './get-the-key/game.js';
import { upperBound } from './upperbound/game.js';

/** A game's engine, and a loader for each of its other parts, so that a command pays only for what it uses. */
export interface GameEntry {
  readonly game: Game;
  readonly alias: string;
  notation(): Promise<Notation>;
  kit(): Promise<Kit>;
  study(): Promise<Study>;
  panel(): Promise<Panel>;
}

export const GAMES: readonly GameEntry[] = [
  {
    game: getTheKey,
    alias: 'gtk',
    notation: async () => (await import('./get-the-key/notation/index.js')).notation,
    kit: async () => (await import('./get-the-key/kit/index.js')).kit,
    study: async () => (await import('./get-the-key/study/index.js')).study,
    panel: async () => (await import('./get-the-key/panel/index.js')).panel,
  },
  {
    game: upperBound,
    alias: 'ub',
    notation: async () => (await import('./upperbound/notation/index.js')).notation,
    kit: async () => (await import('./upperbound/kit/index.js')).kit,
    study: async () => (await import('./upperbound/study/index.js')).study,
    panel: async () => (await import('./upperbound/panel/index.js')).panel,
  },
];

export function findEntry(name: string): Result<GameEntry, string> {
  const squeezed = (text: string): string => fold(text).replace(/[ _-]/g, '');
  const entry = GAMES.find(({ game, alias }) => [squeezed(game.id), alias].includes(squeezed(name)));
  if (entry) return ok(entry);
  const hint = didYouMean(
    name,
    GAMES.flatMap(({ game, alias }) => [game.id, alias]),
  );
  const all = listed(GAMES.map(({ game, alias }) => `${game.id} (${alias})`));
  return err(`There is no game ${quoted(name)}.${hint} The games are ${all}.`);
}

export function findGame(name: string): Result<Game, string> {
  return map(findEntry(name), (entry) => entry.game);
}

export function entryOf(game: Game): GameEntry {
  const entry = GAMES.find((candidate) => candidate.game === game);
  if (entry === undefined) throw new Error(`${game.id} is not in the list of games.`);
  return entry;
}
