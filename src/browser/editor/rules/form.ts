// A design file as the form shows it. Each field is read alone, so that one mistake hides no other field or mistake.

import type { DeckRow } from '../../../core/design/deck.js';
import { formatValue, type RuleValue } from '../../../core/design/declarations.js';
import type { Edition } from '../../../core/design/editions.js';
import {
  type HOUSE_RULE_FIELDS,
  type HouseRule,
  type HouseRuleFormat,
  inHouseRule,
  readHouseRules,
} from '../../../core/design/house-rules.js';
import { type BaseRules, type Design, demandRules, parseRule, ruleName } from '../../../core/design/rules.js';
import type { Game } from '../../../core/game.js';
import { Problem } from '../../../core/problem.js';
import { fold } from '../../../core/words/text.js';
import { type Contents, FIELDS } from '../../../formats/design/fields.js';
import { HOUSE_RULES } from '../../../formats/design/house-rules.js';
import { type Field, parseOutline } from '../../../formats/design/outline.js';

export type Part = (typeof HOUSE_RULE_FIELDS)[number];
/** A house rule as it was typed, right or wrong. */
export type Parts = { readonly [Name in Part]?: string };

export interface Entry {
  readonly parts: Parts;
  /** Absent while its own parts have a mistake. */
  readonly rule?: HouseRule;
}

export interface Form {
  readonly title: string;
  readonly edition: Edition;
  /** The declared rules that the file sets, as typed. */
  readonly typed: Readonly<Record<string, string>>;
  /** What the file has under `rules` that the game does not declare. */
  readonly strays: readonly string[];
  readonly houseRules: readonly Entry[];
  /** The file lists no house rules, so these are its edition's. */
  readonly inherits: boolean;
  /** All that is right alone. It may not be playable together. */
  readonly design: Design;
  readonly rules: BaseRules;
  /** By `title`, `edition`, a rule's name or a `partKey`. */
  readonly mistakes: ReadonlyMap<string, string>;
}

export function partKey(index: number, part: string): string {
  return `${HOUSE_RULES} ${index} ${part}`;
}

/** Rules that can be drawn and worded, though perhaps not played. */
export function unchecked(game: Game, design: Design): BaseRules {
  return demandRules({ title: game.title, rulebook: { ...game.rulebook, check: () => undefined } }, design);
}

export function partsOf({ at, cost, ...words }: HouseRule): Parts {
  // A rule's places are all cells or all spaces.
  return { ...words, ...(at && { at: formatValue(at as RuleValue) }), ...(cost && { cost: String(cost) }) };
}

export function editionsRules(game: Game, edition: Edition): readonly HouseRule[] {
  return demandRules(game, { edition }).houseRules ?? [];
}

function asTyped({ name, text, value }: Field): string {
  if (!Array.isArray(value)) return text ?? '';
  if (fold(name) === 'does') return value.join('; ');
  return value.length === 0 ? 'none' : value.join(value.every((item) => typeof item === 'number') ? ',' : '/');
}

function readEntries(format: HouseRuleFormat, list: Field, mistakes: Map<string, string>): Entry[] {
  const earlier: HouseRule[] = [];
  return (list.items ?? []).map(({ fields = [] }, index) => {
    const parts = Object.fromEntries(fields.map((field) => [fold(field.name), asTyped(field)]));
    // Only a rule of the same name can clash with this one.
    const namesakes = earlier.filter(({ name }) => fold(name) === fold(parts.name ?? ''));
    const read = readHouseRules(format, [...namesakes, parts]);
    if (!read.ok) {
      const { field = 'name', message } = read.error;
      mistakes.set(partKey(index, field), message.replace(inHouseRule(parts, namesakes.length, ''), ''));
      return { parts };
    }
    earlier.push(...read.value.slice(-1));
    return { parts, rule: read.value.at(-1) };
  });
}

/** `deck` is only for the rules that depend on it. Throws a `Problem` if the text is not YAML. */
export function readForm(game: Game, path: string, text: string, deck?: readonly DeckRow[]): Form {
  const outline = parseOutline(path, text);
  const named = (wanted: string): Field | undefined =>
    outline.find(({ name }) => fold(name).replace(/[ _-]/g, '') === wanted.replace('-', ''));
  const mistakes = new Map<string, string>();

  function contents(name: string): Contents {
    const field = named(name);
    const nothing = (): string => '';
    const refuse = (_: Field, why: string): Error => new Problem(why);
    const context = { game, refuse, warn: nothing, report: nothing, placeOf: nothing, locate: nothing };
    try {
      return (field && FIELDS[name]?.read(field, { ...context, resolve: nothing })) ?? {};
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      mistakes.set(name, error.message);
      return {};
    }
  }
  const [{ title }, { edition = 'original' }] = [contents('title'), contents('edition')];

  const [typed, values, strays]: [Record<string, string>, Record<string, RuleValue>, string[]] = [{}, {}, []];
  for (const field of named('rules')?.fields ?? []) {
    const name = ruleName(field.name);
    const rule = parseRule(game, name, field.value ?? '');
    if (!Object.hasOwn(game.rulebook.declarations, name)) strays.push(name);
    else if (rule.ok) values[name] = rule.value[1];
    if (!rule.ok) mistakes.set(name, rule.error);
    typed[name] = asTyped(field);
  }

  const [format, list] = [game.rulebook.houseRules, named(HOUSE_RULES)];
  const own = format && list?.items && readEntries(format, list, mistakes);
  const houseRules = own ?? editionsRules(game, edition).map((rule) => ({ parts: partsOf(rule), rule }));
  const sound = houseRules.filter(({ rule }) => rule);
  const design = { title, edition, rules: values, houseRules: sound.map(({ rule }) => rule), deck };
  const rules = unchecked(game, design);

  const fault = game.rulebook.check(rules);
  const blamed = fault?.index === undefined ? undefined : sound[fault.index];
  if (fault && blamed) {
    const key = partKey(houseRules.indexOf(blamed), fault.field ?? 'name');
    mistakes.set(key, fault.message.replace(inHouseRule(blamed.rule, 0, ''), ''));
  } else if (fault) {
    const name = fault.rules.find((one) => one in values) ?? fault.rules[0] ?? '';
    if (!mistakes.has(name)) mistakes.set(name, fault.message);
  }
  const written = named('title')?.text ?? '';
  return { title: written, edition, typed, strays, houseRules, inherits: !own, design, rules, mistakes };
}
