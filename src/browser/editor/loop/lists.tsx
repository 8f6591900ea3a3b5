import type { JSX } from 'preact';
import { capitalised } from '../../../core/words/phrases.js';

interface Props {
  readonly label: string;
  /** A header, then rows that each open with their name. */
  readonly rows: readonly (readonly string[])[];
}

export function FigureTable({ label, rows: [header = [], ...rows] }: Props): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with large text it scrolls, so a keyboard must reach it
    <div class="figure-table" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            {header.map((cell, column) => (
              <th key={column} scope="col">
                {capitalised(cell)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** `otherwise` stands in for an empty list. */
export function Lines({
  lines,
  otherwise,
}: {
  readonly lines: readonly string[];
  readonly otherwise: string;
}): JSX.Element {
  if (lines.length === 0) return <p class="hint">{otherwise}</p>;
  return (
    <ul class="lines">
      {lines.map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}
