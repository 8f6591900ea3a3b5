import type { JSX, TargetedMouseEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Scene } from '../../../referee/panel.js';
import { usePage } from '../context.js';
import { useAddress } from '../loading.js';
import { Sign } from '../marks.js';
import { useFocus } from './focus.js';
import { Pieces } from './pieces.js';
import { nearestSpot, type Picking, SpotList, Spots } from './spots.js';

/** A cell on a zoomed board is as large as any other control. */
const CELL_PIXELS = 46;
/** Zooming in always shows this much more than the whole board did. */
const LEAST_ZOOM = 1.6;
/** Pieces are drawn this much larger where a phone shows the whole of a board that it would zoom in on. */
const OVERVIEW_PIECES = 2;

interface Props extends Picking {
  readonly scene: Scene;
  readonly pictureKey: string;
  /** What to say of a cell that is not on offer, where the referee's reason would be about something else. */
  readonly blocked?: string;
  /** Whether to show the whole board, unless a zoom has been chosen. */
  readonly isOverview: boolean;
  readonly isLarge: boolean;
  setLarge(isLarge: boolean): void;
}

export function Board({ scene, pictureKey, blocked, picked, pick, isOverview, isLarge, setLarge }: Props): JSX.Element {
  const { client } = usePage();
  const { width, height, zoom, choice } = scene;
  const picture = useAddress(() => client.connection.board(), pictureKey);
  const frame = useRef<HTMLElement>(null);
  const close = CELL_PIXELS / zoom.cell;
  const [isSmall] = useState(() => Math.min(innerWidth, innerHeight) < 600);
  const [chosen, setChosen] = useState<{ readonly scale?: number }>();
  const { scale } = chosen ?? { scale: zoom.atFirst && isSmall && !isOverview ? close : undefined };

  const growth = zoom.atFirst && isSmall && isOverview && !scale ? OVERVIEW_PIECES : 1;
  const pieces = scene.pieces.map((piece) => ({ ...piece, size: piece.size * growth }));

  useFocus(frame, zoom, scale, client.snapshot?.moments.step);

  function toggleZoom(): void {
    const { clientWidth = 0, clientHeight = 0 } = frame.current ?? {};
    const whole = Math.min(clientWidth / width, clientHeight / height);
    setChosen(scale ? {} : { scale: Math.max(close, whole * LEAST_ZOOM) });
  }

  async function tap({ target, currentTarget, clientX, clientY }: TargetedMouseEvent<SVGSVGElement>): Promise<void> {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const line = choice && (target as Element).matches('.spots') ? nearestSpot(choice, { x, y }).line : '';
    pick(line);
    if (line) return;
    if (blocked) return client.tell(blocked);
    client.tell(await client.connection.ask('place', { x, y }).catch(() => 'That is not on offer now.'));
  }

  return (
    <div class="board">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section ref={frame} class={scale ? 'frame zoomed' : 'frame'} aria-label="Board" tabIndex={0}>
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: the list below offers the same cells by keyboard */}
        <svg
          role="img"
          aria-label={scene.description}
          viewBox={`0 0 ${width} ${height}`}
          width={scale && width * scale}
          height={scale && height * scale}
          onClick={tap}
        >
          {picture && <image href={picture} width={width} height={height} />}
          {choice && <Spots choice={choice} picked={picked} cell={zoom.cell} />}
          <Pieces scene={{ ...scene, pieces }} />
        </svg>
      </section>
      {!picture && <p class="drawing">Drawing the board…</p>}
      <div class="tools">
        <button type="button" aria-label={scale ? 'Whole board' : 'Zoom in'} onClick={toggleZoom}>
          <Sign name={scale ? 'farther' : 'closer'} />
        </button>
        <button
          type="button"
          aria-label={isLarge ? 'Shrink the board' : 'Enlarge the board'}
          onClick={() => setLarge(!isLarge)}
        >
          <Sign name={isLarge ? 'shrink' : 'enlarge'} />
        </button>
      </div>
      {choice && <SpotList choice={choice} picked={picked} pick={pick} />}
    </div>
  );
}
