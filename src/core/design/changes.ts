import { at, groupedBy } from '../lists.js';
import { listed } from '../words/phrases.js';
import { type DeckRow, deckSize } from './deck.js';
import { formatValue, type RuleValue } from './declarations.js';
import { ruleValues } from './from-rules.js';
import type { BaseRules, Ruled } from './rules.js';

export interface RuleChange {
  readonly name: string;
  readonly before: RuleValue;
  readonly after: RuleValue;
}

/** All the copies of one card in a deck. */
export interface Copies {
  readonly count: number;
  readonly cost: number;
}

export interface CardChange {
  readonly type: string;
  readonly value: number;
  /** Null where the deck has no such card. */
  readonly before: Copies | null;
  readonly after: Copies | null;
  /** Whether a card that both decks hold has another title, text, flavour or effects. */
  readonly reworded: boolean;
}

export interface DesignChanges {
  readonly rules: readonly RuleChange[];
  readonly cards: readonly CardChange[];
  readonly houseRules: readonly { readonly name: string; readonly change: 'added' | 'removed' | 'changed' }[];
}

function rowsByCard(deck: readonly DeckRow[] = []): Map<string, DeckRow[]> {
  const cards = new Map<string, DeckRow[]>();
  for (const row of deck.filter(({ count }) => count > 0)) {
    const id = `${row.type} ${row.value}`;
    cards.set(id, [...(cards.get(id) ?? []), row]);
  }
  return cards;
}

function copiesOf(rows: readonly DeckRow[]): Copies | null {
  const [first] = rows;
  return first ? { count: deckSize(rows), cost: first.cost ?? first.value } : null;
}

function wording(rows: readonly DeckRow[]): string {
  return [...new Set(rows.map(({ title, text, flavour, does }) => JSON.stringify([title, text, flavour, does])))]
    .sort()
    .join();
}

function cardChanges(before: BaseRules, after: BaseRules): CardChange[] {
  const [earlier, later] = [rowsByCard(before.deck), rowsByCard(after.deck)];
  return [...new Set([...earlier.keys(), ...later.keys()])].flatMap((id) => {
    const [old = [], fresh = []] = [earlier.get(id), later.get(id)];
    const [was, is, row] = [copiesOf(old), copiesOf(fresh), old[0] ?? fresh[0]];
    const reworded = was !== null && is !== null && wording(old) !== wording(fresh);
    const isSame = was?.count === is?.count && was?.cost === is?.cost && !reworded;
    return row && !isSame ? [{ type: row.type, value: row.value, before: was, after: is, reworded }] : [];
  });
}

function houseRuleChanges(
  { houseRules: before = [] }: BaseRules,
  { houseRules: after = [] }: BaseRules,
): DesignChanges['houseRules'] {
  return [...new Set([...before, ...after].map(({ name }) => name))].flatMap((name) => {
    const [was, is] = [before, after].map((rules) => JSON.stringify(rules.find((rule) => rule.name === name)));
    return was === is ? [] : [{ name, change: was === undefined ? 'added' : is === undefined ? 'removed' : 'changed' }];
  });
}

/** What differs between two sets of a game's rules, however each was written. Titles and the order of a deck don't count. */
export function designChanges<Rules extends BaseRules>(game: Ruled<Rules>, before: Rules, after: Rules): DesignChanges {
  const later = ruleValues(game, after);
  const rules = Object.entries(ruleValues(game, before))
    .map(([name, value]) => ({ name, before: value, after: later[name] ?? value }))
    .filter((change) => formatValue(change.before) !== formatValue(change.after));
  return { rules, cards: cardChanges(before, after), houseRules: houseRuleChanges(before, after) };
}

/** `3, 4, 5, 6, 9` as `3–6 and 9`. */
function spans(values: readonly number[]): string {
  const words = values.flatMap((value, index) => {
    const isNext = (offset: number): boolean => values[index + offset] === value + offset;
    if (isNext(-1) && isNext(1)) return [];
    return isNext(-1) && isNext(-2) ? [`–${value}`] : [String(value)];
  });
  return listed(words.join(' ').replaceAll(' –', '–').split(' '));
}

/** What a card is called where it has a name of its own. */
type TitleOf = (card: CardChange) => string | undefined;

/** One line for each type of card among the changes, so that a recosted deck takes two lines and not twenty. */
function byType(
  cards: readonly CardChange[],
  titleOf: TitleOf,
  say: (alike: readonly CardChange[]) => string,
): string[] {
  return groupedBy(cards, (card) => titleOf(card) ?? card.type).map((group) => {
    const [first, alike] = [at(group, 0), group.toSorted((a, b) => a.value - b.value)];
    return `${titleOf(first) ?? `${first.type} ${spans(alike.map(({ value }) => value))}`}: ${say(alike)}`;
  });
}

/** The changes in short lines, such as `start: corners (was free)`. */
export function describeChanges(
  { rules, cards, houseRules }: DesignChanges,
  titleOf: TitleOf = () => undefined,
): string[] {
  const numbers = (field: keyof Copies, label: string): string[] =>
    byType(
      cards.filter(({ before, after }) => before && after && before[field] !== after[field]),
      titleOf,
      (ofType) => {
        const side = (name: 'before' | 'after'): string => {
          const all = ofType.map((card) => card[name]?.[field]);
          return new Set(all).size === 1 ? String(all[0]) : all.join(', ');
        };
        return `${label} ${side('after')} (was ${side('before')})`;
      },
    );
  const marked = (words: string, is: (card: CardChange) => boolean): string[] =>
    byType(cards.filter(is), titleOf, () => words);
  return [
    ...rules.map(({ name, before, after }) => `${name}: ${formatValue(after)} (was ${formatValue(before)})`),
    ...houseRules.map(({ name, change }) => `house rule ${name}: ${change}`),
    ...marked('added', ({ before }) => before === null),
    ...marked('removed', ({ after }) => after === null),
    ...numbers('count', 'copies'),
    ...numbers('cost', 'cost'),
    ...marked('reworded', ({ reworded }) => reworded),
  ];
}
