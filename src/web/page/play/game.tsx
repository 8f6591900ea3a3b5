import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Moments, TableSnapshot } from '../../protocol.js';
import { useKept, usePage } from '../context.js';
import { Emblem } from '../marks.js';
import { Notice } from '../notice.js';
import { Board } from './board.js';
import { Dock } from './dock.js';
import { Players } from './players.js';

/** In characters. A longer one is set smaller. */
const LONG_STORY = 200;

/** Only the board gives way, so the players, the story and the controls are always in view. */
export function Game({ table, moments }: { readonly table: TableSnapshot; readonly moments: Moments }): JSX.Element {
  const { desk, sheets, look } = usePage();
  const { scene, pause } = table.screen;
  const main = useRef<HTMLElement>(null);
  const [isLarge, setLarge] = useState(false);
  const [line, setLine] = useKept<string>('picked', moments.exact);
  // Each device leaves a pause by itself, so nobody's answer is swept away by somebody else's tap.
  const [wantsPause, setPaused] = useKept<boolean>('paused', `${moments.game} ${pause?.key}`);
  const isPaused = pause !== undefined && (wantsPause ?? pause.urgent);
  const choice = isPaused ? undefined : scene?.choice;
  const spot = choice?.spots.find((candidate) => candidate.line === line);
  const hidden = sheets.stack.length > 0;

  useLayoutEffect(() => {
    if (pause === undefined) setPaused(undefined);
  }, [pause === undefined]);
  // A change may take away the focused button, and the keyboard must not be left with nothing.
  useLayoutEffect(() => {
    if (!hidden && !main.current?.contains(document.activeElement) && !document.activeElement?.closest('header'))
      main.current?.focus({ preventScroll: true });
  }, [moments.exact, isPaused, hidden]);

  function pick(picked: string): void {
    if (picked) desk.tell('');
    setLine(picked);
  }

  const story = table.latest.join(' ') || 'Play on the table, and tap here what happens.';
  const classes = ['game', scene ? '' : 'boardless', isLarge ? 'large' : ''].join(' ');
  return (
    <main ref={main} class={classes} tabIndex={-1} hidden={hidden}>
      <Players table={table} />
      <section
        class={story.length > LONG_STORY ? 'story long' : 'story'}
        aria-label="What just happened"
        aria-live="polite"
        aria-atomic="true"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that may scroll must be reachable by keyboard
        tabIndex={0}
      >
        {story}
      </section>
      {scene ? (
        <Board
          scene={{ ...scene, choice }}
          pictureKey={table.key}
          picked={spot?.line ?? ''}
          pick={pick}
          isLarge={isLarge}
          setLarge={setLarge}
        />
      ) : (
        <div class="board">
          <Emblem look={look} />
        </div>
      )}
      <div class="foot">
        {!hidden && <Notice />}
        <Dock
          table={table}
          moments={moments}
          picked={spot && { ...spot, label: `${choice?.verb} ${spot.label}` }}
          isPaused={isPaused}
          setPaused={setPaused}
        />
      </div>
    </main>
  );
}
