import type { DeckRow } from './deck.js';
import { rowKey } from './deck.js';
import { defaultValue, formatValue, type RuleValues } from './declarations.js';
import { versionOf } from './editions.js';
import { type BaseRules, type CheckedDesign, demandRules, fieldName, type Ruled } from './rules.js';

/** Every declared rule's value, defaults included: the inverse of `resolveRules`. */
export function ruleValues<Rules extends BaseRules>(game: Ruled<Rules>, rules: Rules): RuleValues {
  const fields = rules as unknown as RuleValues;
  const names = Object.keys(game.rulebook.declarations);
  return Object.fromEntries(names.map((name) => [name, fields[fieldName(name)] ?? '']));
}

/** The rules that differ from their defaults, each as `name=value`. */
export function changedRules<Rules extends BaseRules>(game: Ruled<Rules>, rules: Rules): string[] {
  const values = ruleValues(game, rules);
  return Object.entries(game.rulebook.declarations)
    .filter(([name, declaration]) => String(values[name]) !== String(defaultValue(declaration, values)))
    .map(([name]) => `${name}=${formatValue(values[name] ?? '')}`);
}

/** All that sets some rules apart from the author's but the deck: the changed rules, and each house rule. */
export function variantsOf<Rules extends BaseRules>(game: Ruled<Rules>, rules: Rules): string[] {
  return [...changedRules(game, rules), ...(rules.houseRules ?? []).map(({ name }) => `house.${name}=on`)];
}

/** The whole design behind some rules, so that no later change of default can alter it. */
export function completeDesign<Rules extends BaseRules>(game: Ruled<Rules>, rules: Rules): CheckedDesign {
  return {
    title: rules.title,
    ...versionOf(rules),
    rules: ruleValues(game, rules),
    ...(rules.houseRules && { houseRules: rules.houseRules }),
    ...(rules.deck && { deck: rules.deck }),
  };
}

/** The least design that gives these rules, so that what it leaves out follows its edition and its other rules. */
export function leanDesign<Rules extends BaseRules>(game: Ruled<Rules>, rules: Rules): CheckedDesign {
  const { declarations, editions, deck } = game.rulebook;
  const base = editions?.[rules.edition ?? 'original'] ?? {};
  const values = ruleValues(game, rules);
  const changed = Object.entries(declarations)
    .filter(([name, declared]) => String(values[name]) !== String(base.rules?.[name] ?? defaultValue(declared, values)))
    .map(([name]) => [name, values[name]]);
  const { houseRules = [] } = rules;
  const ofEdition = demandRules(game, { edition: rules.edition }).houseRules ?? [];
  const rows = (list: readonly DeckRow[] = []): string => list.map(rowKey).join();
  return {
    ...(rules.title !== (base.title ?? game.title) && { title: rules.title }),
    ...versionOf(rules),
    rules: Object.fromEntries(changed),
    ...(JSON.stringify(houseRules) !== JSON.stringify(ofEdition) && { houseRules }),
    ...(rows(rules.deck) !== rows(base.deck ?? deck?.standard) && { deck: rules.deck }),
  };
}
