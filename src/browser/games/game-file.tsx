import { strToU8 } from 'fflate';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../core/limits.js';
import { usePage } from '../../web/page/context.js';
import { useLoaded } from '../../web/page/loading.js';
import { canShare, download, share } from '../download.js';
import { ReportScreen } from '../screens.js';
import { gameName, outgoing, saveFile } from './files.js';
import type { StoredGame } from './records.js';
import { telling, useStoredRoom } from './use-games.js';

interface Props {
  readonly id: string;
  changed?(): void;
}

const LEFT_OUT = {
  seed: 'holds every line so far. Until the game is over it leaves out the dice that are to come.',
  hands:
    'holds the play so far, but no hands until the game is over. A game resumed from it needs real cards, and a person in each bot’s seat.',
};

/** Chromium shares only files whose endings it knows. The app and the command open a save by any name. */
function toShare(file: File): File {
  return 'userAgentData' in navigator ? new File([file], `${file.name}.txt`, { type: 'text/plain' }) : file;
}

function Summary({ record: { name, title, players, progress } }: Pick<StoredGame, 'record'>): JSX.Element {
  return (
    <div class="quoted">
      <h3>{name ?? title}</h3>
      <p>{name ? `${title}: ${players}` : players}</p>
      <p class="hint">{progress}</p>
    </div>
  );
}

function Rename({ id, changed, game }: Props & { readonly game: StoredGame }): JSX.Element {
  const { client } = usePage();
  const stored = useStoredRoom();
  const [typed, setTyped] = useState(game.record.name ?? '');
  function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    return telling(client, async () => {
      const name = gameName(typed);
      await stored.edit((store) => store.rename(id, name));
      changed?.();
      client.tell(name ? `This game is now called ${name}.` : 'This game has no name of its own.');
    });
  }
  return (
    <form class="rename" aria-label="Rename" onSubmit={submit}>
      <label>
        Name
        <input
          autocomplete="off"
          maxLength={LIMITS.nameCharacters}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <button type="submit">Rename</button>
    </form>
  );
}

function Delete({ id, changed, record }: Props & Pick<StoredGame, 'record'>): JSX.Element {
  const { client, sheets } = usePage();
  const stored = useStoredRoom();
  function remove(): Promise<void> {
    return telling(client, async () => {
      await stored.edit((store) => store.remove(id));
      changed?.();
      sheets.close(client.snapshot?.table ? 2 : sheets.stack.length);
      client.tell('The game is deleted.');
    });
  }
  return (
    <>
      <Summary record={record} />
      <p class="advice">This can’t be undone. A copy that you have downloaded or shared is not touched.</p>
      <button type="button" class="primary" onClick={() => sheets.close()}>
        Keep it
      </button>
      <button type="button" onClick={remove}>
        Delete for good
      </button>
    </>
  );
}

/** The file is read beforehand, since a browser shares only straight from a tap. */
function GameFile(props: Props): JSX.Element {
  const { client, sheets } = usePage();
  const { store } = useStoredRoom();
  const read = async () => {
    const { record, text } = await store.read(props.id);
    return { record, ...outgoing(text) };
  };
  const game = useLoaded(() => read().catch(() => null), client.snapshot?.sequence);
  if (!game) return <p class="hint">{game === null ? 'That saved game is no longer there.' : 'Loading…'}</p>;
  const file = saveFile(game.record, game);
  return (
    <>
      <Summary record={game.record} />
      <div class="buttons">
        <button type="button" class="primary" onClick={() => download(file)}>
          Download
        </button>
        {canShare(toShare(file)) && (
          <button type="button" onClick={() => share(toShare(file))}>
            Share
          </button>
        )}
        <button
          type="button"
          onClick={() => sheets.open('Report', <ReportScreen name={file.name} bytes={() => strToU8(game.text)} />)}
        >
          Report
        </button>
      </div>
      <p class="hint">
        {file.name} {game.leftOut ? LEFT_OUT[game.leftOut] : 'holds the whole game.'} It opens in this app on any
        device, and with printplay resume and report.
      </p>
      <Rename {...props} game={game} />
      <button
        type="button"
        onClick={() => sheets.open('Delete this game?', <Delete {...props} record={game.record} />)}
      >
        Delete…
      </button>
    </>
  );
}

export function useGameFile(): (props: Props) => void {
  const { sheets } = usePage();
  return (props) => sheets.open('Saved game', <GameFile {...props} />);
}
