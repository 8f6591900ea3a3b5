// Names that change a deck or a list of house rules from outside, as rules do: `cost.P10`, `count.S1` and `house.Mud`.
import { LIMITS } from '../limits.js';
import { err, ok, type Result } from '../result.js';
import { listed } from '../words/phrases.js';
import { didYouMean } from '../words/suggest.js';
import { fold, quoted, tidy } from '../words/text.js';
import { type DeckFormat, type DeckRow, deckSize } from './deck.js';
import type { Declaration, RuleValue } from './declarations.js';
import type { HouseRule } from './house-rules.js';

const SWITCH = { kind: 'choice', summary: 'A house rule', values: { on: 'in force', off: 'left out' } } as const;

/** An adjustment's name in its one spelling, or undefined for any other name. */
export function adjustmentName(typed: string): string | undefined {
  const [, kind = '', subject = ''] = /^ *(cost|count|house) *\.(.*)$/i.exec(typed) ?? [];
  if (kind === '') return undefined;
  return `${fold(kind)}.${fold(kind) === 'house' ? tidy(subject) : fold(subject).toUpperCase()}`;
}

/** What an adjustment accepts. Undefined where the game has no cards for it. */
export function declarationFor(name: string, format: DeckFormat | undefined): Declaration | undefined {
  if (name.startsWith('house.')) return SWITCH;
  const max = name.startsWith('cost.') ? format?.highestValue : LIMITS.cards;
  return format && { kind: 'number', summary: name, min: 0, max: max ?? 0, default: 0 };
}

/** A card's id: the one-letter spelling of its type, and its value. */
export function idOf({ types }: DeckFormat, { type, value }: Pick<DeckRow, 'type' | 'value'>): string {
  return `${(types[type]?.find(({ length }) => length === 1) ?? type).toUpperCase()}${value}`;
}

export type Adjustments = readonly (readonly [name: string, value: RuleValue])[];
type Adjusted<Item> = Result<readonly Item[], { readonly rules: readonly string[]; readonly message: string }>;

/** A row for a card that the deck lacks, if its type is one of the game's own and so needs no more said of it. */
function newRow(format: DeckFormat, id: string): DeckRow | undefined {
  const value = Number(id.slice(1));
  const type = format.standard.find((row) => idOf(format, { type: row.type, value }) === id)?.type;
  return type && value >= 1 && value <= format.highestValue ? { type, value, count: 0 } : undefined;
}

/** Rows keep their order. Copies in several rows become the first of them when their count is set. */
export function adjustDeck(format: DeckFormat, deck: readonly DeckRow[], adjustments: Adjustments): Adjusted<DeckRow> {
  let rows = deck;
  const ofKind = (kind: string): Adjustments => adjustments.filter(([name]) => name.startsWith(kind));
  for (const [name, value] of [...ofKind('count.'), ...ofKind('cost.')]) {
    const [kind, id = ''] = name.split('.');
    const isIt = (row: DeckRow): boolean => idOf(format, row) === id;
    const added = kind === 'count' && !rows.some(isIt) ? newRow(format, id) : undefined;
    if (added) rows = [...rows, added];
    const first = rows.find(isIt);
    if (first === undefined) {
      const ids = [...new Set(deck.map((row) => idOf(format, row)))];
      return err({
        rules: [name],
        message: `The deck has no card ${quoted(id)}.${didYouMean(id, ids) || ` Name it by its id, as in ${kind}.${ids[0]}.`}`,
      });
    }
    const changed = (row: DeckRow): DeckRow => {
      if (kind === 'count') return { ...row, count: row === first ? Number(value) : 0 };
      const { cost: _, ...rest } = row;
      return value === row.value && row.cost === undefined ? rest : { ...rest, cost: Number(value) };
    };
    rows = rows.map((row) => (isIt(row) ? changed(row) : row));
  }
  if (deckSize(rows) > LIMITS.cards)
    return err({
      rules: adjustments.map(([name]) => name),
      message: `That makes ${deckSize(rows)} cards, and the limit is ${LIMITS.cards}.`,
    });
  return ok(rows === deck ? deck : rows.filter(({ count }) => count > 0));
}

export function adjustHouseRules(rules: readonly HouseRule[], adjustments: Adjustments): Adjusted<HouseRule> {
  const squeezed = (name: string): string => fold(name).replace(/[ _-]/g, '');
  const switches = new Map<HouseRule, RuleValue>();
  for (const [name, value] of adjustments.filter(([one]) => one.startsWith('house.'))) {
    const wanted = name.slice('house.'.length);
    const rule =
      rules.find((one) => fold(one.name) === fold(wanted)) ??
      rules.find((one) => squeezed(one.name) === squeezed(wanted));
    const names = rules.map((one) => one.name);
    const others = names.length > 0 ? ` It has ${listed(names)}.` : ' Write one under house-rules in a design file.';
    if (rule === undefined)
      return err({
        rules: [name],
        message: `The design has no house rule ${quoted(wanted)}.${didYouMean(wanted, names) || others}`,
      });
    switches.set(rule, value);
  }
  return ok(rules.filter((rule) => switches.get(rule) !== 'off'));
}

/** Of what belongs to a deck's rows, such as their pictures, those whose rows are still there after adjustments. */
export function ofKeptRows<Item>(
  items: readonly Item[],
  deck: readonly DeckRow[],
  adjusted: readonly DeckRow[],
): Item[] {
  let next = 0;
  return items.filter((_, index) => {
    const isKept = deck[index]?.type === adjusted[next]?.type && deck[index]?.value === adjusted[next]?.value;
    if (isKept) next++;
    return isKept;
  });
}
