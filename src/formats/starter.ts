import {
  allowedValues,
  choicesOf,
  type Declaration,
  formatValue,
  type RuleValue,
} from '../core/design/declarations.js';
import { EDITIONS } from '../core/design/editions.js';
import { CHOSEN, usageOf, writtenEffects } from '../core/design/effects.js';
import { changedRules, ruleValues } from '../core/design/from-rules.js';
import { conditionsOf, type HouseRule } from '../core/design/house-rules.js';
import { type BaseRules, editionsOf } from '../core/design/rules.js';
import type { Game } from '../core/game.js';
import { listed } from '../core/words/phrases.js';
import { FIELDS } from './design/fields.js';
import { asWritten, HOUSE_RULES } from './design/house-rules.js';
import { formatDeck } from './design-writer.js';

export const STARTER_NAMES = { design: 'design.yaml', deck: 'deck.csv', schema: 'design.schema.json' } as const;

function ruleLines(name: string, declaration: Declaration, value: RuleValue | undefined, isSet: boolean): string[] {
  const explained =
    declaration.kind === 'choice'
      ? [
          `# ${declaration.summary}.`,
          ...choicesOf(declaration.values).map(([word, meaning]) => `#   ${word}: ${meaning}`),
        ]
      : [`# ${declaration.summary}.`, `#   ${allowedValues(declaration)}`];
  if (declaration.kind === 'cells' || !Array.isArray(value))
    return [...explained, `${name}: ${formatValue(value ?? '')}`];
  // A list's default follows the other rules, which it can only do while it is left out.
  return [...explained, `${isSet ? '' : '# '}${name}: [${value.join(', ')}]`];
}

function editionLines(game: Game, { edition }: BaseRules): string {
  const editions = editionsOf(game);
  if (editions.length < 2) return '';
  return `
# What this design starts from. Every rule below beats it, so to change editions use init --edition.
${editions.map((name) => `#   ${name}: ${EDITIONS[name]}\n`).join('')}${edition ? `edition: ${edition}` : '# edition: original'}
`;
}

function ruleLine(rule: object): string {
  const plain = (value: unknown): unknown =>
    /^[a-z][a-z\d -]*$|^\d$/i.test(String(value)) && !/^(null|true|false)$/i.test(String(value))
      ? value
      : JSON.stringify(value);
  return `  - { ${Object.entries(rule)
    .map(([field, value]) => `${field}: ${plain(value)}`)
    .join(', ')} }\n`;
}

function houseRuleLines({ rulebook }: Game, own: readonly HouseRule[]): string {
  const format = rulebook.houseRules;
  if (format === undefined) return '';
  const effects = writtenEffects(format.effects).filter(([, { onCards }]) => !onCards);
  const whom = effects.flatMap(([, { who }]) => who?.allowed.filter((word) => word !== CHOSEN) ?? []);
  const examples = format.examples.filter(({ name }) => own.every((rule) => rule.name !== name));
  return `
# Rules of your own. They are printed, refereed and simulated. To try one, take away the # before it.
#   when: ${listed(Object.keys(format.moments), 'or')}; or at: ${format.places.summary.toLowerCase()}
#   if: ${listed([...conditionsOf(format), 'seat N'], 'or')}
#   does: ${listed(
    effects.map(([type, syntax]) => usageOf(type, syntax)),
    'or',
  )}; several are parted by ;
${whom.length > 0 ? `#   WHO is ${listed([...new Set(whom)], 'or')}\n` : ''}${HOUSE_RULES}:
${asWritten(own).map(ruleLine).join('')}${examples.map((rule) => `#${ruleLine(rule)}`).join('')}`;
}

function cardLines({ rulebook }: Game): string {
  const effects = writtenEffects(rulebook.deck?.effects ?? {});
  if (effects.length === 0) return '';
  const width = Math.max(...effects.map(([type, syntax]) => usageOf(type, syntax).length));
  return `# Under does, a special card takes any of these, parted by ; and here WHO may also be ${CHOSEN}:
${effects.map(([type, syntax]) => `#   ${usageOf(type, syntax).padEnd(width)}  ${syntax.summary}\n`).join('')}# For example, add these rows to the deck:
${(rulebook.deck?.examples ?? []).map((row) => `#   ${formatDeck([row]).split(/\r?\n/)[1]}\n`).join('')}`;
}

/** A commented design file for the given rules. `given` names those that were asked for, defaults or not. */
export function starterDesign(game: Game, rules: BaseRules, given: readonly string[]): string {
  const changed = [...given, ...changedRules(game, rules).map((rule) => rule.split('=', 1)[0])];
  const values = ruleValues(game, rules);
  const ruleBlocks = Object.entries(game.rulebook.declarations).map(([name, declaration]) =>
    ruleLines(name, declaration, values[name], changed.includes(name))
      .map((line) => `  ${line}\n`)
      .join(''),
  );
  const deck = `
# The cards, as CSV, .xlsx or .ods: type, value, count, title, text, cost, does, flavour, image and back.
# The types are ${listed(Object.keys(game.rulebook.deck?.types ?? {}))}. A card with no cost costs its value.
${cardLines(game)}# An image is a PNG, JPEG, WebP, AVIF or SVG file, or icon:NAME from game-icons.net. Paths start from the file that holds them.
deck: ${STARTER_NAMES.deck}
`;
  return `# yaml-language-server: $schema=${STARTER_NAMES.schema}
#
# Edit this file, then give it to any command:
#   printplay print --design ${STARTER_NAMES.design}
#   printplay simulate --design ${STARTER_NAMES.design}
# Everything but the game is optional.
game: ${game.id}

# The name on the board, the sheets and the referee's screen.
title: ${/^(?!null$)[a-z][a-z ]*$/i.test(rules.title) ? rules.title : JSON.stringify(rules.title)}

# Your name for this draft. It is stamped on the kit, names its folder and is kept in its saves.
# version: 0.1
${editionLines(game, rules)}
rules:
${ruleBlocks.join('\n')}${houseRuleLines(game, rules.houseRules ?? [])}${rules.deck ? deck : ''}
# Your own pictures, and the flags that you would otherwise give print every time.
# images:
#   cover: cover.jpg${rules.deck ? '\n#   back: icon:oak' : ''}
# print:
#   paper: letter
#   players: 4
`;
}

/** A JSON Schema with which editors complete and check a design file. `names` are the game's spellings. */
export function designSchema(game: Game, names: readonly string[]): object {
  const fields = Object.entries(FIELDS).map(([name, { schema }]) => [name, schema(game)]);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `${game.title} design`,
    type: 'object',
    required: ['game'],
    additionalProperties: false,
    properties: {
      $schema: { type: 'string' },
      game: { enum: names },
      ...Object.fromEntries(fields.filter(([, schema]) => schema)),
    },
  };
}
