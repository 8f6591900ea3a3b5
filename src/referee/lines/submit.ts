import { finished, type Work } from '../../core/bots.js';
import type { Dice } from '../../core/dice.js';
import { LIMITS } from '../../core/limits.js';
import { at } from '../../core/lists.js';
import { grouped } from '../../core/words/phrases.js';
import { fold, printable, tidy } from '../../core/words/text.js';
import { afterCommand, alone, splitCommand } from '../grammar.js';
import type { Entry, Row } from '../history/rows.js';
import type { Table } from '../table.js';
import { isBot } from './access.js';
import { planHand, planHint } from './advice.js';
import { FEEDBACK_QUESTIONS, parseFeedback } from './feedback.js';
import { planFix, planReplacement } from './fixes.js';
import { followUp } from './follow-ups.js';
import { helpLines } from './help.js';
import { keep } from './keep.js';
import { LOG_LENGTH, logLines } from './log.js';
import { planLuck } from './luck.js';
import { planLine, planMove } from './moves.js';
import { listOptions } from './options.js';
import { type Context, ifTyped, type Plan, type Reply, refused } from './reply.js';
import { planSteps, planUndo } from './undo.js';

/** What an entry would do to the table as it stands. */
function planEntry(table: Table, entry: Entry): Plan {
  switch (entry.type) {
    case 'note':
      return { reply: { kind: 'told', lines: [`Noted: ${entry.text}`] }, entry };
    case 'feedback':
      return { reply: { kind: 'told', lines: ['Thank you. Your answers are kept for the report.'] }, entry };
    case 'line':
      return planLine(table, entry, {});
    case 'fix':
      return planReplacement(table, entry, true, {});
    case 'undo':
    case 'redo':
      return planSteps(table, entry.type, entry.count ?? 1, {});
  }
}

function planNote(table: Table, typed: string): Plan {
  // A mark that touches the text may be its own, as in note#3, unless it is one that only separates.
  const text = printable(typed.replace(/^\p{L}*(\p{P}+(?= |$)|[,;:，：]| :(?= ))? */u, ''));
  if (text === '') return refused('bad-input', 'A note needs some text: note the map feels crowded');
  return planEntry(table, { type: 'note', text });
}

function planFeedback(table: Table, typed: string): Plan {
  if (typed === '') return { reply: { kind: 'shown', lines: FEEDBACK_QUESTIONS } };
  const answers = parseFeedback(typed);
  if (!answers.ok) return refused('bad-input', answers.error);
  return planEntry(table, { type: 'feedback', answers: answers.value });
}

/** Each house rule in force, with what it does. */
export function houseRuleLines({ setup: { rules }, notation }: Pick<Table, 'setup' | 'notation'>): string[] {
  return (rules.houseRules ?? []).map(
    (rule) => `${rule.name}: ${notation.describeHouseRule?.(rules, rule) ?? rule.text}`,
  );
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
  const { reply } = plan(table, line, { ...context, isPreview: true });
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
      return planUndo(table, word, rest, context);
    case 'fix':
      return planFix(table, afterCommand(typed), context);
    case 'options':
      return bare(() => ({ reply: listOptions(table, context) }));
    case 'hand':
      return planHand(table, afterCommand(typed), context);
    case 'hint':
      return bare(() => planHint(table, context));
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
          lines: [
            ...(notation.status ?? notation.scores)(history.state),
            ...houseRuleLines(table),
            notation.due(history.state),
          ],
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

/**
 * Answers one typed line, with all that follows from it unasked. Each row is in the journal before the work next pauses.
 * No other line may be taken at this table until it ends.
 */
export function* answering(table: Table, line: string, context: Context = {}): Work<Reply> {
  if (line.length > LIMITS.lineCharacters && [...line].length > LIMITS.lineCharacters) {
    return refused('bad-input', `That line is too long: the limit is ${grouped(LIMITS.lineCharacters)} characters.`)
      .reply;
  }
  // A decoder leaves these for bytes that it can't read, and for UTF-16 that lacks its mark.
  if (/[\0\ufffd]/.test(line))
    return refused('bad-input', 'That line is not UTF-8 text. Save the lines as UTF-8, and send them again.').reply;
  const { reply, entry, think } = plan(table, tidy(line), context);
  if (entry === undefined) return think ? yield* think() : reply;
  const failure = keep(table, entry, context.id);
  if (failure) {
    const advice = ['The game stands as it was.', ...ifTyped(context, 'Put that right and type the line again.')];
    return refused('not-saved', failure, advice.join(' ')).reply;
  }
  const { told, dice } = yield* followUp(table);
  if (told.length === 0 || reply.kind === 'refused') return reply;
  const rolled = [...(reply.dice ?? []), ...dice];
  return { ...reply, kind: 'moved', lines: [...reply.lines, ...told], ...(rolled.length > 0 && { dice: rolled }) };
}

/** The same, without pausing. */
export function submit(table: Table, line: string, context: Context = {}): Reply {
  return finished(answering(table, line, context));
}

interface Again {
  readonly reply: Reply;
  /** The table as it was just after. */
  readonly then: Table;
}

/** The dice that a row's answer showed. A row keeps only the totals of a roll for order, so that is rolled again. */
function diceOf(table: Table, row: Row): Dice | undefined {
  if (row.type !== 'line' || row.by !== 'referee') return undefined;
  const { game, history } = table;
  // The referee's own rolls have no x.
  const dice = row.actions.flatMap((action) => ('dice' in action ? (action.dice as Dice) : []));
  const isBots = game.actors(history.state, at(row.actions, 0)).every((id) => isBot(table, history.state, id));
  if (row.follows) return isBots ? undefined : dice;
  if (dice.length > 0) return dice;
  const reply = planLuck(table, row.line, {})?.reply;
  return reply?.kind === 'moved' ? reply.dice : undefined;
}

function rowsAgain(table: Table, index: number, asked: number): Again {
  const seed = table.setup.seed ?? table.history.seed;
  const then = { ...table, setup: { ...table.setup, seed }, history: table.history.upTo(index) };
  const lines: string[] = [];
  let kind: Reply['kind'] = 'told';
  let dice: Dice | undefined;
  for (const [place, row] of table.history.rows.slice(index).entries()) {
    if (place >= asked && !(row.type === 'line' && row.follows)) break;
    const { reply } = planEntry(then, row);
    lines.push(...reply.lines);
    if (reply.kind === 'moved') kind = reply.kind;
    const rolled = diceOf(then, row);
    if (rolled && (place < asked || rolled.length > 0)) dice = [...(dice ?? []), ...rolled];
    then.history.record(row);
  }
  return { reply: { kind, lines, ...(dice && { dice }) }, then };
}

/** The answer that the row at an index had, with all that followed from it, worked out again from the rows. */
export function answerAgain(table: Table, index: number): Again {
  return rowsAgain(table, index, 1);
}

/** The same for what happened unasked before the first line. */
export function openingAgain(table: Table): Again {
  return rowsAgain(table, 0, 0);
}
