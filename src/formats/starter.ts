import type { DeckRow } from '../core/deck.js';
import type { Game } from '../core/game.js';
import { allowedValues, type BaseRules, type Declaration, type RuleValue, ruleValues } from '../core/rules.js';
import { LONGEST_TITLE } from './design-file.js';

export const STARTER_NAMES = { design: 'design.yaml', deck: 'deck.csv', schema: 'design.schema.json' } as const;

function ruleLines(name: string, declaration: Declaration, value: RuleValue | undefined, isSet: boolean): string[] {
  const explained =
    declaration.kind === 'choice'
      ? [
          `# ${declaration.summary}.`,
          ...Object.entries(declaration.values).map(([word, meaning]) => `#   ${word}: ${meaning}`),
        ]
      : [`# ${declaration.summary}.`, `#   ${allowedValues(declaration)}`];
  if (!Array.isArray(value)) return [...explained, `${name}: ${value}`];
  // A list's default follows the other rules, which it can only do while it is left out.
  return [...explained, `${isSet ? '' : '# '}${name}: [${value.join(', ')}]`];
}

/** A commented design file for the given rules. `changed` names those that differ from their defaults. */
export function starterDesign(game: Game, rules: BaseRules, changed: readonly string[]): string {
  const values = ruleValues(game, rules);
  const ruleBlocks = Object.entries(game.rulebook.declarations).map(([name, declaration]) =>
    ruleLines(name, declaration, values[name], changed.includes(name))
      .map((line) => `  ${line}\n`)
      .join(''),
  );
  const deck = `
# The cards, as CSV: type and value, and optionally count, title and text. The path starts from this file.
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
title: ${/^[a-z][a-z ]*$/i.test(rules.title) ? rules.title : JSON.stringify(rules.title)}

rules:
${ruleBlocks.join('\n')}${rules.deck ? deck : ''}`;
}

export function starterDeck(deck: readonly DeckRow[]): string {
  return `type,value,count,title,text\n${deck.map((row) => `${row.type},${row.value},${row.count},,\n`).join('')}`;
}

function ruleSchema(declaration: Declaration): object {
  const description = declaration.summary;
  if (declaration.kind === 'choice') {
    const values = Object.keys(declaration.values);
    return { description, enum: values, default: values[0] };
  }
  const whole = { type: 'integer', minimum: declaration.min, maximum: declaration.max };
  if (declaration.kind === 'number') return { description, ...whole, default: declaration.default };
  return { description, type: 'array', items: whole, uniqueItems: true };
}

/** A JSON Schema with which editors complete and check a design file. `names` are the game's spellings. */
export function designSchema(game: Game, names: readonly string[]): object {
  const rules = Object.entries(game.rulebook.declarations).map(([name, declaration]) => [
    name,
    ruleSchema(declaration),
  ]);
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `${game.title} design`,
    type: 'object',
    required: ['game'],
    additionalProperties: false,
    properties: {
      $schema: { type: 'string' },
      game: { enum: names },
      title: { description: 'The name on the kit', type: 'string', minLength: 1, maxLength: LONGEST_TITLE },
      rules: { type: ['object', 'null'], additionalProperties: false, properties: Object.fromEntries(rules) },
      ...(game.rulebook.deck && { deck: { description: 'The deck CSV, relative to this file', type: 'string' } }),
    },
  };
}
