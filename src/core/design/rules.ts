import { Problem } from '../problem.js';
import { collect, err, ok, type Result } from '../result.js';
import { listed } from '../words/phrases.js';
import { didYouMean } from '../words/suggest.js';
import { fold, quoted } from '../words/text.js';
import { adjustDeck, adjustHouseRules, adjustmentName, declarationFor } from './adjustments.js';
import type { DeckFormat, DeckRow } from './deck.js';
import {
  allowedValues,
  type Declaration,
  type Declarations,
  defaultValue,
  type RuleValue,
  readValue,
} from './declarations.js';
import { type DesignVersion, type Edition, versionOf } from './editions.js';
import { checkDoes } from './effects.js';
import { type HouseRule, type HouseRuleFormat, readHouseRules } from './house-rules.js';

/** What every game's `Rules` holds besides its declared rules. */
export interface BaseRules extends DesignVersion {
  readonly title: string;
  readonly deck?: readonly DeckRow[];
  /** Left out when there are none. */
  readonly houseRules?: readonly HouseRule[];
}

/** Why a design can't be played. `rules` lists the entries to blame, likeliest first; `deck` is the deck. */
export interface RuleFault {
  readonly rules: readonly string[];
  /** With `house-rules` to blame: which of them, from 0, and which of its fields. */
  readonly index?: number;
  readonly field?: string;
  readonly message: string;
}

export interface Rulebook<Rules extends BaseRules> {
  /** By the name users write. Each becomes the camel-case field of `Rules`. */
  readonly declarations: Declarations;
  readonly deck?: DeckFormat;
  /** What its house rules may say. */
  readonly houseRules?: HouseRuleFormat;
  /** The designs that it comes with, beside the original. */
  readonly editions?: { readonly [Name in Edition]?: Design };
  /** Finds values that are fine alone and unplayable together. */
  check(rules: Rules): RuleFault | undefined;
  /** Warnings and house-rule advice about the rules in force. */
  advise(rules: Rules): readonly string[];
}

/** A game's changes, as a design file or a saved game gives them. What is missing comes from its edition. */
export interface Design extends DesignVersion {
  readonly title?: string;
  readonly rules?: Readonly<Record<string, unknown>>;
  /** Like a deck, they take the place of all the edition's. */
  readonly houseRules?: readonly unknown[];
  readonly deck?: readonly DeckRow[];
}

/** A design that was made from rules, so its house rules are checked. */
export interface CheckedDesign extends Design {
  readonly houseRules?: readonly HouseRule[];
}

/** The part of a game that rules are resolved against. */
export interface Ruled<Rules extends BaseRules> {
  readonly title: string;
  readonly rulebook: Rulebook<Rules>;
}

/** A rule's name as declared, however its words were joined. */
export function ruleName(typed: string): string {
  return adjustmentName(typed) ?? fold(typed).replace(/[ _]/g, '-');
}

/** What a rule or an adjustment accepts, by its proper name. */
export function declarationOf({ rulebook }: Ruled<BaseRules>, name: string): Declaration | undefined {
  if (adjustmentName(name)) return declarationFor(name, rulebook.deck);
  return Object.hasOwn(rulebook.declarations, name) ? rulebook.declarations[name] : undefined;
}

