import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Moments, TableSnapshot } from '../../protocol.js';
import { usePage } from '../context.js';
import { useKept } from '../kept.js';
import { Notice } from '../notice.js';
import { Board } from './board.js';
import { Dock } from './dock.js';
import { Players } from './players.js';
import { Earlier, Story } from './story.js';

/** Only the board gives way, so the players, the story and the controls are always in view. */
export function Game({ table, moments }: { readonly table: TableSnapshot; readonly moments: Moments }): JSX.Element {
  const { client, sheets } = usePage();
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
    // Once open it stays, or the tap that was to leave it would land on the controls beneath.
    else if (isPaused) setPaused(true);
  }, [pause?.key]);
  // A change may take away the focused button, and the keyboard must not be left with nothing.
  useLayoutEffect(() => {
    if (!hidden && !main.current?.contains(document.activeElement) && !document.activeElement?.closest('header'))
      main.current?.focus({ preventScroll: true });
  }, [moments.exact, isPaused, hidden]);

  function pick(picked: string): void {
    if (picked) client.tell('');
    setLine(picked);
  }

  const classes = ['game', scene ? '' : 'boardless', isLarge ? 'large' : ''].join(' ');
  return (
    <main ref={main} class={classes} tabIndex={-1} hidden={hidden}>
      <Players table={table} />
      <Story table={table} />
      <Earlier table={table} />
      {scene && (
        <Board
          scene={{ ...scene, choice, zoom: { ...scene.zoom, ...(isPaused && pause.focus) } }}
          blocked={isPaused ? `Tap “${pause.leave}” first.` : undefined}
          pictureKey={table.key}
          picked={spot?.line ?? ''}
          pick={pick}
          isLarge={isLarge}
          setLarge={setLarge}
        />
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
