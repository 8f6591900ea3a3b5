import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { CellChoice } from '../../../referee/panel.js';
import { useLoaded } from '../loading.js';
import { painted } from '../taps/timing.js';

export interface Picking {
  /** The line of the cell that is picked, or nothing. */
  readonly picked: string;
  pick(line: string): void;
}

/** The cells on offer. There can be a hundred, so they are not made again for every tap elsewhere. */
export function Spots(props: {
  readonly choice: CellChoice;
  readonly picked: string;
  readonly cell: number;
}): JSX.Element {
  const { choice, picked, cell } = props;
  return useMemo(
    () => (
      <g>
        {choice.spots.map(({ x, y, line }) => (
          <path
            key={line}
            class={line === picked ? 'spot picked' : 'spot'}
            data-line={line}
            d={choice.outline}
            transform={`translate(${x} ${y})`}
          />
        ))}
        <path
          class="dots"
          d={choice.spots.map(({ x, y }) => `M${x} ${y + cell / 10}h0`).join('')}
          stroke-width={cell / 6}
        />
      </g>
    ),
    [choice, picked, cell],
  );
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
