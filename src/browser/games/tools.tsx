import type { JSX } from 'preact';
import { usePage } from '../../web/page/context.js';
import type { SavedGame } from '../../web/protocol.js';
import { isFixed } from '../designs/design.js';
import { findDesign, switchTo } from '../designs/store.js';
import { download } from '../download.js';
import { OpenSaveButton } from '../open-files.js';
import { DesignScreen } from '../screens.js';
import { outgoing, saveFile } from './files.js';
import { useGameFile } from './game-file.js';
import { useStoredRoom } from './use-games.js';

export function SaveTools({ save, changed }: { readonly save: SavedGame; changed(): void }): JSX.Element {
  const open = useGameFile();
  const label = `Download, rename or delete ${save.name ?? `${save.title}: ${save.players}`}`;
  return (
    <button type="button" class="more" aria-label={label} onClick={() => open({ id: save.id, changed })}>
      <svg class="sign" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M12 5v.1M12 12v.1M12 19v.1" stroke-width="4" />
      </svg>
    </button>
  );
}

export function TableTools(): JSX.Element {
  const { sheets } = usePage();
  const stored = useStoredRoom();
  const open = useGameFile();
  return (
    <>
      <div class="buttons">
        <button type="button" onClick={() => open({ id: stored.journal?.id ?? '' })}>
          This game <small>download, report, rename</small>
        </button>
        <button type="button" onClick={() => stored.turnTo().then(() => sheets.closeAll())}>
          First screen <small>put this game away</small>
        </button>
      </div>
      <OpenSaveButton />
    </>
  );
}

/** After a game of a design of one's own. */
export function BackToDesign(): JSX.Element | null {
  const { sheets } = usePage();
  const design = findDesign(useStoredRoom().journal?.design?.id ?? '');
  if (design === undefined || isFixed(design)) return null;
  return (
    <button type="button" onClick={() => switchTo(design.id).then(() => sheets.open('Design', <DesignScreen />))}>
      Back to the design
    </button>
  );
}

/** A warning that stays for as long as the game in play could not be stored. */
export function Unsaved(): JSX.Element | null {
  const { journal } = useStoredRoom();
  if (journal?.failure === undefined) return null;
  const { game, history } = journal.playthrough;
  const isSecret = game.secrets?.areKept(history.state) && game.view(history.state).winners.length === 0;
  return (
    <aside class="unsaved offer" aria-label="Not saved">
      <p role="alert">
        <b>Not saved.</b> {journal.failure} Play on, but download the game before you close this page.
        {isSecret && ' Until it is over, the download has no hands.'}
      </p>
      <button type="button" onClick={() => download(saveFile(journal.record, outgoing(journal.text)))}>
        Download
      </button>
    </aside>
  );
}
