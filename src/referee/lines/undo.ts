import { at } from '../../core/lists.js';
import { counted, listed } from '../../core/words/phrases.js';
import type { Change } from '../history/history.js';
import type { Table } from '../table.js';
import { tellDifferences } from './differences.js';
import { fixDifferences } from './fixes.js';
import { retell } from './log.js';
import { type Plan, refused } from './reply.js';

/** Of more lines than this, only the first and the last are named. */
const MOST_NAMED = 6;

/** `changes` are in the order that they were taken back or put back. */
export function tellUndo(table: Table, type: 'undo' | 'redo', changes: readonly Change[]): string {
  const verb = type === 'undo' ? 'Took back' : 'Put back';
  const [first, last] = [at(changes, 0), at(changes, changes.length - 1)];
  if (changes.length === 1) {
    if (first.old.length > 0) return `${verb} "${first.line}". ${fixDifferences(table, first, type === 'undo')}`;
    const story = retell(table.history, table.notation, at(first.fresh, 0));
    return [`${verb} "${first.line}"${type === 'undo' ? ', which was' : ''}:`, ...story].join(' ');
  }
  const before = ({ old, fresh }: Change): object => old.at(-1)?.after ?? at(fresh, 0).before;
  const after = ({ fresh }: Change): object => at(fresh, fresh.length - 1).after;
  const [was, now] = type === 'undo' ? [after(first), before(last)] : [before(first), after(last)];
  const named =
    changes.length > MOST_NAMED
      ? `from "${first.line}" to "${last.line}"`
      : listed(changes.map(({ line }) => `"${line}"`));
  return `${verb} ${counted(changes.length, 'line')}: ${named}. ${tellDifferences(table, was, now)}`;
}

/** `rest` is empty, or how many lines: all of them or none. */
export function planUndo(table: Table, type: 'undo' | 'redo', rest: string): Plan {
  const [, digits = '1'] = /^(?:([1-9]\d*)(?: lines?)?)?[.!]?$/.exec(rest) ?? [undefined, '0'];
  const count = Number(digits);
  if (count === 0) return refused('bad-input', `Type ${type} on its own, or with a number of lines, as in ${type} 3.`);
  const stack = type === 'undo' ? table.history.done : table.history.undone;
  if (count > stack.length) {
    const why =
      stack.length === 0 ? `There is nothing to ${type}.` : `Only ${counted(stack.length, 'line')} can be ${type}ne.`;
    return refused(`nothing-to-${type}`, why);
  }
  const lines = [tellUndo(table, type, stack.slice(-count).reverse())];
  return { reply: { kind: 'moved', lines }, entry: { type, ...(count > 1 && { count }) } };
}
