import { LIMITS } from '../../core/limits.js';
import { at } from '../../core/lists.js';
import { Problem } from '../../core/problem.js';
import { grouped } from '../../core/words/phrases.js';
import { fold, printable, tidy } from '../../core/words/text.js';
import { afterCommand, alone, splitCommand } from '../grammar.js';
import type { Change } from '../history/history.js';
import type { Entry, Row } from '../history/rows.js';
import type { Table } from '../table.js';
import { FEEDBACK_QUESTIONS, parseFeedback } from './feedback.js';
import { planFix, tellFix } from './fixes.js';
import { helpLines } from './help.js';
import { LOG_LENGTH, logLines, retell } from './log.js';
import { planMove } from './moves.js';
import { listOptions } from './options.js';
import { type Context, ifTyped, type Plan, type Reply, refused } from './reply.js';
import { planUndo, tellUndo } from './undo.js';

/** What was said when an entry was taken. `changes` are what it made, took back or put back. */
export function replyTo(table: Table, entry: Entry, changes: readonly Change[]): Reply {
  switch (entry.type) {
    case 'note':
      return { kind: 'told', lines: [`Noted: ${entry.text}`] };
    case 'feedback':
      return { kind: 'told', lines: ['Thank you. Your answers are kept for the report.'] };
    case 'line':
      return { kind: 'moved', lines: retell(table.history, table.notation, at(at(changes, 0).fresh, 0)) };
    case 'fix':
      return { kind: 'moved', lines: tellFix(table, at(changes, 0)) };
    case 'undo':
    case 'redo':
      return { kind: 'moved', lines: [tellUndo(table, entry.type, changes)] };
  }
}

function planNote(table: Table, typed: string): Plan {
  // A mark that touches the text may be its own, as in note#3, unless it is one that only separates.
  const text = printable(typed.replace(/^\p{L}*(\p{P}+(?= |$)|[,;，：])?[ :]*/u, ''));
  if (text === '') return refused('bad-input', 'A note needs some text: note the map feels crowded');
  const entry = { type: 'note', text } as const;
  return { reply: replyTo(table, entry, []), entry };
}

function planFeedback(table: Table, typed: string): Plan {
  if (typed === '') return { reply: { kind: 'shown', lines: FEEDBACK_QUESTIONS } };
  const answers = parseFeedback(typed);
  if (!answers.ok) return refused('bad-input', answers.error);
  const entry = { type: 'feedback', answers: answers.value } as const;
  return { reply: replyTo(table, entry, []), entry };
}

function planLog({ history, notation }: Table, rest: string): Plan {
  if (!/^(all|[1-9]\d*|)$/.test(rest)) return refused('bad-input', 'Type log, log 10 or log all.');
  const count = rest === 'all' ? Number.POSITIVE_INFINITY : Number(rest || LOG_LENGTH);
  return { reply: { kind: 'shown', lines: logLines(history, notation, count) } };
}

function planCan(table: Table, typed: string, context: Context): Plan {
  const line = typed.replace(/^(can\b[ :]*)+(i )?/i, '').replace(/ ?\?$/, '');
  if (line === '' || splitCommand(fold(line))[0] === 'can')
    return refused('bad-input', 'Follow can with the line to try.');
  const { reply } = plan(table, line, context);
  if (reply.kind === 'refused') return { reply };
  if (reply.kind === 'moved' && context.voice === 'page') return { reply: { kind: 'told', lines: reply.lines } };
  const outcome = reply.kind === 'moved' ? ['Yes. This would happen:', ...reply.lines] : ['Yes, at any time.'];
  return { reply: { kind: 'told', lines: [...outcome, 'Nothing has changed.'] } };
}

function plan(table: Table, typed: string, context: Context): Plan {
  const { notation, history } = table;
  const [word, rest] = splitCommand(fold(typed).replace(/^\?$/, 'help'));
  const bare = (make: () => Plan): Plan => {
    const checked = alone(word, rest, undefined);
    return checked.ok ? make() : refused('bad-input', checked.error);
  };
  switch (word) {
    case 'can':
      return planCan(table, typed, context);
    case 'undo':
    case 'redo':
      return planUndo(table, word, rest);
    case 'fix':
      return planFix(table, afterCommand(typed), context);
    case 'options':
      return bare(() => ({ reply: listOptions(table) }));
    case 'note':
      return planNote(table, typed);
    case 'feedback':
      return planFeedback(table, afterCommand(typed));
    case 'log':
      return planLog(table, rest);
    case 'status':
      return bare(() => ({
        reply: {
          kind: 'shown',
          lines: [...(notation.status ?? notation.scores)(history.state), notation.due(history.state)],
        },
      }));
    case 'board':
      return bare(() => ({
        reply: {
          kind: 'shown',
          lines: notation.board?.(history.state, context.width ?? 80) ?? ['This game has no board.'],
        },
      }));
    case 'help':
      return { reply: { kind: 'shown', lines: helpLines(notation, history.state, rest) } };
    case 'quit':
    case 'exit':
      return bare(() => ({
        reply: { kind: 'quit', lines: [table.keeper ? 'The game is saved. Goodbye.' : 'Goodbye.'] },
      }));
    default:
      return planMove(table, typed, context);
  }
}

/** Blank lines and `#` comments get no answer. */
export function isSilent(line: string): boolean {
  return /^(#|$)/.test(tidy(line));
}

/** Answers one typed line. Whatever it changes is in the journal before this returns. */
export function submit(table: Table, line: string, context: Context = {}): Reply {
  if (line.length > LIMITS.lineCharacters && [...line].length > LIMITS.lineCharacters) {
    return refused('bad-input', `That line is too long: the limit is ${grouped(LIMITS.lineCharacters)} characters.`)
      .reply;
  }
  const { id } = context;
  const { reply, entry, changes } = plan(table, tidy(line), context);
  if (entry === undefined) return reply;
  const row: Row = { time: new Date().toISOString(), ...entry, ...(id !== undefined && { id }) };
  try {
    table.keeper?.append(row);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return refused(
      'not-saved',
      error.message,
      ['The game stands as it was.', ...ifTyped(context, 'Put that right and type the line again.')].join(' '),
    ).reply;
  }
  table.history.record(row, changes);
  return reply;
}
