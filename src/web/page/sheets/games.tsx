import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { GameRequest, SavedGame } from '../../protocol.js';
import { useAnswer, usePage } from '../context.js';
import { keep } from '../kept.js';
import { DRAFT, NewGameForm } from './new-game.js';

function when({ changed }: SavedGame): string {
  return new Date(changed).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' });
}

/** The way to put another game on the table. The sheets close if it works. */
export function useGameRequest(): (request: GameRequest, label: string) => Promise<void> {
  const { client, sheets } = usePage();
  const { snapshot } = client;
  return async (request, label) => {
    // Play elsewhere doesn't matter here, but a game that somebody has only just started does.
    const moment = client.isSurprised ? undefined : snapshot?.moments.game;
    // The new game comes just before the answer, and need not be drawn once behind the sheets and once without.
    const stop = client.listen(() => client.isOwnChange && sheets.closeAll());
    const { ok } = await client.send({ submission: { request }, label, moment }).finally(stop);
    if (!ok) return;
    keep(DRAFT, undefined);
    sheets.closeAll();
    if (request.type === 'rematch') client.tell(client.snapshot?.news ?? '');
  };
}

export function SaveRow({ save, changed }: { readonly save: SavedGame; changed(): void }): JSX.Element {
  const { host } = usePage();
  const request = useGameRequest();
  const who = `${save.title}: ${save.players}`;
  return (
    <div class={save.finished ? 'save finished' : 'save'}>
      <button type="button" onClick={() => request({ type: 'resume', save: save.id }, 'The saved game')}>
        <span>{save.name ?? who}</span> {save.name && <small>{who}</small>} <small>{save.progress}</small>{' '}
        <small>{when(save)}</small>
      </button>
      {host.SaveTools && <host.SaveTools save={save} changed={changed} />}
    </div>
  );
}

function Rematch({ whereabouts }: { readonly whereabouts: string }): JSX.Element {
  const { sheets } = usePage();
  const request = useGameRequest();
  return (
    <>
      <p class="advice">Play again with the same players and rules? {whereabouts}</p>
      <button type="button" onClick={() => sheets.close()}>
        No, go back
      </button>
      <button type="button" class="primary" onClick={() => request({ type: 'rematch' }, 'The rematch')}>
        Start the rematch
      </button>
    </>
  );
}

/** New game, rematch and resume. */
export function Games(): JSX.Element {
  const { client, host, sheets } = usePage();
  const { snapshot } = client;
  const table = snapshot?.table;
  const [edits, setEdits] = useState(0);
  const lobby = useAnswer([snapshot?.moments.game, edits], 'lobby');
  const request = useGameRequest();
  const saves = useRef<HTMLHeadingElement>(null);
  if (lobby === undefined) return <p class="hint">Loading…</p>;
  const whereabouts = table?.saved
    ? 'The game on the table stays saved, and can be resumed.'
    : 'The game on the table is not saved: starting another ends it.';
  return (
    <>
      {table && (
        <>
          <p class="advice">{whereabouts}</p>
          <button type="button" onClick={() => sheets.open('Rematch', <Rematch whereabouts={whereabouts} />)}>
            Rematch <small>same players and rules</small>
          </button>
          {host.TableTools && <host.TableTools />}
        </>
      )}
      <div class="beside">
        <h2>New game</h2>
        {lobby.saves.length > 0 && (
          <button type="button" onClick={() => saves.current?.scrollIntoView()}>
            Saved games ({lobby.saves.length})
          </button>
        )}
      </div>
      <NewGameForm lobby={lobby} start={(game) => request(game, 'The new game')} />
      {lobby.saves.length > 0 && <h2 ref={saves}>Saved games</h2>}
      {lobby.saves.map((save) => (
        <SaveRow key={save.id} save={save} changed={() => setEdits(edits + 1)} />
      ))}
    </>
  );
}
