import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { useAnswer, usePage } from '../../web/page/context.js';
import { useLook } from '../../web/page/look.js';
import { useGameRequest } from '../../web/page/sheets/games.js';
import { NewGameForm } from '../../web/page/sheets/new-game.js';
import { painted } from '../../web/page/taps/timing.js';
import { SHARED_WORKER } from '../print/print-worker.js';
import { rehearse } from './rehearsal.js';

/** The form for one game alone, since the first screen has chosen it. */
export function NewGame({ game }: { readonly game: string }): JSX.Element {
  const lobby = useAnswer(undefined, 'lobby');
  const page = usePage();
  const look = useLook(page.host.connection, game);
  const request = useGameRequest();
  // The referee, and the worker that draws the board, can get ready while the names are typed.
  useEffect(() => {
    if (lobby)
      void painted()
        .then(() => SHARED_WORKER.wake())
        .then(() => rehearse(game, { ...page, look }));
  }, [lobby]);
  if (lobby === undefined) return <p class="hint">Loading…</p>;
  const games = lobby.games.filter(({ id }) => id === game);
  return (
    <div class="one-game">
      <NewGameForm lobby={{ ...lobby, games }} start={(wanted) => request(wanted, 'The new game')} />
    </div>
  );
}
