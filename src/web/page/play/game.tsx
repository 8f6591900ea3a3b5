import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Aside } from '../../../referee/panel.js';
import type { Moments, TableSnapshot } from '../../protocol.js';
import { usePage } from '../context.js';
import { useKept } from '../kept.js';
import { SeatMark } from '../marks.js';
import { Notice } from '../notice.js';
import { Board } from './board.js';
import { Dock } from './dock.js';
import { Ending } from './ending.js';
import { Players } from './players.js';
import { Earlier, Story } from './story.js';

/** In characters. A longer one is set smaller. */
const LONG_PROMPT = 32;

/** Most controls go when they are tapped, and taking away one that has the focus lays the page out twice more. */
function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}

/** Who is to do what. */
function Prompt({ table, aside }: { readonly table: TableSnapshot; readonly aside: Aside | undefined }): JSX.Element {
  const { prompt, hint } = aside ?? table.screen;
  const { players, turn, winners } = table.state;
  return (
    <div class="prompt" aria-live="polite" aria-atomic="true">
      {players.map(
        ({ name }, seat) => (name === turn || winners.includes(name)) && <SeatMark key={name} seat={seat} />,
      )}
      <div>
        <h2 class={prompt.length > LONG_PROMPT ? 'long' : ''}>{prompt}</h2> {hint && <p class="hint">{hint}</p>}
      </div>
    </div>
  );
}

/** The parts are the cells of one grid, which game.css lays out. Only the board gives way. */
export function Game({ table, moments }: { readonly table: TableSnapshot; readonly moments: Moments }): JSX.Element {
  const { client, sheets } = usePage();
  const { scene, controls } = table.screen;
  const main = useRef<HTMLElement>(null);
  const [isLarge, setLarge] = useState(false);
  const [line, setLine] = useKept<string>('picked', moments.exact);
  const [opened, setOpened] = useState<{ readonly aside: Aside | undefined; readonly moment: string }>();
  const aside = opened?.moment === moments.exact ? opened.aside : undefined;
  const choice = aside ? aside.choice : scene?.choice;
  const spot = choice?.spots.find((candidate) => candidate.line === line);
  const hidden = sheets.stack.length > 0;
  const pad = controls.find((control) => control.kind === 'dice');
  const isWon = table.state.winners.length > 0;

  // A change may take away the focused button, and the keyboard must not be left with nothing.
  useEffect(() => {
    if (!hidden && !main.current?.contains(document.activeElement) && !document.activeElement?.closest('header'))
      main.current?.focus({ preventScroll: true });
  }, [moments.exact, aside, hidden]);

  function pick(picked: string): void {
    if (picked && client.notice) client.tell('');
    setLine(picked);
  }

  const classes = [
    'game',
    !scene && 'boardless',
    isLarge && 'large',
    isWon && 'won',
    pad && 'rolling',
    pad && !pad.patterns && !pad.early && 'footless',
  ];
  return (
    <main ref={main} class="play" tabIndex={-1} hidden={hidden}>
      <div class={classes.filter(Boolean).join(' ')}>
        <Players table={table} />
        <Earlier table={table} />
        {scene && (
          <Board
            scene={{ ...scene, choice, zoom: { ...scene.zoom, ...aside?.focus } }}
            blocked={aside && (choice ? 'Tap one of the dotted cells.' : 'Choose below, or tap “Go back”.')}
            pictureKey={table.key}
            picked={spot?.line ?? ''}
            pick={pick}
            isLarge={isLarge}
            setLarge={setLarge}
          />
        )}
        {!hidden && <Notice />}
        <Story table={table} />
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it only keeps a finger from moving the focus */}
        <div class="dock" onMouseDown={keepFocus}>
          <Prompt table={table} aside={aside} />
          {isWon ? (
            <Ending isSaved={table.saved} />
          ) : (
            <Dock
              table={table}
              moments={moments}
              picked={spot && { ...spot, label: `${choice?.verb} ${spot.label}` }}
              aside={aside}
              setAside={(next) => setOpened({ aside: next, moment: moments.exact })}
            />
          )}
        </div>
      </div>
    </main>
  );
}
