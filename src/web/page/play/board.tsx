import type { JSX, TargetedMouseEvent } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Scene } from '../../../referee/panel.js';
import { useLoaded, usePage } from '../context.js';
import { Sign } from '../marks.js';
import { useFocus } from './focus.js';
import { Pieces } from './pieces.js';

/** A cell on a zoomed board is as large as any other control. */
const CELL_PIXELS = 46;
/** Zooming in always shows this much more than the whole board did. */
const LEAST_ZOOM = 1.6;

interface Picking {
  /** The line of the cell that is picked, or nothing. */
  readonly picked: string;
  pick(line: string): void;
}

/** The cells on offer, for a keyboard or a screen reader. */
export function CellList({
  choice,
  picked,
  pick,
}: Picking & { readonly choice: NonNullable<Scene['choice']> }): JSX.Element {
  return (
    <select class="cells" aria-label={choice.verb} value={picked} onChange={(event) => pick(event.currentTarget.value)}>
      <option value="">{choice.verb}…</option>
      {choice.spots.map(({ line, label, detail }) => (
        <option key={line} value={line}>
          {detail ? `${label} (${detail})` : label}
        </option>
      ))}
    </select>
  );
}

function usePicture(key: string): string | undefined {
  const { connection } = usePage().host;
  const load = async (): Promise<string> =>
    URL.createObjectURL(new Blob([await connection.board()], { type: 'image/svg+xml' }));
  const url = useLoaded(load, key);
  useEffect(() => () => URL.revokeObjectURL(url ?? ''), [url]);
  return url;
}

interface Props extends Picking {
  readonly scene: Scene;
  readonly pictureKey: string;
  /** Why no cell can be chosen on this device, though the referee would take one. */
  readonly blocked?: string;
  readonly isLarge: boolean;
  setLarge(isLarge: boolean): void;
}

export function Board({ scene, pictureKey, blocked, picked, pick, isLarge, setLarge }: Props): JSX.Element {
  const { desk } = usePage();
  const { width, height, zoom, choice } = scene;
  const picture = usePicture(pictureKey);
  const frame = useRef<HTMLElement>(null);
  const close = CELL_PIXELS / zoom.cell;
  const [scale, setScale] = useState(() =>
    zoom.atFirst && Math.min(innerWidth, innerHeight) < 600 ? close : undefined,
  );

  useFocus(frame, zoom, scale, desk.snapshot?.moments.step);

  function toggleZoom(): void {
    const { clientWidth = 0, clientHeight = 0 } = frame.current ?? {};
    const whole = Math.min(clientWidth / width, clientHeight / height);
    setScale(scale ? undefined : Math.max(close, whole * LEAST_ZOOM));
  }

  async function tap({ target, currentTarget, clientX, clientY }: TargetedMouseEvent<SVGSVGElement>): Promise<void> {
    const line = (target as Element).getAttribute('data-line') ?? '';
    pick(line);
    if (line) return;
    if (blocked) return desk.tell(blocked);
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    desk.tell(await desk.connection.ask('place', { x, y }).catch(() => 'That is not on offer now.'));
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
          data-repeats
          onClick={tap}
        >
          {picture && <image href={picture} width={width} height={height} />}
          {choice?.spots.map(({ x, y, line }) => (
            <path
              key={line}
              class={line === picked ? 'spot picked' : 'spot'}
              data-line={line}
              d={choice.outline}
              transform={`translate(${x} ${y})`}
            />
          ))}
          {choice?.spots.map(({ x, y, line }) => (
            <circle key={line} class="dot" cx={x} cy={y + zoom.cell / 10} r={zoom.cell / 12} />
          ))}
          <Pieces scene={scene} />
        </svg>
      </section>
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
      {choice && <CellList choice={choice} picked={picked} pick={pick} />}
    </div>
  );
}
