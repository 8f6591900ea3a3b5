import { listedActions } from '../../core/choices.js';
import { type GameTypes, seenBy } from '../../core/game.js';
import type { PlayerId } from '../../core/players/seating.js';
import { freshId } from '../../core/players/seating.js';
import { err, ok } from '../../core/result.js';
import { counted } from '../../core/words/phrases.js';
import { didYouMean } from '../../core/words/suggest.js';
import { fold, hasControls, printable, quoted } from '../../core/words/text.js';
import { type Parsed, splitCommand } from '../grammar.js';
import { undosTo } from '../history/history.js';
import { applyAll, type Refused } from '../history/replay.js';
import type { Line } from '../history/rows.js';
import { parseSeating } from '../seating.js';
import type { Table } from '../table.js';
import { isBot, whyForbidden } from './access.js';
import { TABLE_COMMANDS } from './help.js';
import { planLuck } from './luck.js';
import { type Context, ifTyped, type Plan, refused } from './reply.js';

/** Reads a line that would change the game, in some state of it. A newcomer gets the id `fresh`. */
export function readLine(
  { game, notation, bots }: Table,
  typed: string,
  state: GameTypes['state'],
  fresh: PlayerId,
  context: Context,
): Parsed<readonly GameTypes['action'][]> {
  if (hasControls(typed)) return err(`${quoted(typed)} holds a control character. Enter it again as plain text.`);
  const [word] = splitCommand(fold(typed));
  const seating = parseSeating(word, typed, game.seating(state), fresh, bots.kinds);
  const actions = seating ?? notation.parse(fold(typed), state, context.viewer?.own);
  if (actions) return actions;
  const commands = [...notation.commands(state), ...TABLE_COMMANDS].map(({ usage }) => splitCommand(usage)[0]);
  const hint = didYouMean(word, commands) || ifTyped(context, ' Type help to see what is possible now.').join('');
  return err(`The referee doesn't know ${quoted(typed)}.${hint}`);
}

/** How to undo back to the latest state that passes a test, which may lie inside a line of several actions. */
function wayBack(
  { game, history }: Table,
  isWanted: (state: GameTypes['state']) => boolean,
  context: Context,
): string[] {
  const undos = undosTo(history);
  for (const [index, move] of [...history.moves.entries()].toReversed()) {
    const count = undos.get(index + 1);
    if (count === undefined) break;
    const undo = `To go back to it, undo ${counted(count, 'line')}`;
    const steps = applyAll(game, move.before, move.actions.slice(0, -1));
    if (steps.ok && steps.value.some(({ state }) => isWanted(state))) {
      return [
        `${undo}, and ${context.voice === 'page' ? 'enter' : 'type'} ${quoted(move.line)} again only up to that point.`,
      ];
    }
    if (isWanted(move.before)) return [`${undo}.`];
  }
  return [];
}

function planRefusal(table: Table, { refusal, state }: Refused<GameTypes>, context: Context): Plan {
  const { notation } = table;
  const wasDue = notation.lateness?.(refusal)?.wasDue;
  const advice = refusal.code === 'game-over' ? 'Type undo to take the win back.' : notation.hint?.(refusal, state);
  const back = wasDue ? wayBack(table, wasDue, context) : [];
  return refused(refusal.code, notation.explain(refusal, state), ...ifTyped(context, advice), ...back);
}

/** The actions of a line that the asker may make, from some state of the game. */
export function checkAllowed(
  table: Table,
  before: GameTypes['state'],
  given: readonly GameTypes['action'][],
  context: Context,
): Parsed<readonly GameTypes['action'][]> {
  const { game, notation } = table;
  const awaited = listedActions(game.choices(seenBy(game, before)).filter(({ role }) => role === 'awaited'));
  // One line may answer for everybody who is awaited, and then it answers for those whose seats are open.
  const open = given.filter((action) => whyForbidden(table, before, action, context) === undefined);
  const isForAll = given.length > 1 && given.every(({ type }) => awaited.some((action) => action.type === type));
  const actions = isForAll && open.length > 0 ? open : given;
  let state = before;
  for (const [place, action] of actions.entries()) {
    const why = game.view(state).winners.length > 0 ? undefined : whyForbidden(table, state, action, context);
    if (why) return err(`${why} ${notation.due(before)}`);
    const step = place + 1 < actions.length ? game.apply(state, action) : undefined;
    if (!step?.ok) break;
    state = step.value.state;
    const isAnswer = game.actors(state, action).length === 0;
    if (!isAnswer && botsMayAnswer(table, state))
      return err(`End the line at "${notation.format(action, state)}", so that the bots can answer it.`);
  }
  return ok(actions);
}

function botsMayAnswer(table: Table, state: GameTypes['state']): boolean {
  const { game } = table;
  if (game.seating(state).every(({ bot }) => bot === null)) return false;
  const choices = game.choices(seenBy(game, state));
  return choices.some(
    ({ role, kind, by }) => role === 'optional' && kind === 'pick' && by.every((id) => isBot(table, state, id)),
  );
}

export function planMove(table: Table, typed: string, context: Context): Plan {
  const { game, history } = table;
  const luck = planLuck(table, fold(typed), context);
  if (luck) return luck;
  const actions = readLine(table, typed, history.state, freshId(game.seating(history.state)), context);
  if (!actions.ok) return refused('bad-input', actions.error);
  const allowed = checkAllowed(table, history.state, actions.value, context);
  if (!allowed.ok) return refused('not-allowed', allowed.error);
  return planLine(table, { line: printable(typed), actions: allowed.value }, context);
}

export function planLine(table: Table, { line, actions }: Line, context: Context): Plan {
  const steps = applyAll(table.game, table.history.state, actions);
  if (!steps.ok) return planRefusal(table, steps.error, context);
  return {
    reply: { kind: 'moved', lines: steps.value.flatMap((step) => table.notation.narrate(step)) },
    entry: { type: 'line', line, actions },
  };
}
