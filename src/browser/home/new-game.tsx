import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { demandRules } from '../../core/design/rules.js';
import { PAWNS } from '../../core/players/pawns.js';
import { demand } from '../../core/problem.js';
import { settingsOf } from '../../core/table-options.js';
import { findEntry } from '../../games/index.js';
import { newSave } from '../../referee/saves/file.js';
import { useAnswer } from '../../web/page/context.js';
import { useGameRequest } from '../../web/page/sheets/games.js';
import { NewGameForm } from '../../web/page/sheets/new-game.js';
import { painted } from '../../web/page/taps/timing.js';
import { loadPlayable } from '../../web/room/host.js';
import { describeSave } from '../../web/room/lobby.js';
import { describeTable } from '../../web/room/snapshot.js';
import { SHARED_WORKER } from '../print/print-worker.js';

/** Sets up a game and throws it away. A browser compiles code as it first runs, which would otherwise delay the start. */
async function rehearse(id: string): Promise<void> {
  const playable = await loadPlayable(demand(findEntry(id)));
  const { game } = playable;
  const players = PAWNS.slice(0, game.players.min).map(({ name }) => name);
  const now = new Date();
  const { playthrough } = newSave(game, { ...settingsOf(game), rules: demandRules(game, {}), players }, now);
  describeSave(id, playthrough, now);
  describeTable({ ...playthrough, ...playable, base: 0 }, { held: [] }, []);
}

/** The form for one game alone, since the first screen has chosen it. */
export function NewGame({ game }: { readonly game: string }): JSX.Element {
  const lobby = useAnswer(undefined, 'lobby');
  const request = useGameRequest();
  // The referee, and the worker that draws the board, can get ready while the names are typed.
  useEffect(() => {
    if (lobby)
      void painted()
        .then(() => SHARED_WORKER.wake())
        .then(() => rehearse(game));
  }, [lobby]);
  if (lobby === undefined) return <p class="hint">Loading…</p>;
  const games = lobby.games.filter(({ id }) => id === game);
  return (
    <div class="one-game">
      <NewGameForm lobby={{ ...lobby, games }} start={(wanted) => request(wanted, 'The new game')} />
    </div>
  );
}
