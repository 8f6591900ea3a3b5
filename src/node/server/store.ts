import { Problem } from '../../core/problem.js';
import { findGame } from '../../games/index.js';
import { type Playthrough, readSave } from '../../referee/saves/file.js';
import type { SavedGame } from '../../web/protocol.js';
import type { GameStore, Origin } from '../../web/room/host.js';
import { describeSave } from '../../web/room/lobby.js';
import { ifPossible } from '../files/failures.js';
import { readSaveBytes } from '../files/read.js';
import { resumeGame, type SavePlace, startGame } from '../saves/games.js';
import { knownSaves, type SaveEntry } from '../saves/home.js';
import { warn } from '../terminal/screen.js';
import { recallOrigin, rememberOrigin, saveId } from './address.js';

/** Looks at a save without locking, mending or copying it. */
function peek({ path }: SaveEntry): Playthrough | undefined {
  const save = ifPossible(() => readSave(readSaveBytes(path), findGame));
  return save?.ok ? save.value : undefined;
}

/** Messages about files name paths and commands, so they go to the terminal and not to the phones. */
function forPlayers<Value>(failure: string, attempt: () => Value): Value {
  try {
    return attempt();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    warn(error.message);
    throw new Problem(`${failure} The computer that runs the referee shows the details.`);
  }
}

/** Games in the data folder. A named file is for the first game, and later ones get files of their own. */
export function fileStore(firstPlace: SavePlace): GameStore {
  let place = firstPlace;
  /** A save is replayed to describe it, so that is done once for each version of its file. */
  const described = new Map<string, SavedGame>();
  const origins = new WeakMap<Playthrough['history'], Origin>();

  function describe(entry: SaveEntry): SavedGame[] {
    const known = described.get(entry.path);
    if (known?.changed === entry.changed.toISOString()) return [known];
    const playthrough = peek(entry);
    if (playthrough === undefined) return [];
    const save = describeSave(saveId(entry.path), playthrough, entry.changed);
    described.set(entry.path, save);
    return [save];
  }

  return {
    start(game, setup, origin) {
      // A fault in the setup is the player's to mend, so it keeps its own words.
      const first = game.start(setup);
      if (!first.ok) throw new Problem(first.error);
      const playthrough = forPlayers('The new game could not be saved.', () => startGame(game, setup, place));
      place = place !== false;
      origins.set(playthrough.history, origin);
      if (playthrough.keeper) rememberOrigin(playthrough, origin);
      return playthrough;
    },
    originOf: (playthrough) => origins.get(playthrough.history) ?? recallOrigin(playthrough),
    resume(id) {
      const save = knownSaves().find(({ path }) => saveId(path) === id);
      if (save === undefined) throw new Problem('That saved game is no longer there.');
      const failure = 'That game could not be opened. It may be open somewhere else.';
      return forPlayers(failure, () => resumeGame(save.path, findGame, warn));
    },
    list: () => knownSaves().flatMap(describe),
    idOf: ({ keeper }) => keeper && saveId(keeper.path),
    latest: () => knownSaves().slice(0, 1).map(peek)[0],
  };
}
