import type { DeckFormat } from '../core/design/deck.js';
import { LIMITS } from '../core/limits.js';
import { type DeckFile, readCards, refuseSharedIds } from './deck/cards.js';
import { csvSheet } from './deck/csv.js';
import type { Sheet } from './deck/sheet.js';
import { type FileHost, tooLarge, type Warn } from './host.js';
import { fileText, hasSignature, ZIP_SIGNATURE } from './text-file.js';

/** The cells of a deck list in CSV, .xlsx or .ods. */
export async function readSheets(path: string, host: FileHost, encoding?: string): Promise<Sheet[]> {
  const bytes = /\.(xls[xm]|ods)$/i.test(path)
    ? host.readBytes(path, 'workbook', LIMITS.workbookBytes)
    : host.readBytes(path, 'deck', LIMITS.designBytes);
  const isWorkbook = hasSignature(bytes, ZIP_SIGNATURE);
  // Text under a workbook's name has the limit of any other text.
  const text = isWorkbook ? '' : fileText(bytes, path, 'deck', encoding);
  if (text.length > LIMITS.designBytes) throw tooLarge(path, 'deck', LIMITS.designBytes);
  return isWorkbook ? (await import('./deck/workbook.js')).workbookSheets(path, bytes) : [csvSheet(path, text)];
}

/** Reads a deck list. `warn` hears of everything that is skipped or ignored. */
export async function readDeck(
  path: string,
  format: DeckFormat,
  host: FileHost,
  warn: Warn,
  encoding?: string,
): Promise<DeckFile> {
  const sheets = await readSheets(path, host, encoding);
  const deck = readCards(path, sheets, { format, beside: (written) => host.beside(path, written), warn });
  refuseSharedIds(deck, format);
  return deck;
}
