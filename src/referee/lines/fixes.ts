import type { GameTypes } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { freshId, isSeating } from '../../core/players/seating.js';
import { ok } from '../../core/result.js';
import { counted } from '../../core/words/phrases.js';
import { fold, printable, quoted } from '../../core/words/text.js';
import { splitCommand } from '../grammar.js';
import { undosTo } from '../history/history.js';
import { type Handover, type Loss, type Move, playAgain, playLine } from '../history/replay.js';
import type { Replacement } from '../history/rows.js';
import { namesOf } from '../seating.js';
import type { Table } from '../table.js';
import { tellDifferences } from './differences.js';
import { TABLE_COMMANDS } from './help.js';
import { checkAllowed, readLine } from './moves.js';
import { type Context, ifTyped, type Plan, refused } from './reply.js';

/** The line that stands for a removed one. */
const NONE = 'none';
const USAGE = 'Give the number that log shows and the right line, as in fix 10 LINE, or fix 10 none to remove it.';

/** A later line that no longer works as it was played, and what is left of it. */
interface Casualty extends Replacement {
  readonly losses: readonly Loss[];
}

/** The game played again from a fixed line. It stops at a line that would fall to other players than made it, or at a changed deal. */
interface Replay {
  readonly moves: readonly Move[];
  readonly casualties: readonly Casualty[];
  readonly handover?: Handover & { readonly number: number };
  /** The number of a deal that would not be the same. */
  readonly redeal?: number;
}

function spelledOut({ game, notation }: Table, { actions, before, by }: Move): string {
  let state = before;
  const lines = actions.map((action) => {
    const line = notation.format(action, state);
    const step = game.apply(state, action);
    if (step.ok) state = step.value.state;
    return line;
  });
  return new Set(lines).size === 1 && by ? at(lines, 0) : lines.join('; ') || NONE;
}

/** Whether a secret deal would still work from other piles would tell what was dealt, so it is never tried. */
function isDeal({ game }: Table, { by, before }: Move): boolean {
  if (by !== 'referee' || !game.secrets?.areKept(before)) return false;
  return game.choices(before).some(({ role }) => role === 'automatic');
}

function replayAfter(table: Table, fixed: Move, fixedNumber: number): Replay {
  const [moves, casualties]: [Move[], Casualty[]] = [[fixed], []];
  for (const [later, old] of table.history.moves.slice(fixedNumber).entries()) {
    const number = fixedNumber + later + 1;
    const before = at(moves, later).after;
    const isDealt = isDeal(table, old);
    if (isDealt && !table.game.secrets?.lieAlike(old.before, before)) return { moves, casualties, redeal: number };
    const again = playAgain(table.game, old, before);
    if (!again.ok) return { moves, casualties, handover: { number, ...again.error } };
    const { move, losses } = again.value;
    if (isDealt && losses.length > 0) return { moves, casualties, redeal: number };
    moves.push(move);
    if (losses.length > 0) casualties.push({ number, line: spelledOut(table, move), actions: move.actions, losses });
  }
  return { moves, casualties };
}

function tellCasualty({ history, notation }: Table, casualty: Casualty, isFuture: boolean): string {
  const { number, line, actions, losses } = casualty;
  const { refusal, state } = at(losses, 0);
  const fate =
    actions.length === 0
      ? `${isFuture ? 'will be' : 'is'} dropped`
      : `${isFuture ? 'will become' : 'is now'} "${line}"`;
  // Why a line is out of time is told with what was due then, which would read as what is due now.
  const why = ['game-over', 'wrong-phase'].includes(refusal.code)
    ? `it no longer comes at a time for it.`
    : notation.explain(refusal, state);
  return `Line ${number}, ${quoted(at(history.moves, number - 1).line)}, ${fate}: ${why}`;
}

