import type { Game } from '../core/game.js';
import { err, map, ok, type Result } from '../core/result.js';
import { listed } from '../core/words/phrases.js';
import { didYouMean } from '../core/words/suggest.js';
import { fold, quoted } from '../core/words/text.js';
import type { GameParts } from '../lab/reports/story.js';
import type { GameEntry } from './define.js';
import * as list from './list.js';

export type { GameEntry };

export const GAMES: readonly GameEntry[] = Object.values(list).sort((a, b) => (a.game.id < b.game.id ? -1 : 1));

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

export function entryOf(game: Pick<Game, 'id'>): GameEntry {
  const entry = GAMES.find((candidate) => candidate.game.id === game.id);
  if (entry === undefined) throw new Error(`${game.id} is not in the list of games.`);
  return entry;
}

/** Loads all that the story of one game is told with. */
export async function reportParts(game: Game): Promise<GameParts> {
  const entry = entryOf(game);
  return { study: await entry.study(), kit: await entry.kit(), notation: await entry.notation() };
}
