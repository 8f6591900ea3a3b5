import type { JSX } from 'preact';
import type { LogEntry } from '../protocol.js';
import { Throw } from './marks.js';

/** A line of the log, with its dice as they were entered. */
export function Told({ entry }: { readonly entry: LogEntry }): JSX.Element {
  return (
    <span>
      {entry.dice.map((dice, index) => (
        <Throw key={index} dice={dice} />
      ))}{' '}
      {entry.text}{' '}
      {entry.was && (
        <small>
          ({entry.cause ? `after the fix to line ${entry.cause}` : 'fixed'}; it was “{entry.was[0]}”)
        </small>
      )}
    </span>
  );
}
