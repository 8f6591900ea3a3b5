import type { DeckFormat, DeckRow } from '../../core/design/deck.js';
import type { PictureRef } from '../../core/design/pictures.js';
import { LIMITS } from '../../core/limits.js';
import { at } from '../../core/lists.js';
import { Problem } from '../../core/problem.js';
import { counted, grouped } from '../../core/words/phrases.js';
import { quoted } from '../../core/words/text.js';
import type { Warn } from '../host.js';
import { pictureRef } from '../picture-name.js';
import { describeColumns, headerRank, layoutOf, named, type PictureColumn, RANK, sectionsOf } from './header.js';
import { readCard, reasonToSkip, SPECIAL, type WrittenCard } from './rows.js';
import { CellProblem, placeOf, type Sheet } from './sheet.js';

export interface DeckFile {
  readonly rows: readonly DeckRow[];
  /** Where each of those was written, such as `deck.csv, line 3`. Kept apart, since the rows go into saves. */
  readonly places: readonly string[];
  /** What each names in its image column, kept apart for the same reason. */
  readonly pictures: readonly (PictureRef | undefined)[];
  /** The same for its back column. */
  readonly backs: readonly (PictureRef | undefined)[];
}

interface DeckReader {
  readonly format: DeckFormat;
  /** The path of a picture that the deck names. */
  beside(written: string): string;
  readonly warn: Warn;
}

interface Entry {
  readonly card: WrittenCard;
  readonly place: string;
  readonly image?: PictureRef;
  readonly back?: PictureRef;
}

const sizeOf = (entries: readonly Entry[]): number => entries.reduce((sum, { card }) => sum + card.count, 0);

/** `earlier` is how many cards the sheets before this one hold. */
function readSheet(sheet: Sheet, earlier: number, { format, beside, warn }: DeckReader): Entry[] {
  const parts = sectionsOf(sheet).map((section) => [section, layoutOf(sheet, section, format)] as const);
  describeColumns(sheet, parts, warn);
  const skipped = new Map<string, string[]>();
  const skip = (reason: string, number: number): void => {
    if (!skipped.get(reason)?.push(String(number))) skipped.set(reason, [String(number)]);
  };
  for (const row of sheet.rows) {
    if (row === parts[0]?.[0].header) break;
    skip('above the header', row.number);
  }
  const entries: Entry[] = [];
  let [size, sizeAtLastTotal] = [0, 0];
  for (const [{ header, rows }, layout] of parts) {
    const context = { sheet, header, layout, format, warn };
    for (const row of rows) {
      const reason = reasonToSkip(row, context, [size, size - sizeAtLastTotal].filter(Boolean));
      if (reason !== undefined) {
        skip(reason, row.number);
        if (reason === 'a total') sizeAtLastTotal = size;
        continue;
      }
      const [card, place] = [readCard(row, context), placeOf(sheet, row)];
      if (card.does !== undefined && card.type !== SPECIAL)
        throw new CellProblem(
          place,
          'does',
          'only a special card takes does. Make its type special, or empty that cell.',
        );
      size += card.count;
      if (earlier + size > LIMITS.cards)
        throw new CellProblem(
          place,
          'count',
          `the deck passes the limit of ${grouped(LIMITS.cards)} cards. Lower the counts.`,
        );
      const picture = (column: PictureColumn): PictureRef | undefined =>
        pictureRef(row.cells[layout.get(column) ?? -1] ?? '', place, beside, warn);
      entries.push({ card, place, image: picture('image'), back: picture('back') });
    }
  }
  for (const [reason, numbers] of skipped) {
    warn(`${sheet.name}: skipped ${sheet.unit}${numbers.length > 1 ? 's' : ''} ${named(numbers)} (${reason}).`);
  }
  return entries;
}

/** The values that no special card has, lowest first. */
export function freeValues(cards: readonly WrittenCard[], { highestValue }: DeckFormat): number[] {
  const taken = new Set(cards.filter(({ type }) => type === SPECIAL).map(({ value }) => value));
  return Array.from({ length: highestValue }, (_, index) => index + 1).filter((value) => !taken.has(value));
}

/** Gives a value to each card that has none. Copies of a card share an id, so all take the cost that one of them gives. */
function completeRows(entries: readonly Entry[], format: DeckFormat): DeckRow[] {
  const cards = entries.map(({ card }) => card);
  const free = freeValues(cards, format);
  const rows = entries.map(({ card, place }): DeckRow => {
    if (card.value !== undefined) return { ...card, value: card.value };
    const value = free.shift();
    if (value === undefined)
      throw new CellProblem(
        place,
        'value',
        `the limit is ${format.highestValue} different special cards. Take some out.`,
      );
    return { ...card, value, cost: card.cost ?? 0 };
  });
  return rows.map((row, index) => {
    const { cost } =
      rows.find((one) => one.type === row.type && one.value === row.value && one.cost !== undefined) ?? {};
    if ((row.cost ?? cost) !== cost)
      throw new CellProblem(
        at(entries, index).place,
        'cost',
        `this card costs ${row.cost}, and an earlier copy of it ${cost}. Give them one cost, or different values.`,
      );
    return cost === undefined ? row : { ...row, cost };
  });
}

