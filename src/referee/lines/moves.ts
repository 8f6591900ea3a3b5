import type { GameTypes } from '../../core/game.js';
import type { PlayerId } from '../../core/players/seating.js';
import { freshId } from '../../core/players/seating.js';
import { err, map } from '../../core/result.js';
import { counted } from '../../core/words/phrases.js';
import { didYouMean } from '../../core/words/suggest.js';
import { fold, hasControls, printable, quoted } from '../../core/words/text.js';
import { type Parsed, splitCommand } from '../grammar.js';
import { applyAll, type Refused } from '../history/replay.js';
import { parseSeating } from '../seating.js';
import type { Table } from '../table.js';
import { TABLE_COMMANDS } from './help.js';
import { type Context, ifTyped, type Plan, refused } from './reply.js';

/** Reads a line that would change the game, in some state of it. A newcomer gets the id `fresh`. */
export function readLine(
  { game, notation }: Table,
  typed: string,
  state: GameTypes['state'],
  fresh: PlayerId,
  context: Context,
): Parsed<readonly GameTypes['action'][]> {
  if (hasControls(typed)) return err(`${quoted(typed)} holds a control character. Enter it again as plain text.`);
  const [word] = splitCommand(fold(typed));
  const seating = parseSeating(word, typed, game.seating(state), fresh);
  const actions = seating ? map(seating, (action) => [action]) : notation.parse(fold(typed), state);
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
  for (const [earlier, { old, fresh }] of history.done.toReversed().entries()) {
    const undo = `To go back to it, undo ${counted(earlier + 1, 'line')}`;
    const [move] = old.length === 0 ? fresh : [];
    const steps = move && applyAll(game, move.before, move.actions.slice(0, -1));
    if (move && steps?.ok && steps.value.some(({ state }) => isWanted(state))) {
      return [
        `${undo}, and ${context.voice === 'page' ? 'enter' : 'type'} ${quoted(move.line)} again only up to that point.`,
      ];
    }
    const before = old.at(-1)?.after ?? move?.before;
    if (before && isWanted(before)) return [`${undo}.`];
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

export function planMove(table: Table, typed: string, context: Context): Plan {
  const { game, notation, history } = table;
  const actions = readLine(table, typed, history.state, freshId(game.seating(history.state)), context);
  if (!actions.ok) return refused('bad-input', actions.error);
  const steps = applyAll(game, history.state, actions.value);
  if (!steps.ok) return planRefusal(table, steps.error, context);
  return {
    reply: { kind: 'moved', lines: steps.value.flatMap((step) => notation.narrate(step)) },
    entry: { type: 'line', line: printable(typed), actions: actions.value },
  };
}
