import type { GameTypes } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { freshId, isSeating } from '../../core/players/seating.js';
import { ok } from '../../core/result.js';
import { counted, listed } from '../../core/words/phrases.js';
import { fold, printable, quoted } from '../../core/words/text.js';
import { splitCommand } from '../grammar.js';
import type { Change } from '../history/history.js';
import { applyAll, type Clash } from '../history/replay.js';
import { namesOf } from '../seating.js';
import type { Table } from '../table.js';
import { tellDifferences } from './differences.js';
import { TABLE_COMMANDS } from './help.js';
import { readLine } from './moves.js';
import { type Context, ifTyped, type Plan, refused } from './reply.js';

/** The line that stands for a removed one. */
const NONE = 'none';
const USAGE = 'Give the number that log shows and the right line, as in fix 10 LINE, or fix 10 none to remove it.';

/** What a fix changed on the table, or with `isUndo` what taking it back did. */
export function fixDifferences(table: Table, { old, fresh }: Change, isUndo = false): string {
  const [was, now] = [at(old, old.length - 1).after, at(fresh, fresh.length - 1).after];
  return isUndo ? tellDifferences(table, now, was) : tellDifferences(table, was, now);
}

export function tellFix(table: Table, change: Change): string[] {
  const [was, now] = [at(change.old, 0), at(change.fresh, 0)];
  const what = now.actions.length === 0 ? `, "${was.line}", is removed` : ` is now "${now.line}", not "${was.line}"`;
  return [`Line ${change.from + 1}${what}.`, fixDifferences(table, change)];
}

/** Corrections that carry into the game as it stands what the fix had changed by the time of the clash. */
function offerFor({ game, notation, history }: Table, clash: Clash): { offer: string[]; also?: string } {
  const { state } = history;
  const since = history.moves.slice(clash.index).map(({ after }) => after);
  const mending = { was: at(history.moves, clash.index).before, fixed: clash.before, since };
  const refusal = 'refusal' in clash ? clash : undefined;
  const { corrections = [], also } = notation.mend?.(mending, refusal) ?? {};
  const working: GameTypes['action'][] = [];
  for (const action of corrections) if (applyAll(game, state, [...working, action]).ok) working.push(action);
  return { offer: working.map((action) => notation.format(action, state)), also };
}

function planClash(table: Table, fixed: number, clash: Clash, context: Context): Plan {
  const { game, notation, history } = table;
  const { line, before } = at(history.moves, clash.index);
  const why =
    'refusal' in clash
      ? `would no longer work: ${notation.explain(clash.refusal, clash.state)}`
      : `was made by ${namesOf(game.seating(before), clash.made)}, and would fall to ${namesOf(game.seating(clash.before), clash.falls)}.`;
  const { offer, also } = offerFor(table, clash);
  const undos = history.done.length - history.done.findIndex(({ from, old }) => from === fixed && old.length === 0);
  const instead =
    offer.length > 0
      ? `To play on from here, correct the table instead: ${listed(offer.map((correction) => `"${correction}"`))}.`
      : 'To play on from here, tell the referee where things stand: help set lists the corrections.';
  const again = `To play it again from line ${fixed + 1}, type undo ${undos}.`;
  const lines = [`Line ${clash.index + 1}, ${quoted(line)}, ${why}`, 'Nothing has changed.'];
  const advice = game.view(history.state).winners.length > 0 ? [] : ifTyped(context, instead);
  return {
    reply: {
      kind: 'refused',
      code: 'not-allowed',
      lines: [...lines, ...advice, ...(also ? [also] : []), ...ifTyped(context, again)],
      offer,
    },
  };
}

/** `rest` is as typed: the number of a line, and what it should have been. */
export function planFix(table: Table, rest: string, context: Context): Plan {
  const { game, notation, history } = table;
  const [, digits = '', typed = ''] = /^(?:line )?#?(\p{Nd}+)[.:]? (.+)$/iu.exec(rest) ?? [];
  if (typed === '') return refused('bad-input', USAGE);
  const index = Number(fold(digits)) - 1;
  const old = history.moves[index];
  if (old === undefined) {
    return refused(
      'bad-input',
      `There is no line ${quoted(digits)}: the log has ${counted(history.moves.length, 'line')}.`,
    );
  }
  const [word] = splitCommand(fold(typed));
  if (TABLE_COMMANDS.some(({ usage, isMove }) => !isMove && splitCommand(usage)[0] === word)) {
    return refused('bad-input', `A line can't become ${word}, which is no move of the game. ${USAGE}`);
  }
  const isRemoval = fold(typed) === NONE;
  if (isRemoval && old.actions.length === 0) return refused('not-allowed', `Line ${index + 1} is already removed.`);
  // A newcomer's name put right is still that newcomer, whom later lines name.
  const joined = old.actions.filter(isSeating).find(({ type }) => type === 'join')?.player;
  const newcomer = joined ?? freshId(game.seating(history.state));
  const actions = isRemoval ? ok([]) : readLine(table, typed, old.before, newcomer, context);
  if (!actions.ok) return refused('bad-input', actions.error);
  const line = { line: isRemoval ? NONE : printable(typed), actions: actions.value };
  const change = history.tryFix(index, line);
  if (change.ok) {
    const entry = { type: 'fix', number: index + 1, ...line } as const;
    return { reply: { kind: 'moved', lines: tellFix(table, change.value) }, entry, changes: [change.value] };
  }
  const clash = change.error;
  if (clash.index > index || !('refusal' in clash)) return planClash(table, index, clash, context);
  return refused(
    clash.refusal.code,
    `As line ${index + 1}, that doesn't work: ${notation.explain(clash.refusal, clash.state)}`,
  );
}
