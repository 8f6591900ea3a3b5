import type { DeckFormat, DeckRow } from '../../core/design/deck.js';
import { checkDoes } from '../../core/design/effects.js';
import { LIMITS } from '../../core/limits.js';
import { err, ok, type Result } from '../../core/result.js';
import { listed } from '../../core/words/phrases.js';
import { didYouMean } from '../../core/words/suggest.js';
import { fold, hasControls, quoted } from '../../core/words/text.js';
import { isBlank } from './sheet.js';

export type ColumnName = keyof DeckRow;

export interface CellContext {
  readonly format: DeckFormat;
  /** Says something about the cell's row, and goes on. */
  warn(why: string): void;
}

interface Column<Value> {
  /** What else designers call it, likeliest first, as `headingKey` writes them. */
  readonly aliases: readonly string[];
  /** An absent column reads as empty cells. A failure completes a sentence that starts with the row's place. */
  read(cell: string, context: CellContext): Result<Value, string>;
}

/** Spreadsheets write a whole number as `3`, `3.0`, `3,0` or `3.00E+00`. `1,000` is left out: it could mean a thousand. */
export function wholeNumber(cell: string): number | undefined {
  // An apostrophe or ="…" is how a spreadsheet is told to keep a number as typed.
  const text = fold(cell).replace(/^'|^="(.*)"$/, '$1');
  if (!/^\+?\d+([.,](00?|0{4,})?|([.,]\d+)?e\+?\d+)?$/.test(text)) return undefined;
  const number = Number(text.replace(',', '.'));
  return Number.isInteger(number) ? number : undefined;
}

export function cardType(cell: string, { types }: DeckFormat): string | undefined {
  const typed = fold(cell).replace(/[_-]/g, ' ');
  return Object.keys(types).find((name) => types[name]?.includes(typed));
}

/** Tidies spaces, but keeps the characters that say where a line may break, and if `binds`, where it may not. */
function tidyLine(line: string, binds: boolean): string {
  const spaced = line
    .replace(/[\u200e\u200f\ufeff]/g, '')
    .replace(/\s+/g, (gap) => (binds && /^[\u00a0\u202f]$/.test(gap) ? gap : ' '));
  return isBlank(spaced) ? '' : spaced.trim().normalize('NFC');
}

/** Text pasted from a web page may have nothing but no-break spaces, which then mean nothing. */
function paragraph(line: string): string {
  return tidyLine(line, line.trim().includes(' '));
}

function paragraphs(cell: string): string {
  return cell
    .split(/[\n\v\u0085\u2028\u2029]/)
    .map(paragraph)
    .join('\n')
    .trim();
}

function wording(text: string, name: string, { warn }: CellContext): Result<string | undefined, string> {
  if (hasControls(text.replaceAll('\n', ''))) return err(`the ${name} holds a control character. Retype it.`);
  if (/\ufffd|Ã[\u00a1-\u00bf]|â€/.test(text)) {
    warn(`the ${name} ${quoted(text)} looks garbled by an earlier save in the wrong encoding. Retype it.`);
  } else if (/^#(REF!|NAME\?|VALUE!|DIV\/0!|N\/A|ERROR!)$/.test(text)) {
    warn(`the ${name} is the spreadsheet error ${text}, and is printed so. Mend its formula.`);
  }
  return ok(text || undefined);
}

/** Every column of a deck. A new one is a field of `DeckRow` and an entry here. */
export const COLUMNS: { readonly [Name in ColumnName]-?: Column<DeckRow[Name]> } = {
  type: {
    aliases: ['card type'],
    read(cell, { format }) {
      const type = cardType(cell, format);
      if (type !== undefined) return ok(type);
      const types = Object.keys(format.types);
      const hint = didYouMean(cell, types) || ' If the row is not a card, start it with #.';
      return err(`the type must be ${listed(types, 'or')}, not ${quoted(cell)}.${hint}`);
    },
  },
  value: {
    aliases: ['card value'],
    read(cell, { format: { highestValue } }) {
      const value = wholeNumber(cell);
      if (value !== undefined && value >= 1 && value <= highestValue) return ok(value);
      return err(`the value must be a whole number from 1 to ${highestValue}, not ${quoted(cell)}.`);
    },
  },
  count: {
    // "Number" and "No" are left out: they as often number the cards as count them.
    aliases: [
      ...[
        'qty',
        'quantity',
        'copies',
        'card count',
        'copy count',
        'counts',
        'cnt',
        'qnty',
        'how many',
        'amount',
        'amt',
      ],
      ...['number of', 'no of', '# of', 'num', '#'].flatMap((lead) => [`${lead} copies`, `${lead} cards`]),
      ...['anzahl', 'menge', 'quantite', 'cantidad', 'quantidade', 'quantita', 'aantal', 'antal', 'количество'],
    ],
    read(cell) {
      const count = isBlank(cell) ? 1 : wholeNumber(fold(cell).replace(/^[x×] ?(?=\d)|(\d) ?[x×]$/, '$1'));
      if (count !== undefined) return ok(count);
      return err(`the count must be a whole number from 0 to ${LIMITS.cards}, not ${quoted(cell)}.`);
    },
  },
  title: {
    aliases: ['card title', 'card name', 'name', 'titel', 'titre', 'titulo', 'titolo', 'nom', 'nome', 'название'],
    read: (cell, context) => wording(tidyLine(cell, false), 'title', context),
  },
  text: {
    aliases: [
      ...['card text', 'rules text', 'rule text', 'description', 'card description', 'desc', 'effect', 'effect text'],
      ...['card effect', 'ability', 'rules', 'body', 'body text'],
      ...['beschreibung', 'texte', 'texto', 'testo', 'tekst', 'descripcion', 'текст', 'описание'],
      ...['main text', 'game text', 'ability text', 'card ability', 'special ability', 'abilities', 'effects'],
      ...['action text', 'oracle text', 'instructions', 'rule'],
    ],
    read: (cell, context) => wording(paragraphs(cell), 'text', context),
  },
  cost: {
    aliases: [],
    read(cell, { format: { highestValue } }) {
      const cost = wholeNumber(cell);
      if (/^([-–—]|n\/?a)?$/.test(fold(cell)) || (cost !== undefined && cost <= highestValue)) return ok(cost);
      return err(`the cost must be a whole number from 0 to ${highestValue}, or empty, not ${quoted(cell)}.`);
    },
  },
  flavour: {
    aliases: ['flavor', 'flavour text', 'flavor text'],
    read: (cell, context) => wording(paragraphs(cell), 'flavour', context),
  },
  does: {
    aliases: [],
    read(cell, { format: { effects = {} } }) {
      if (/^([-–—]|n\/?a)?$/.test(fold(cell))) return ok(undefined);
      const does = checkDoes(effects, cell, 'card');
      return does.ok ? does : err(`under does, ${quoted(cell)} can't be carried out. ${does.error}`);
    },
  },
};

export const COLUMN_NAMES = Object.keys(COLUMNS) as ColumnName[];