/** A fix that later lines stand in the way of, with the one line that would go through. */
function planClash(table: Table, fix: Replacement, replay: Replay, isAnyway: boolean, context: Context): Plan {
  const { game, notation, history } = table;
  const { casualties, handover, redeal } = replay;
  const [casualty] = isAnyway ? [] : casualties;
  const named = (number: number): string => `Line ${number}, ${quoted(at(history.moves, number - 1).line)},`;
  const lines: string[] = [];
  if (casualty) {
    const { refusal, state } = at(casualty.losses, 0);
    lines.push(`${named(casualty.number)} would no longer work: ${notation.explain(refusal, state)}`);
  }
  if (handover) {
    const made = namesOf(game.seating(at(history.moves, handover.number - 1).after), handover.made);
    const falls = namesOf(game.seating(handover.state), handover.falls);
    lines.push(`${named(handover.number)} was made by ${made}, and would fall to ${falls}.`);
  }
  if (redeal) lines.push(`That would change the cards that were dealt in line ${redeal}.`);
  const isStopped = handover !== undefined || redeal !== undefined;
  const offer = isStopped
    ? `undo ${undosTo(history).get(fix.number) ?? history.done.length}`
    : `fix ${fix.number} ${fix.line} anyway`;
  const advice = isStopped
    ? `To play it again from line ${fix.number}, type ${offer}.`
    : `To mend it, cutting short or dropping what no longer works, type: ${offer}`;
  lines.push('Nothing has changed.', ...ifTyped(context, advice));
  return { reply: { kind: 'refused', code: 'not-allowed', lines, offer: [offer] } };
}

/** What a fix would do. Without `isAnyway` every later line must still work. */
export function planReplacement(table: Table, fix: Replacement, isAnyway: boolean, context: Context): Plan {
  const { game, notation, history } = table;
  const { number, line, actions } = fix;
  const played = history.moves.slice(number - 1);
  const old = at(played, 0);
  const fixed = playLine(game, { line, actions, time: old.time }, old.before);
  if (!fixed.ok) {
    const { refusal, state } = fixed.error;
    return refused(refusal.code, `As line ${number}, that doesn't work: ${notation.explain(refusal, state)}`);
  }
  const replay = replayAfter(table, fixed.value, number);
  const { moves: mended, casualties, handover, redeal } = replay;
  if (handover || redeal || (casualties.length > 0 && !isAnyway))
    return planClash(table, fix, replay, isAnyway, context);
  const { isPreview: isFuture = false } = context;
  const what =
    actions.length === 0
      ? `, "${old.line}", ${isFuture ? 'will be' : 'is'} removed`
      : ` ${isFuture ? 'will be' : 'is now'} "${line}", not "${old.line}"`;
  const lines = [
    `Line ${number}${what}.`,
    ...casualties.map((casualty) => tellCasualty(table, casualty, isFuture)),
    ...tellDifferences(table, history.state, at(mended, mended.length - 1).after, { isFuture, played, mended }),
  ];
  const later = casualties.map(({ losses: _, ...replacement }) => replacement);
  return {
    reply: { kind: 'moved', lines },
    entry: { type: 'fix', number, line, actions, ...(later.length > 0 && { later }) },
  };
}

/** `rest` is as typed: the number of a line, what it should have been, and perhaps `anyway`. */
export function planFix(table: Table, rest: string, context: Context): Plan {
  const { game, history } = table;
  const [, digits = '', typed = '', anyway] = /^(?:line )?#?(\p{Nd}+)[.:]? (.+?)(,? anyway[.!]?)?$/iu.exec(rest) ?? [];
  if (typed === '') return refused('bad-input', USAGE);
  const number = Number(fold(digits));
  const old = history.moves[number - 1];
  if (old === undefined) {
    return refused(
      'bad-input',
      `There is no line ${quoted(digits)}: the log has ${counted(history.moves.length, 'line')}.`,
    );
  }
  if (game.choices(old.before).some(({ role }) => role === 'automatic'))
    return refused('not-allowed', `Line ${number} is the referee's own, and can't be mended.`);
  const [word] = splitCommand(fold(typed));
  if (TABLE_COMMANDS.some(({ usage, isMove }) => !isMove && splitCommand(usage)[0] === word)) {
    return refused('bad-input', `A line can't become ${word}, which is no move of the game. ${USAGE}`);
  }
  const isRemoval = fold(typed) === NONE;
  if (isRemoval && old.actions.length === 0) return refused('not-allowed', `Line ${number} is already removed.`);
  // A newcomer's name put right is still that newcomer, whom later lines name.
  const joined = old.actions.filter(isSeating).find(({ type }) => type === 'join')?.player;
  const newcomer = joined ?? freshId(game.seating(history.state));
  const actions = isRemoval ? ok<GameTypes['action'][]>([]) : readLine(table, typed, old.before, newcomer, context);
  if (!actions.ok) return refused('bad-input', actions.error);
  const allowed = checkAllowed(table, old.before, actions.value, context);
  if (!allowed.ok) return refused('not-allowed', allowed.error);
  const fix = { number, line: isRemoval ? NONE : printable(typed), actions: allowed.value };
  return planReplacement(table, fix, anyway !== undefined, context);
}
