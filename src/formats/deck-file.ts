import type { DeckFormat, DeckRow } from '../core/design/deck.js';
import type { PictureRef } from '../core/design/pictures.js';
import { LIMITS } from '../core/limits.js';
import { Problem } from '../core/problem.js';
import { grouped } from '../core/words/phrases.js';
import { quoted } from '../core/words/text.js';
import { csvSheet } from './deck/csv.js';
import {
  describeColumns,
  isHeader,
  layoutOf,
  named,
  type PictureColumn,
  type Section,
  sectionsOf,
} from './deck/header.js';
import { readCard, reasonToSkip } from './deck/rows.js';
import { placeOf, type Sheet } from './deck/sheet.js';
import { workbookSheets } from './deck/workbook.js';
import type { FileHost, Warn } from './host.js';
import { pictureRef } from './picture-name.js';
import { fileText, hasSignature, ZIP_SIGNATURE } from './text-file.js';

export interface DeckFile {
  readonly rows: readonly DeckRow[];
  /** Where each of those was written, such as `deck.csv, line 3`. Kept apart, since the rows go into saves. */
  readonly places: readonly string[];
  /** What each names in its image column, kept apart for the same reason. */
  readonly pictures: readonly (PictureRef | undefined)[];
  /** The same for its back column. */
  readonly backs: readonly (PictureRef | undefined)[];
}

function noHeader(path: string, sheets: readonly Sheet[]): Problem {
  const first = sheets.find(({ rows }) => rows.length > 0)?.rows[0]?.cells.join(',');
  const where = sheets.length > 1 ? ' on any sheet' : '';
  const found = first === undefined ? 'The file is empty.' : `Its first row is ${quoted(first)}.`;
  return new Problem(
    `${path} has no header row with the columns type and value${where}. ${found} Start it with: type,value,count`,
  );
}

/** Copies of a card share an id, so they all take the first cost that is given for it. */
function withCosts(file: DeckFile, name: string, warn: Warn): DeckFile {
  const { rows, places } = file;
  const costs = new Map<string, number>();
  const idOf = ({ type, value }: DeckRow): string => `${type} ${value}`;
  for (const [index, row] of rows.entries()) {
    const first = costs.get(idOf(row)) ?? row.cost;
    if (first === undefined) continue;
    costs.set(idOf(row), first);
    if ((row.cost ?? first) !== first)
      warn(`${places[index]}: the cost ${row.cost} is left out: an earlier copy of this card costs ${first}.`);
  }
  if (costs.size > 0) warn(`${name}: costs come from the deck's cost column. A card with none costs its value.`);
  return { ...file, rows: rows.map((row) => (costs.has(idOf(row)) ? { ...row, cost: costs.get(idOf(row)) } : row)) };
}

function readSheet(
  sheet: Sheet,
  sections: readonly Section[],
  format: DeckFormat,
  beside: (written: string) => string,
  warn: Warn,
): DeckFile {
  const parts = sections.map((section) => [section, layoutOf(sheet, section, format)] as const);
  describeColumns(sheet, parts, warn);
  const skipped = new Map<string, string[]>();
  const skip = (reason: string, number: number): void => {
    if (!skipped.get(reason)?.push(String(number))) skipped.set(reason, [String(number)]);
  };
  for (const row of sheet.rows) {
    if (row === sections[0]?.header) break;
    skip('above the header', row.number);
  }
  const rows: DeckRow[] = [];
  const places: string[] = [];
  const pictures: (PictureRef | undefined)[] = [];
  const backs: (PictureRef | undefined)[] = [];
  let [size, sizeAtLastTotal] = [0, 0];
  for (const [{ header, rows: written }, layout] of parts) {
    const context = { sheet, header, layout, format, warn };
    for (const row of written) {
      const reason = reasonToSkip(row, context, [size, size - sizeAtLastTotal].filter(Boolean));
      if (reason !== undefined) {
        skip(reason, row.number);
        if (reason === 'a total') sizeAtLastTotal = size;
        continue;
      }
      const card = readCard(row, context);
      size += card.count;
      if (size > LIMITS.cards) {
        throw new Problem(
          `${placeOf(sheet, row)}: the deck passes the limit of ${grouped(LIMITS.cards)} cards. Lower the counts.`,
        );
      }
      rows.push(card);
      places.push(placeOf(sheet, row));
      const picture = (column: PictureColumn): PictureRef | undefined =>
        pictureRef(row.cells[layout.get(column) ?? -1] ?? '', placeOf(sheet, row), beside, warn);
      pictures.push(picture('image'));
      backs.push(picture('back'));
    }
  }
  for (const [reason, numbers] of skipped) {
    warn(`${sheet.name}: skipped ${sheet.unit}${numbers.length > 1 ? 's' : ''} ${named(numbers)} (${reason}).`);
  }
  if (size === 0) throw new Problem(`${sheet.name} lists no cards. Add a row for each card under the header.`);
  if (rows.some(({ flavour }) => flavour)) warn(`${sheet.name}: the flavour column is printed under each card's text.`);
  if (backs.some(Boolean)) warn(`${sheet.name}: the back column gives those cards a back of their own.`);
  return withCosts({ rows, places, pictures, backs }, sheet.name, warn);
}

/** Reads a deck list in CSV or .xlsx. `warn` hears of everything that is skipped, ignored or guessed. */
export function readDeck(path: string, format: DeckFormat, host: FileHost, warn: Warn): DeckFile {
  const bytes = host.readBytes(path, 'deck', LIMITS.designBytes);
  const sheets = hasSignature(bytes, ZIP_SIGNATURE)
    ? workbookSheets(path, bytes)
    : [csvSheet(path, fileText(bytes, path, 'deck', warn), isHeader)];
  const headed = sheets.map((sheet) => ({ sheet, sections: sectionsOf(sheet) })).filter(({ sections }) => sections[0]);
  const filled = headed.filter(({ sections }) => sections.some(({ rows }) => rows.length > 0));
  const [chosen = headed[0], ...others] = filled;
  if (chosen === undefined) throw noHeader(path, sheets);
  for (const { sheet } of others) warn(`${sheet.name} is ignored: the deck is read from ${chosen.sheet.name}.`);
  return readSheet(chosen.sheet, chosen.sections, format, (written) => host.beside(path, written), warn);
}
