import type { DeckFormat } from '../../../core/design/deck.js';
import { ICON_PREFIX, iconName, type PictureRef } from '../../../core/design/pictures.js';
import { LIMITS } from '../../../core/limits.js';
import { Problem } from '../../../core/problem.js';
import { didYouMean } from '../../../core/words/suggest.js';
import { quoted } from '../../../core/words/text.js';
import { COLUMNS } from '../../../formats/deck/columns.js';
import { isBlank } from '../../../formats/deck/sheet.js';
import type { DeckTable } from '../../../formats/deck/table.js';
import type { CheckedTable } from '../../../formats/deck/table-check.js';
import type { Folder } from '../../designs/design.js';
import { heldDrawings } from '../drawings.js';
import { atItsField } from '../words.js';
import type { ShownColumn } from './columns.js';
import { fileIn } from './deck.js';

/** What is said under a row. A mistake stops the design from being played or printed, and any other remark doesn't. */
export interface Remark {
  readonly column?: string;
  readonly text: string;
  readonly isMistake: boolean;
}

function pictureFault({ source }: PictureRef, folder: Folder): string | undefined {
  if (source.startsWith(ICON_PREFIX)) {
    const [name, { paths }] = [iconName(source), heldDrawings()];
    if (Object.hasOwn(paths, name)) return undefined;
    return `This app has no drawing ${quoted(name)}, so it prints the game’s own art.${didYouMean(name, Object.keys(paths))}`;
  }
  try {
    fileIn(folder, source, 'picture', LIMITS.imageBytes);
    return undefined;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return `The picture ${source} is missing, so the game’s own art is printed. Drop the file here.`;
  }
}

/** By a row's place in the table. */
export function remarksOn(
  table: DeckTable,
  columns: readonly ShownColumn[],
  { deck, cards, mistakes, isRead }: CheckedTable,
  folder: Folder,
  format: DeckFormat,
): (Remark | undefined)[] {
  const costs = columns.find(({ column }) => column === 'cost')?.place ?? -1;
  return table.rows.map((cells, row) => {
    const [mistake, card] = [mistakes.get(row), cards.get(row)];
    if (mistake) return { column: mistake.column, text: atItsField(mistake.why), isMistake: true };
    if (card === undefined) {
      const text = 'This row is left out of the deck: it is a note or a total, or has no copies.';
      return isRead && !cells.every(isBlank) ? { text, isMistake: false } : undefined;
    }
    // A column of costs with no whole number in it is ignored, which a first slip there would not show.
    const cost = COLUMNS.cost.read(cells[costs] ?? '', { format, warn() {} });
    if (!cost.ok && deck[card.index]?.cost === undefined)
      return { column: 'cost', text: `${atItsField(cost.error)} It is ignored.`, isMistake: false };
    for (const column of ['image', 'back'] as const) {
      const text = card[column] && pictureFault(card[column], folder);
      if (text) return { column, text, isMistake: false };
    }
    return undefined;
  });
}
