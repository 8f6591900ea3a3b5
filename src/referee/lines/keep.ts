import { Problem } from '../../core/problem.js';
import type { Entry, Row } from '../history/rows.js';
import type { Table } from '../table.js';
import { seedOf } from './luck.js';

/** Puts an entry in the journal, and then in the history. Gives the reason if it could not be saved, and changes nothing. */
export function keep(table: Table, entry: Entry, id?: string): string | undefined {
  const { setup, history, keeper } = table;
  const needsSeed = entry.type === 'line' && entry.by !== undefined && (setup.seed ?? history.seed) === undefined;
  const row: Row = {
    time: new Date().toISOString(),
    ...entry,
    ...(id !== undefined && { id }),
    ...(needsSeed && { seed: seedOf(table) }),
  };
  try {
    keeper?.append(row);
  } catch (error) {
    if (error instanceof Problem) return error.message;
    throw error;
  }
  history.record(row);
  return undefined;
}
