import type { JSX } from 'preact';
import type { GameRequest, Lobby } from '../protocol.js';
import { NewGame } from './new-game.js';
import { useFetched, useReferee } from './referee.js';

/** New game, rematch and resume. `done` hears when another game is on the table. */
export function Games({ done }: { readonly done?: () => void }): JSX.Element {
  const { snapshot, change, busy } = useReferee();
  const table = snapshot?.table;
  const lobby = useFetched('lobby', table?.key, (response) => response.json() as Promise<Lobby>);
  async function request(request: GameRequest): Promise<void> {
    if (!busy && (await change('game', { request })).ok) done?.();
  }
  if (lobby === undefined) return <p>Loading…</p>;
  return (
    <>
      {table && (
        <>
          <p class="advice">
            {table.saved
              ? 'The game on the table stays saved, and can be resumed.'
              : 'The game on the table is not saved: starting another ends it.'}
          </p>
          <button type="button" class="wide" onClick={() => request({ type: 'rematch' })}>
            Rematch: same players and rules
          </button>
        </>
      )}
      <h2>New game</h2>
      <NewGame lobby={lobby} request={request} />
      {lobby.saves.length > 0 && <h2>Resume</h2>}
      {lobby.saves.map(({ id, title, players, changed }) => (
        <button key={id} type="button" class="wide" onClick={() => request({ type: 'resume', save: id })}>
          <span>
            {title}: {players}
          </span>{' '}
          <small>{new Date(changed).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}</small>
        </button>
      ))}
    </>
  );
}
