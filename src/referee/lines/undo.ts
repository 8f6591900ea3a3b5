import { at } from '../../core/lists.js';
import { counted, listed } from '../../core/words/phrases.js';
import type { Change } from '../history/history.js';
import type { Move } from '../history/replay.js';
import type { Table } from '../table.js';
import { tellDifferences } from './differences.js';
import { retell } from './log.js';
import { type Context, type Plan, refused } from './reply.js';

/** Of more lines than this, only the first and the last are named. */
const MOST_NAMED = 6;

/** The names of those who were dealt secret cards in some moves. */
function dealtTo({ game }: Table, moves: readonly Move[]): string[] {
  const names = moves.flatMap(({ by, before, after }) => {
    const cards = (state: object, id: number): number => game.secrets?.hand(state, id)?.length ?? 0;
    if (by !== 'referee' || !game.secrets?.areKept(before)) return [];
    return game.seating(after).flatMap(({ id, name }) => (cards(after, id) > cards(before, id) ? name : []));
  });
  return [...new Set(names)];
}

/** What taking back or putting back so many lines would do: all of them, or none. */
export function planSteps(table: Table, type: 'undo' | 'redo', count: number, { isPreview }: Context): Plan {
  const { history, notation } = table;
  const changes = history.nextTo(type, count);
  if (changes === undefined) {
    const { length } = type === 'undo' ? history.done : history.undone;
    const why = length === 0 ? `There is nothing to ${type}.` : `Only ${counted(length, 'line')} can be ${type}ne.`;
    return refused(`nothing-to-${type}`, why);
  }
  const entry = { type, ...(count > 1 && { count }) };
  const after = history.trial(type, changes);
  if (!after.isPlayable) return refused('not-allowed', `That can't be ${type}ne: the save was edited at that place.`);
  const back =
    type === 'undo' ? (isPreview ? 'This will take back' : 'Took back') : isPreview ? 'This will put back' : 'Put back';
  const [first, last] = [at(changes, 0), at(changes, count - 1)];
  const named =
    count > MOST_NAMED ? `from "${first.line}" to "${last.line}"` : listed(changes.map(({ line }) => `"${line}"`));
  const { moves } = type === 'undo' ? history : after;
  const movesOf = ({ edits }: Change): Move[] => edits.flatMap(({ index, was }) => (was ? [] : (moves[index] ?? [])));
  const story = (): string[] => movesOf(first).flatMap((move) => retell(history, notation, move));
  const drawers = type === 'undo' ? dealtTo(table, changes.flatMap(movesOf)) : [];
  const seen = `That takes back a draw: ${listed(drawers)} may have seen cards that will be dealt again in the same order.`;
  const [opening, rest] =
    count === 1 && !first.isFix
      ? [`${back} ${named}${type === 'undo' ? ', which was' : ''}:`, story()]
      : [
          `${back} ${count > 1 ? `${counted(count, 'line')}: ` : ''}${named}.`,
          tellDifferences(table, history.state, after.state, { isFuture: isPreview }),
        ];
  const lines = [opening, ...rest, ...(drawers.length > 0 ? [seen] : [])];
  return { reply: { kind: 'moved', lines: isPreview ? lines : [lines.join(' ')] }, entry };
}

/** `rest` is empty, or how many lines. */
export function planUndo(table: Table, type: 'undo' | 'redo', rest: string, context: Context): Plan {
  const [, digits = '1'] = /^(?:([1-9]\d*)(?: lines?)?)?[.!]?$/.exec(rest) ?? [undefined, '0'];
  const count = Number(digits);
  if (count === 0) return refused('bad-input', `Type ${type} on its own, or with a number of lines, as in ${type} 3.`);
  return planSteps(table, type, count, context);
}
