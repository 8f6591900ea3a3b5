// A piece of advice as a change to the design's files, made as the Rules and Cards tabs would make it.
import { idOf } from '../../../core/design/adjustments.js';
import type { DeckFormat } from '../../../core/design/deck.js';
import { at } from '../../../core/lists.js';
import { type DeckTable, withCells } from '../../../formats/deck/table.js';
import { checkTable } from '../../../formats/deck/table-check.js';
import type { Advice } from '../../../lab/findings/advice.js';
import type { Folder } from '../../designs/design.js';
import { designText, withChanges } from '../../designs/folders.js';
import { fetchTable, tableIn, withTable } from '../cards/deck.js';
import { withoutHouseRule, withValues } from '../rules/edits.js';
import { readForm } from '../rules/form.js';
import type { Editing } from '../tab.js';

const OF_A_CARD = /^(cost|count)\.(.+)/;

/** A card that is taken out keeps its row, with no copies. One of the game's own that the deck lacks gets a row. */
function withCard(
  table: DeckTable,
  format: DeckFormat,
  column: 'cost' | 'count',
  id: string,
  value: string,
): DeckTable {
  const { deck, cards } = checkTable(table, format, String);
  const rows = [...cards].filter(([, { index }]) => idOf(format, at(deck, index)) === id).map(([row]) => row);
  const own = format.standard.find((row) => idOf(format, row) === id);
  if (rows.length === 0 && own)
    return withCells(
      table,
      format,
      table.rows.length,
      ['type', 'value', column],
      [[own.type, String(own.value), value]],
    );
  return rows.reduce(
    (last, row, place) => withCells(last, format, row, [column], [[column === 'count' && place > 0 ? '0' : value]]),
    table,
  );
}

export function withAdvice(
  { game, rules }: Pick<Editing, 'game' | 'rules'>,
  { rules: values }: Pick<Advice, 'rules'>,
  folder: Folder,
): Folder {
  const { deck: format } = game.rulebook;
  return Object.entries(values).reduce((last, [name, value]) => {
    const [, column, id] = OF_A_CARD.exec(name) ?? [];
    if (format && id) {
      const change = (table: DeckTable) =>
        withCard(table, format, column === 'cost' ? column : 'count', id, String(value));
      return withChanges(last, withTable(last, game, format, change));
    }
    const text = designText(last);
    const draft = { game, text, form: readForm(game, last.path, text, rules.deck) };
    const entry = draft.form.houseRules.find(({ rule }) => `house.${rule?.name}` === name);
    return withChanges(last, [
      [last.path, entry ? withoutHouseRule(draft, entry) : withValues(draft, { [name]: value })],
    ]);
  }, folder);
}

export async function followAdvice(editing: Editing, advice: Advice): Promise<void> {
  const { game, folder } = editing;
  const { deck: format } = game.rulebook;
  if (format && tableIn(folder, game, format) === undefined) await fetchTable(folder, game);
  editing.change('the advised change', (latest) => withAdvice(editing, advice, latest));
}
