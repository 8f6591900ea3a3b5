// The `house-rules` of a design file: read, described for editors, and written.
import { formatValue, type RuleValue } from '../../core/design/declarations.js';
import { usageOf, writtenEffects } from '../../core/design/effects.js';
import { conditionsOf, type HouseRule, type HouseRuleFormat, readHouseRules } from '../../core/design/house-rules.js';
import { LIMITS } from '../../core/limits.js';
import { range } from '../../core/lists.js';
import { fold } from '../../core/words/text.js';
import type { Field } from './outline.js';
import { type FieldContext, freeText } from './text-field.js';

export const HOUSE_RULES = 'house-rules';

/** What `locate` knows one house rule by. */
export function houseRuleKey(index: number): string {
  return `${HOUSE_RULES} ${index}`;
}

export function readHouseRuleList(outer: Field, context: FieldContext): readonly HouseRule[] | undefined {
  const { game, refuse } = context;
  const format = game.rulebook.houseRules;
  // With its last rule deleted, the list is empty: it doesn't fall back on the edition's.
  if (outer.value === null) return format && [];
  if (format === undefined) throw refuse(outer, `${game.title} takes no house rules. Remove them.`);
  const { items } = outer;
  if (items === undefined)
    throw refuse(outer, `${HOUSE_RULES} must be a list. Start each rule with a dash, as in "- name: Boost".`);
  const written = (field: Field): unknown =>
    ['name', 'text'].includes(fold(field.name)) ? freeText(field, context) : field.value;
  const given = items.map(({ fields }) => {
    const twice = fields?.find(({ name }, index) => fields.findIndex((other) => other.name === name) < index);
    if (twice) throw refuse(twice, `${twice.name} is given twice in one house rule. Start each rule with a dash.`);
    return fields && Object.fromEntries(fields.map((field) => [field.name, written(field)]));
  });
  const rules = readHouseRules(format, given);
  if (!rules.ok) {
    const { index = -1, field, message } = rules.error;
    const { line = outer.line, fields = [] } = items[index] ?? {};
    throw refuse(fields.find(({ name }) => fold(name) === fold(field ?? '')) ?? { ...outer, line }, message);
  }
  for (const [index, { line }] of items.entries()) context.locate(houseRuleKey(index), { ...outer, line });
  return rules.value;
}

export function houseRulesSchema(format: HouseRuleFormat): object {
  const effects = writtenEffects(format.effects).filter(([, { onCards }]) => !onCards);
  const properties = {
    name: { type: 'string', maxLength: LIMITS.nameCharacters },
    when: { enum: Object.keys(format.moments) },
    at: { description: format.places.summary, type: ['string', 'integer', 'array'] },
    if: { enum: [...conditionsOf(format), ...range(1, format.seats).map((seat) => `seat ${seat}`)] },
    does: { description: effects.map(([type, syntax]) => usageOf(type, syntax)).join('; '), type: 'string' },
    cost: format.highestCost && { type: 'integer', minimum: 1, maximum: format.highestCost },
    text: { type: 'string', maxLength: LIMITS.houseRuleCharacters },
    icon: { type: 'string', pattern: '^icon:' },
  };
  const items = { type: 'object', required: ['name'], additionalProperties: false, properties };
  return { description: 'Rules of your own', type: ['array', 'null'], maxItems: LIMITS.houseRules, items };
}

/** House rules as a designer writes them, with their places as text. */
export function asWritten(rules: readonly HouseRule[]): object[] {
  // A rule's places are all cells or all spaces.
  return rules.map((rule) => (rule.at ? { ...rule, at: formatValue(rule.at as RuleValue) } : rule));
}
