import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ICON_SIZE, ICONS } from '../../print/art/icons.js';
import type { Piece, Scene } from '../../referee/panel.js';
import type { TableSnapshot } from '../protocol.js';
import { pawnOf } from './marks.js';
import { useFetched, useReferee } from './referee.js';

/** A cell on a zoomed map is as large as any other control. */
const CELL_PIXELS = 46;

function PieceMark({ piece, listed }: { readonly piece: Piece; readonly listed: readonly string[] }): JSX.Element {
  const { kind, owner, x, y, size } = piece;
  const pawn = owner === undefined || kind === 'key' ? undefined : pawnOf(listed, owner);
  return (
    <g class={`piece ${kind}`} transform={`translate(${x - size / 2} ${y - size / 2}) scale(${size / ICON_SIZE})`}>
      {kind !== 'pawn' && <path d={ICONS[kind]} />}
      {pawn && (
        <path
          d={ICONS[pawn.shape]}
          fill={pawn.colour}
          transform={kind === 'home' ? 'translate(7 9.5) scale(.42)' : undefined}
        />
      )}
    </g>
  );
}

function usePicture(key: string): string | undefined {
  const url = useFetched('board', key, async (response) => URL.createObjectURL(await response.blob()));
  useEffect(() => () => URL.revokeObjectURL(url ?? ''), [url]);
  return url;
}

export function Board({ table, scene }: { readonly table: TableSnapshot; readonly scene: Scene }): JSX.Element {
  const { send, tell, busy } = useReferee();
  const { width, height, zoom, choice, caption } = scene;
  const picture = usePicture(table.key);
  const [whole, setWhole] = useState(() => matchMedia('(min-width: 700px)').matches);
  const [picked, setPicked] = useState('');
  const frame = useRef<HTMLElement>(null);
  const scale = zoom && !whole ? CELL_PIXELS / zoom.cell : undefined;
  const spot = choice?.spots.find(({ line }) => line === picked);

  function pick(line: string): void {
    // A notice floats over the button that confirms the cell.
    tell('');
    setPicked(line);
  }

  useLayoutEffect(() => setPicked(''), [table.moves]);
  useLayoutEffect(() => {
    const box = frame.current;
    if (box && zoom && scale) box.scrollTo(zoom.x * scale - box.clientWidth / 2, zoom.y * scale - box.clientHeight / 2);
  }, [zoom?.x, zoom?.y, scale, table.state.phase]);

  return (
    <div class="board">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <section ref={frame} class={`frame ${scale ? 'zoomed' : ''}`} aria-label="Board" tabIndex={0}>
        <svg
          role="img"
          aria-label={scene.description}
          viewBox={`0 0 ${width} ${height}`}
          width={scale && width * scale}
          height={scale && height * scale}
        >
          {picture && <image href={picture} width={width} height={height} />}
          {choice?.spots.map(({ x, y, line }) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: the list below offers the same cells by keyboard
            <path
              key={line}
              class={`spot ${line === picked ? 'picked' : ''}`}
              data-line={line}
              d={choice.outline}
              transform={`translate(${x} ${y})`}
              onClick={() => pick(line)}
            />
          ))}
          {scene.pieces.map((piece) => (
            <PieceMark key={`${piece.kind} ${piece.owner ?? piece.y}`} piece={piece} listed={table.listed} />
          ))}
          {caption && (
            <text class="caption" x={width / 2} y={height * 0.41} font-size={height / 12}>
              {caption.label}
              <tspan x={width / 2} dy={height / 4.6} font-size={height / 4}>
                {caption.value}
              </tspan>
            </text>
          )}
        </svg>
      </section>
      {zoom && (
        <div class="choose">
          <button type="button" onClick={() => setWhole(!whole)}>
            {whole ? 'Zoom' : 'Whole'} <small>{whole ? 'in' : 'map'}</small>
          </button>
          {choice && (
            <>
              <select aria-label="Cell" value={spot?.line ?? ''} onChange={(event) => pick(event.currentTarget.value)}>
                <option value="">Tap a cell</option>
                {choice.spots.map(({ line, label, detail }) => (
                  <option key={line} value={line}>
                    {detail ? `${label} (${detail})` : label}
                  </option>
                ))}
              </select>
              <button
                type="button"
                class="primary"
                disabled={!spot}
                onClick={() => spot && !busy && void send(spot.line)}
              >
                {choice.verb} {spot?.label ?? '…'}
              </button>
            </>
          )}
        </div>
      )}
    </div>
  );
}
