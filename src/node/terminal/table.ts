import { fullTitle } from '../../core/design/editions.js';
import { changedRules } from '../../core/design/from-rules.js';
import { cautions } from '../../core/table-options.js';
import { flow } from '../../core/words/columns.js';
import { counted, listed } from '../../core/words/phrases.js';
import { peopleDue } from '../../referee/lines/access.js';
import { planHand } from '../../referee/lines/advice.js';
import type { Reply } from '../../referee/lines/reply.js';
import { houseRuleLines } from '../../referee/lines/submit.js';
import type { Table } from '../../referee/table.js';
import { screenWidth, show } from './screen.js';

function showStanding(table: Table): void {
  const { game, notation, history } = table;
  const { state } = history;
  if (process.stdout.isTTY) show(flow(notation.scores(state), screenWidth(), ' │ '), 'cyan');
  // Somebody who plays alone against bots has nobody to hide their cards from.
  const isAlone = game.seating(state).filter(({ bot }) => bot === null).length === 1;
  if (isAlone && game.secrets?.areKept(state) && peopleDue(table).length > 0) show(planHand(table, '', {}).reply.lines);
  show([notation.due(state)]);
}

export function showReply(table: Table, reply: Reply): void {
  if (reply.kind === 'refused') show([`Refused: ${reply.lines.join(' ')}`], 'red');
  else show(reply.lines);
  if (reply.kind === 'moved') showStanding(table);
}

/** What the table should know before the first line: where the game is saved, and what the referee can't see. */
export function openingNotes({ game, setup, history, keeper }: Table): string[] {
  const saving = keeper ? `Saving to ${keeper.path}` : 'This game is not being saved.';
  if (history.rowCount > 0) return [`Resumed after ${counted(history.moves.length, 'line')}.`, saving];
  return [saving, ...cautions(game, setup), ...game.rulebook.advise(setup.rules)];
}

export function showOpening(table: Table, notes: readonly string[], told: readonly string[]): void {
  const { game, setup } = table;
  const variants = changedRules(game, setup.rules);
  const houseRules = houseRuleLines(table);
  show(
    [`${fullTitle(setup.rules)}: ${listed(setup.players)}${variants.length > 0 ? ` (${variants.join(' ')})` : ''}`],
    'bold',
  );
  if (houseRules.length > 0) show(houseRules);
  show([...notes, 'Type help at any time.'], 'dim');
  if (told.length > 0) show(told);
  showStanding(table);
}