/** Says what the deck means by columns and rows that its writer may have kept for another purpose. */
function describeMeanings(path: string, entries: readonly Entry[], warn: Warn): void {
  const unvalued = entries.filter(({ card }) => card.value === undefined).length;
  if (unvalued > 0) {
    warn(
      `${path}: ${counted(unvalued, 'row')} with no value ${unvalued > 1 ? 'are special cards' : 'is a special card'}. Each takes the lowest free value, and costs nothing unless it has a cost.`,
    );
  }
  if (entries.some(({ card }) => card.cost !== undefined))
    warn(`${path}: costs come from the deck's cost column. A card with none costs its value.`);
  if (entries.some(({ card }) => card.does)) warn(`${path}: the referee and the bots carry out the does column.`);
  if (entries.some(({ card }) => card.flavour)) warn(`${path}: the flavour column is printed under each card's text.`);
  if (entries.some(({ back }) => back)) warn(`${path}: the back column gives those cards a back of their own.`);
}

/** The sheets that hold the deck. A list of names with no text may be of anything, so it counts only if there is no other. */
export function deckSheets(path: string, sheets: readonly Sheet[], warn: Warn): Sheet[] {
  const headed = sheets.filter(({ rows }) => headerRank(rows) > 0);
  if (headed.length === 0) {
    const first = sheets.find(({ rows }) => rows.length > 0)?.rows[0]?.cells.join(',');
    const found = first === undefined ? 'The file is empty.' : `Its first row is ${quoted(first)}.`;
    throw new Problem(
      `${path} has no header row with the columns type and value, or title and text${sheets.length > 1 ? ', on any sheet' : ''}. ${found} Start it with: type,value,count`,
    );
  }
  const filled = headed.filter((sheet) => sectionsOf(sheet).some(({ rows }) => rows.length > 0));
  const shown = filled.filter(({ isHidden }) => !isHidden);
  const sure = shown.filter(({ rows }) => headerRank(rows) > RANK.names);
  const chosen = [sure, shown].find(({ length }) => length > 0) ?? filled.slice(0, 1);
  for (const sheet of filled.filter((one) => !chosen.includes(one)))
    warn(`${sheet.name} is left out: ${sheet.isHidden ? 'it is hidden' : 'it has no type and value, and no text'}.`);
  for (const sheet of sheets.filter((one) => !one.isHidden && one.rows.length > 1 && !headed.includes(one)))
    warn(`${sheet.name} is left out: it has no header row with type and value, or title and text.`);
  return chosen;
}

/** The cards on some sheets. `warn` hears of everything that is skipped or ignored. */
export function readCards(path: string, sheets: readonly Sheet[], reader: DeckReader): DeckFile {
  const entries: Entry[] = [];
  const sources = deckSheets(path, sheets, reader.warn).map((sheet) => {
    const own = readSheet(sheet, sizeOf(entries), reader);
    entries.push(...own);
    return `${counted(sizeOf(own), 'card')} from sheet ${quoted(sheet.tab ?? '')}`;
  });
  if (entries.length === 0) throw new Problem(`${path} lists no cards. Add a row for each card under the header.`);
  if (sheets.length > 1) reader.warn(`${path}: the deck has ${named(sources)}.`);
  const rows = completeRows(entries, reader.format);
  describeMeanings(path, entries, reader.warn);
  return {
    rows,
    places: entries.map(({ place }) => place),
    pictures: entries.map(({ image }) => image),
    backs: entries.map(({ back }) => back),
  };
}

/** The referee is told only a card's id, so it could not tell such cards apart. Saves and links may still hold them. */
export function refuseSharedIds({ rows, places }: DeckFile, format: DeckFormat): void {
  for (const [index, row] of rows.entries()) {
    const first = rows.findIndex(({ type, value }) => type === row.type && value === row.value);
    if (row.type !== SPECIAL || (['title', 'text', 'does'] as const).every((name) => rows[first]?.[name] === row[name]))
      continue;
    const [free] = freeValues(rows, format);
    const [here, there] = [row, rows[first]].map((card) => quoted(card?.title ?? card?.text ?? card?.does ?? ''));
    throw new CellProblem(
      at(places, index),
      'value',
      `${here} is special card ${row.value}, and so is ${there} (${places[first]}), with other ${rows[first]?.does === row.does ? 'words' : 'effects'}. The referee could not tell them apart. ${free ? `Give one the value ${free}, which is free.` : 'No value is free, so take one out.'}`,
    );
  }
}
