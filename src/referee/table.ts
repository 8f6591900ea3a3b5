import type { Game, GameTypes, RefusalCode, Setup } from '../core/game.js';
import { LIMITS } from '../core/limits.js';
import { Problem } from '../core/problem.js';
import { didYouMean } from '../core/suggest.js';
import { fold, printable, quoted, tidy } from '../core/text.js';
import { counted, grouped } from '../core/words.js';
import { alone, splitCommand } from './grammar.js';
import { applyAll, type Entry, type History, type Move, type Refused, type Row } from './history.js';
import type { Notation } from './notation.js';
import { helpLines, LOG_LENGTH, logLines, retell, TABLE_COMMANDS } from './questions.js';

/** Where a table's rows go. `append` throws a `Problem` if the row could not be kept. */
export interface Keeper {
  readonly path: string;
  append(row: Row): void;
  close(): void;
}

/** A game with its history, its way of speaking and, unless it is unsaved, its journal. */
export interface Table<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly setup: Setup<T['rules']>;
  readonly notation: Notation<T>;
  readonly history: History<T>;
  readonly keeper?: Keeper;
}

export type Reply =
  | {
      /** `moved` changed the game; `told` is prose and `shown` a layout, and neither did. */
      readonly kind: 'moved' | 'told' | 'shown' | 'quit';
      readonly lines: readonly string[];
    }
  | { readonly kind: 'refused'; readonly code: RefusalCode; readonly lines: readonly string[] };

/** A reply as scripts get it. */
export interface Answer<T extends GameTypes = GameTypes> {
  readonly ok: boolean;
  readonly code?: RefusalCode;
  readonly say: string;
  readonly state: T['view'];
}

/** What a line would do: its reply, and the row to keep if it changes anything. */
interface Plan {
  readonly reply: Reply;
  readonly entry?: Entry;
}

export interface Context {
  /** Columns that `board` may fill. */
  readonly width?: number;
  /** A web command's id, kept with its row. */
  readonly id?: string;
}

function refused(code: RefusalCode, ...lines: readonly string[]): Plan {
  return { reply: { kind: 'refused', code, lines } };
}

/** How to undo back to the latest state that passes a test, which may lie inside a line of several actions. */
function wayBack({ game, history }: Table, isWanted: (state: GameTypes['state']) => boolean): string[] {
  for (const [earlier, move] of history.moves.toReversed().entries()) {
    const undo = `To go back to it, undo ${counted(earlier + 1, 'line')}`;
    const steps = applyAll(game, move.before, move.actions.slice(0, -1));
    if (steps.ok && steps.value.some(({ state }) => isWanted(state))) {
      return [`${undo}, and type ${quoted(move.line)} again only up to that point.`];
    }
    if (isWanted(move.before)) return [`${undo}.`];
  }
  return [];
}

function planRefusal(table: Table, { refusal, state }: Refused<GameTypes>): Plan {
  const wasDue = table.notation.lateness?.(refusal)?.wasDue;
  return refused(refusal.code, table.notation.explain(refusal, state), ...(wasDue ? wayBack(table, wasDue) : []));
}

function planMove(table: Table, typed: string): Plan {
  const { game, notation, history } = table;
  const actions = notation.parse(fold(typed), history.state);
  if (actions === undefined) {
    const commands = [...notation.commands(history.state), ...TABLE_COMMANDS].map(
      ({ usage }) => splitCommand(usage)[0],
    );
    const hint = didYouMean(splitCommand(fold(typed))[0], commands) || ' Type help to see what is possible now.';
    return refused('bad-input', `The referee doesn't know ${quoted(typed)}.${hint}`);
  }
  if (!actions.ok) return refused('bad-input', actions.error);
  const steps = applyAll(game, history.state, actions.value);
  if (!steps.ok) return planRefusal(table, steps.error);
  return {
    reply: { kind: 'moved', lines: steps.value.flatMap((step) => notation.narrate(step)) },
    entry: { type: 'line', line: printable(typed), actions: actions.value },
  };
}

/** What was said when an entry was taken. `move` is the line that it made, took back or put back. */
export function replyTo({ history, notation }: Table, entry: Entry, move: Move | undefined): Reply {
  if (entry.type === 'note') return { kind: 'told', lines: [`Noted: ${entry.text}`] };
  const story = move ? retell(history, notation, move) : [];
  if (entry.type === 'line') return { kind: 'moved', lines: story };
  const opening = entry.type === 'undo' ? `Took back "${move?.line}", which was:` : `Put back "${move?.line}":`;
  return { kind: 'moved', lines: [[opening, ...story].join(' ')] };
}

