import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CellChoice, Place, Spot } from '../../../referee/panel.js';
import { useLoaded } from '../loading.js';
import { painted } from '../taps/timing.js';

export interface Picking {
  /** The line of the cell that is picked, or nothing. */
  readonly picked: string;
  pick(line: string): void;
}

/** The cells on offer. There can be a hundred, so they are one shape. */
export function Spots(props: {
  readonly choice: CellChoice;
  readonly picked: string;
  readonly cell: number;
}): JSX.Element {
  const { choice, picked, cell } = props;
  const outlineOf = ({ x, y }: Place): string => `M${x} ${y}${choice.outline}`;
  const spot = choice.spots.find(({ line }) => line === picked);
  return (
    <g>
      <path class="spots" d={choice.spots.map(outlineOf).join('')} />
      {spot && <path class="spots picked" d={outlineOf(spot)} />}
      <path
        class="dots"
        d={choice.spots.map(({ x, y }) => `M${x} ${y + cell / 10}h0`).join('')}
        stroke-width={cell / 6}
      />
    </g>
  );
}

/** The cell that was meant by a tap on that shape. */
export function nearestSpot({ spots }: CellChoice, to: Place): Spot {
  const gap = ({ x, y }: Place): number => Math.hypot(x - to.x, y - to.y);
  return spots.reduce((best, other) => (gap(other) < gap(best) ? other : best));
}

/** The same cells, for a keyboard or a screen reader. */
export function SpotList({ choice, picked, pick }: Picking & { readonly choice: CellChoice }): JSX.Element {
  // A hundred options take as long to lay out as the rest of the page, so they follow the answer to a tap.
  const listed = useLoaded(() => painted().then(() => choice), choice);
  const options = useMemo(
    () =>
      listed?.spots.map(({ line, label, detail }) => (
        <option key={line} value={line}>
          {detail ? `${label} (${detail})` : label}
        </option>
      )),
    [listed],
  );
  return (
    <select class="cells" aria-label={choice.verb} value={picked} onChange={(event) => pick(event.currentTarget.value)}>
      <option value="">{choice.verb}…</option>
      {options}
    </select>
  );
}
