import { Document, isMap, visit } from 'yaml';
import type { DeckRow } from '../core/design/deck.js';
import { versionOf } from '../core/design/editions.js';
import type { CheckedDesign } from '../core/design/rules.js';
import type { Game } from '../core/game.js';
import { editableCsv } from './csv-writer.js';
import { asWritten, HOUSE_RULES } from './design/house-rules.js';

/** What a design file names beside its rules. Paths start from the file. */
export interface Belongings {
  readonly deck?: string;
  readonly images?: Readonly<Record<string, string>>;
  readonly print?: Readonly<Record<string, string>>;
}

/** A design file with just these entries, under a comment. */
export function formatDesign(
  game: Game,
  design: CheckedDesign,
  belongings: Belongings,
  comment: readonly string[],
): string {
  const fields = { game: game.id, title: design.title, ...versionOf(design), rules: design.rules, ...belongings };
  const filled: [string, unknown][] = Object.entries(fields).filter(([, value]) => Object.keys(value ?? {}).length > 0);
  // An empty list is kept: it turns the edition's own house rules off.
  if (design.houseRules) filled.push([HOUSE_RULES, asWritten(design.houseRules)]);
  if (design.markup) filled.push(['markup', true]);
  const document = new Document(Object.fromEntries(filled), { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow = !list.items.some(isMap);
    },
    Scalar(key, scalar) {
      // The reader refuses a # that could have been meant as a comment.
      if (key !== 'key' && /[#\\]/.test(String(scalar.value))) scalar.type = 'QUOTE_SINGLE';
    },
  });
  const lines = comment.map((line) => `# ${line}\n`).join('');
  return lines + document.toString({ flowCollectionPadding: false, lineWidth: 0 });
}

/** A deck as CSV, with a picture's name for each row that has one. */
export function formatDeck(
  deck: readonly DeckRow[],
  images: readonly (string | undefined)[] = [],
  backs: readonly (string | undefined)[] = [],
): string {
  const rows = deck.map((row, index) => ({ ...row, image: images[index], back: backs[index] }));
  const rare = (['flavour', 'back'] as const).filter((name) => rows.some((row) => row[name]));
  const columns = ['type', 'value', 'count', 'title', 'text', 'cost', 'image', 'does', ...rare] as const;
  return editableCsv([columns, ...rows.map((row) => columns.map((name) => row[name]))]);
}