function planUndo(table: Table, type: 'undo' | 'redo'): Plan {
  const move = (type === 'undo' ? table.history.moves : table.history.undone).at(-1);
  if (move === undefined) return refused(`nothing-to-${type}`, `There is nothing to ${type}.`);
  return { reply: replyTo(table, { type }, move), entry: { type } };
}

function planNote(table: Table, typed: string): Plan {
  const text = printable(typed.replace(/^[^ :]*[ :]*/, ''));
  if (text === '') return refused('bad-input', 'A note needs some text: note the map feels crowded');
  const entry = { type: 'note', text } as const;
  return { reply: replyTo(table, entry, undefined), entry };
}

function planLog({ history, notation }: Table, rest: string): Plan {
  if (!/^(all|[1-9]\d*|)$/.test(rest)) return refused('bad-input', 'Type log, log 10 or log all.');
  const count = rest === 'all' ? Number.POSITIVE_INFINITY : Number(rest || LOG_LENGTH);
  return { reply: { kind: 'shown', lines: logLines(history, notation, count) } };
}

function planCan(table: Table, typed: string, width: number): Plan {
  const line = typed.replace(/^(can\b[ :]*)+(i )?/i, '').replace(/ ?\?$/, '');
  if (line === '' || splitCommand(fold(line))[0] === 'can')
    return refused('bad-input', 'Follow can with the line to try.');
  const { reply } = plan(table, line, width);
  if (reply.kind === 'refused') return { reply };
  const outcome = reply.kind === 'moved' ? ['Yes. This would happen:', ...reply.lines] : ['Yes, at any time.'];
  return { reply: { kind: 'told', lines: [...outcome, 'Nothing has changed.'] } };
}

function plan(table: Table, typed: string, width: number): Plan {
  const { notation, history } = table;
  const [word, rest] = splitCommand(fold(typed).replace(/^\?$/, 'help'));
  const bare = (make: () => Plan): Plan => {
    const checked = alone(word, rest, undefined);
    return checked.ok ? make() : refused('bad-input', checked.error);
  };
  switch (word) {
    case 'can':
      return planCan(table, typed, width);
    case 'undo':
    case 'redo':
      return bare(() => planUndo(table, word));
    case 'note':
      return planNote(table, typed);
    case 'log':
      return planLog(table, rest);
    case 'status':
      return bare(() => ({
        reply: { kind: 'shown', lines: [...notation.status(history.state), notation.due(history.state)] },
      }));
    case 'board':
      return bare(() => ({ reply: { kind: 'shown', lines: notation.board(history.state, width) } }));
    case 'help':
      return { reply: { kind: 'shown', lines: helpLines(notation, history.state, rest) } };
    case 'quit':
    case 'exit':
      return bare(() => ({
        reply: { kind: 'quit', lines: [table.keeper ? 'The game is saved. Goodbye.' : 'Goodbye.'] },
      }));
    default:
      return planMove(table, typed);
  }
}

/** Blank lines and `#` comments get no answer. */
export function isSilent(line: string): boolean {
  return /^(#|$)/.test(tidy(line));
}

/** Answers one typed line. Whatever it changes is in the journal before this returns. */
export function submit(table: Table, line: string, { width = 80, id }: Context = {}): Reply {
  if (line.length > LIMITS.lineCharacters && [...line].length > LIMITS.lineCharacters) {
    return refused('bad-input', `That line is too long: the limit is ${grouped(LIMITS.lineCharacters)} characters.`)
      .reply;
  }
  const { reply, entry } = plan(table, tidy(line), width);
  if (entry === undefined) return reply;
  const row: Row = { time: new Date().toISOString(), ...entry, ...(id !== undefined && { id }) };
  try {
    table.keeper?.append(row);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return refused('not-saved', error.message, 'The game stands as it was. Put that right and type the line again.')
      .reply;
  }
  table.history.record(row);
  return reply;
}

/** The reply with what is due next, and the game as it stands after it. */
export function toAnswer<T extends GameTypes>(
  { game, notation, history }: Table<T>,
  reply: Reply,
  after = history.state,
): Answer<T> {
  const state = game.view(after);
  const lines = reply.kind === 'moved' ? [...reply.lines, notation.due(after)] : reply.lines;
  const say = lines.join(reply.kind === 'shown' ? '\n' : ' ');
  return reply.kind === 'refused' ? { ok: false, code: reply.code, say, state } : { ok: true, say, state };
}