export function fieldName(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

const MISPLACED = new Map([
  ['edition', ' Give it as --edition, or beside game in a design file.'],
  ['version', ' Write it beside game in a design file.'],
]);

/** Checks one rule as a user wrote it, and gives its proper name and value. */
export function parseRule(
  game: Ruled<BaseRules>,
  typedName: string,
  given: unknown,
): Result<readonly [string, RuleValue], string> {
  const { declarations } = game.rulebook;
  const name = ruleName(typedName);
  const declaration = declarationOf(game, name);
  if (declaration === undefined) {
    const names = Object.keys(declarations);
    const hint = MISPLACED.get(name) || didYouMean(name, names) || ` Its rules are ${listed(names)}.`;
    return err(`${game.title} has no rule ${quoted(typedName)}.${hint}`);
  }
  const value = readValue(declaration, given);
  if (value.ok) return ok([name, value.value]);
  const shown = typeof given === 'object' ? JSON.stringify(given) : String(given);
  const hint = declaration.kind === 'choice' ? didYouMean(shown, Object.keys(declaration.values)) : '';
  return err(`The rule ${name} must be ${allowedValues(declaration)}, not ${quoted(shown)}.${hint}`);
}

export function editionsOf({ rulebook }: Ruled<BaseRules>): Edition[] {
  return ['original', ...(Object.keys(rulebook.editions ?? {}) as Edition[])];
}

/** A deck with each `does` checked, and in its one spelling. */
function withEffects({ effects = {} }: DeckFormat, deck: readonly DeckRow[]): Result<readonly DeckRow[], RuleFault> {
  if (deck.every(({ does }) => does === undefined)) return ok(deck);
  return collect(deck, (row, index) => {
    const does = row.does === undefined ? undefined : checkDoes(effects, row.does, 'card');
    if (does?.ok === false) return err({ rules: ['deck'], message: `In row ${index + 1} of the deck: ${does.error}` });
    return ok(does ? { ...row, does: does.value } : row);
  });
}

function houseRulesOf(
  { title, rulebook }: Ruled<BaseRules>,
  given: readonly unknown[],
): Result<HouseRule[], RuleFault> {
  if (given.length === 0) return ok([]);
  const read = rulebook.houseRules
    ? readHouseRules(rulebook.houseRules, given)
    : err({ message: `${title} takes no house rules. Remove them.` });
  return read.ok ? read : err({ rules: ['house-rules'], ...read.error });
}

/** The one door through which unchecked values become a game's `Rules`. */
export function resolveRules<Rules extends BaseRules>(
  game: Ruled<Rules>,
  design: Design = {},
): Result<Rules, RuleFault> {
  const { rulebook } = game;
  const { edition = 'original' } = design;
  if (!editionsOf(game).includes(edition))
    return err({ rules: ['edition'], message: `${game.title} has no ${edition} edition.` });
  const base = rulebook.editions?.[edition] ?? {};
  const values: Record<string, RuleValue> = {};
  for (const [typedName, given] of [base, design].flatMap(({ rules = {} }) => Object.entries(rules))) {
    const rule = parseRule(game, typedName, given);
    if (!rule.ok) return err({ rules: [typedName], message: rule.error });
    values[rule.value[0]] = rule.value[1];
  }
  const fields: Record<string, unknown> = { title: design.title ?? base.title ?? game.title, ...versionOf(design) };
  for (const [name, declaration] of Object.entries(rulebook.declarations)) {
    values[name] ??= defaultValue(declaration, values);
    fields[fieldName(name)] = values[name];
  }
  const houseRules = houseRulesOf(game, design.houseRules ?? base.houseRules ?? []);
  if (!houseRules.ok) return houseRules;
  const adjustments = Object.entries(values).filter(([name]) => name.includes('.'));
  const inForce = adjustHouseRules(houseRules.value, adjustments);
  if (!inForce.ok) return inForce;
  if (inForce.value.length > 0) fields.houseRules = inForce.value;
  if (rulebook.deck) {
    const whole = withEffects(rulebook.deck, design.deck ?? base.deck ?? rulebook.deck.standard);
    const deck = whole.ok ? adjustDeck(rulebook.deck, whole.value, adjustments) : whole;
    if (!deck.ok) return deck;
    fields.deck = deck.value;
  } else if (design.deck) return err({ rules: ['deck'], message: `${game.title} has no cards. Remove the deck.` });
  // Every declared field has just been checked against its declaration.
  // An object built a field at a time is slow to read in V8, and one made from its entries is not.
  const rules = Object.fromEntries(Object.entries(fields)) as unknown as Rules;
  const fault = rulebook.check(rules);
  return fault === undefined ? ok(rules) : err(fault);
}

/** The same, throwing a `Problem` that names the fix if the design can't be played. */
export function demandRules<Rules extends BaseRules>(game: Ruled<Rules>, design: Design = {}): Rules {
  const rules = resolveRules(game, design);
  if (!rules.ok) throw new Problem(rules.error.message);
  return rules.value;
}
