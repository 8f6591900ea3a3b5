import type { GameTypes } from '../../core/game.js';
import { counted } from '../../core/words/phrases.js';
import { type History, timeline } from '../history/history.js';
import { applyAll, type Move } from '../history/replay.js';
import type { Notation } from '../notation.js';

export const LOG_LENGTH = 50;

/** Narration is worked out again when wanted, so a long game stores no sentences. */
export function retell<T extends GameTypes>(history: History<T>, notation: Notation<T>, move: Move<T>): string[] {
  const steps = applyAll(history.game, move.before, move.actions);
  return steps.ok ? steps.value.flatMap((step) => notation.narrate(step)) : [];
}

export interface LogItem {
  readonly kind: 'move' | 'correction' | 'note';
  /** A move's place in the game, from 1. */
  readonly number?: number;
  readonly line?: string;
  /** The versions that fixes replaced, latest first. A removed line is `none`. */
  readonly was?: readonly string[];
  /** The number of the earlier line whose fix cut this one short, or dropped it. */
  readonly cause?: number;
  readonly text: string;
}

function earlierLines<T extends GameTypes>(move: Move<T>): string[] {
  const lines: string[] = [];
  for (let version = move.was; version; version = version.was) lines.push(version.line);
  return lines;
}

/** The last so many moves and notes. */
export function logItems<T extends GameTypes>(history: History<T>, notation: Notation<T>, count: number): LogItem[] {
  const items = [...timeline(history)].slice(-count);
  let number = history.moves.length - items.filter((item) => 'line' in item).length;
  return items.map((item) =>
    'line' in item
      ? {
          kind: item.actions.some(notation.isCorrection) ? 'correction' : 'move',
          number: ++number,
          line: item.line,
          ...(item.was && { was: earlierLines(item), cause: item.cause }),
          text: retell(history, notation, item).join(' ') || 'Removed.',
        }
      : { kind: 'note', text: item.text },
  );
}

export function logLines<T extends GameTypes>(history: History<T>, notation: Notation<T>, count: number): string[] {
  const items = logItems(history, notation, count);
  if (items.length === 0) return ['Nothing has happened yet.'];
  const lines = items.map(({ number, line, was, cause, text }) => {
    const how = cause === undefined ? 'fixed' : `after the fix to line ${cause}`;
    const fixed = was ? ` (${how}; was ${was.map((version) => `"${version}"`).join(', before that ')})` : '';
    return line === undefined ? `Note: ${text}` : `${number}. ${line}${fixed} → ${text}`;
  });
  const earlier = history.moves.length + history.notes.length - items.length;
  return earlier > 0 ? [`(${counted(earlier, 'earlier line')}: type log all)`, ...lines] : lines;
}
