import type { GameTypes } from '../core/game.js';
import { counted } from '../core/words.js';
import { splitCommand } from './grammar.js';
import { applyAll, type History, type Move, timeline } from './history.js';
import type { CommandHelp, Notation } from './notation.js';

/** The lines of every game. Those marked `isMove` change the game, and stand in its log. Short help leaves out the rare. */
export const TABLE_COMMANDS: readonly (CommandHelp & { readonly isMove?: boolean; readonly isRare?: boolean })[] = [
  { usage: 'options', meaning: 'all that can be done now, and by whom' },
  { usage: 'can LINE', meaning: 'what a line would do, without doing it' },
  { usage: 'undo', meaning: 'take back the last line; also undo 3' },
  { usage: 'redo', meaning: 'put it back; also redo 3' },
  { usage: 'fix 10 LINE', meaning: 'mend line 10 of the log; fix 10 none removes it' },
  { usage: 'leave NAME', meaning: 'sit out', isMove: true },
  { usage: 'join NAME', meaning: 'come back, or take a new seat', isMove: true },
  { usage: 'rename NAME NEW', meaning: 'change a name', isMove: true },
  { usage: 'note TEXT', meaning: 'keep a remark for the report' },
  { usage: 'feedback', meaning: 'the questions to answer for the report', isRare: true },
  { usage: 'status', meaning: 'everything the referee knows' },
  { usage: 'board', meaning: 'draw the board' },
  { usage: 'log', meaning: 'the latest lines; also log 10, log all' },
  { usage: 'help', meaning: 'this list; help all has every command' },
  { usage: 'quit', meaning: 'leave the referee' },
];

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
          ...(item.was && { was: earlierLines(item) }),
          text: retell(history, notation, item).join(' ') || 'Removed.',
        }
      : { kind: 'note', text: item.text },
  );
}

export function logLines<T extends GameTypes>(history: History<T>, notation: Notation<T>, count: number): string[] {
  const items = logItems(history, notation, count);
  if (items.length === 0) return ['Nothing has happened yet.'];
  const lines = items.map(({ number, line, was, text }) => {
    const fixed = was ? ` (fixed; was ${was.map((version) => `"${version}"`).join(', before that ')})` : '';
    return line === undefined ? `Note: ${text}` : `${number}. ${line}${fixed} → ${text}`;
  });
  const earlier = history.moves.length + history.notes.length - items.length;
  return earlier > 0 ? [`(${counted(earlier, 'earlier line')}: type log all)`, ...lines] : lines;
}

const SEATING_HELP = { usage: 'leave, join, rename', meaning: 'with a name, for people who come and go' };

function helpTable(commands: readonly CommandHelp[]): string[] {
  return commands.map(({ usage, meaning }) => `  ${usage.padEnd(22)} ${meaning}`);
}

/** Starts with what is possible now. With no topic it fits a terminal of 24 lines; a command gets its own rows. */
export function helpLines<T extends GameTypes>(notation: Notation<T>, state: T['state'], topic: string): string[] {
  const commands = notation.commands(state);
  const asked = [...commands, ...TABLE_COMMANDS].filter(({ usage }) => splitCommand(usage)[0] === topic);
  if (asked.length > 0) return helpTable(asked);
  const all = topic !== '';
  const isCorrection = ({ corrects = false }: CommandHelp): boolean => corrects;
  const now = commands.filter((command) => command.possible && !isCorrection(command));
  const later = commands.filter((command) => !command.possible && !isCorrection(command));
  const setHelp = { usage: 'set …', meaning: 'make the referee agree with the table: see help set' };
  return [
    `Now: ${notation.due(state)}`,
    ...helpTable(now),
    ...(all
      ? ['At other times:', ...helpTable(later), 'Corrections:', ...helpTable(commands.filter(isCorrection))]
      : []),
    'At any time:',
    ...helpTable(
      all
        ? TABLE_COMMANDS
        : [setHelp, ...TABLE_COMMANDS.filter(({ isMove, isRare }) => !isMove && !isRare), SEATING_HELP],
    ),
    ...(notation.shortForms ?? []),
  ];
}
