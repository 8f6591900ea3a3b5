import type { DeckFormat } from '../../../core/design/deck.js';
import { columnLetters, isBlank } from '../../../formats/deck/sheet.js';
import { type Column, type DeckTable, type KnownColumn, placesIn } from '../../../formats/deck/table.js';

export interface ShownColumn {
  readonly column: Column;
  readonly label: string;
  /** In the table's rows, or -1 until something is typed in it. */
  readonly place: number;
}

/** In the order of the file that `init` writes, so that its rows can be pasted with no header. */
const LABELS: Readonly<Record<KnownColumn, string>> = {
  type: 'Type',
  value: 'Value',
  count: 'Count',
  title: 'Title',
  text: 'Text',
  cost: 'Cost',
  image: 'Image',
  does: 'Does',
  flavour: 'Flavour',
  back: 'Back',
};

/** All of a deck's own columns, and then the designer's others. */
export function shownColumns(table: DeckTable, format: DeckFormat): ShownColumn[] {
  const places = placesIn(table, format);
  const taken = new Set(places.values());
  const own = (Object.keys(LABELS) as KnownColumn[])
    .filter((column) => column !== 'does' || format.effects !== undefined)
    .map((column) => ({ column, label: LABELS[column], place: places.get(column) ?? -1 }));
  const others = table.header.flatMap((heading, place) => {
    const isEmpty = isBlank(heading) && table.rows.every((cells) => isBlank(cells[place] ?? ''));
    return taken.has(place) || isEmpty
      ? []
      : { column: place, label: heading || `Column ${columnLetters(place)}`, place };
  });
  return [...own, ...others];
}
