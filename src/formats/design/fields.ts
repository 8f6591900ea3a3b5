import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { adjustmentName } from '../../core/design/adjustments.js';
import { choicesOf, type Declaration, type RuleValue } from '../../core/design/declarations.js';
import { parseEdition } from '../../core/design/editions.js';
import type { Pictures } from '../../core/design/pictures.js';
import { type Design, editionsOf, parseRule } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { fold, hasControls, quoted, tidy } from '../../core/words/text.js';
import { HOUSE_RULES, houseRulesSchema, readHouseRuleList } from './house-rules.js';
import type { Field } from './outline.js';
import { IMAGE_NAMES, readImages, readPrintBlock, type WrittenSetting } from './printing.js';
import { type FieldContext, freeText, pathText, plainText, type Voice } from './text-field.js';

const LONGEST_TITLE = 200;

/** What the fields of a design file add up to. */
export interface Contents extends Design {
  readonly deckPath?: string;
  /** Of the deck, if that is text with no byte-order mark. */
  readonly encoding?: string;
  readonly images?: Pictures;
  readonly print?: readonly WrittenSetting[];
}

interface FieldKind {
  /** Its JSON Schema, if the game has any use for it. */
  schema(game: Game): object | undefined;
  read(field: Field, context: FieldContext): Contents;
}

function ruleSchema(declaration: Declaration): object {
  const description = declaration.summary;
  if (declaration.kind === 'choice') {
    const values = choicesOf(declaration.values).map(([word]) => (/^\d/.test(word) ? Number(word) : word));
    return { description, enum: values, default: values[0] };
  }
  const whole = { type: 'integer', minimum: declaration.min, maximum: declaration.max };
  if (declaration.kind === 'number') return { description, ...whole, default: declaration.default };
  if (declaration.kind === 'list') {
    const list = { type: 'array', items: whole, minItems: declaration.length?.min, maxItems: declaration.length?.max };
    return { description, anyOf: [list, whole, { type: 'string' }] };
  }
  const cell = { anyOf: [{ type: 'array', items: whole, minItems: 2, maxItems: 2 }, { type: 'string' }] };
  return { description, anyOf: [{ type: 'array', items: cell }, { type: 'string' }] };
}

/** The fields inside another. */
function innerFields(field: Field, { refuse }: Voice): readonly Field[] {
  if (field.value === null || field.fields) return field.fields ?? [];
  throw refuse(
    field,
    `${field.name} must hold indented lines of "name: value", with a space after the colon and no dashes.`,
  );
}

/** Every field but `game`, which says how these are read. A new one is an entry here, and a property of `Contents`. */
export const FIELDS: Readonly<Record<string, FieldKind>> = {
  title: {
    schema: () => ({ description: 'The name on the kit', type: 'string', minLength: 1, maxLength: LONGEST_TITLE }),
    read(field, context) {
      const text = freeText(field, context);
      if (text === undefined) return {};
      const title = tidy(text);
      if (title && [...title].length <= LONGEST_TITLE && !hasControls(title)) return { title };
      const why = `the title must be 1 to ${LONGEST_TITLE} characters of plain text, with no control characters.`;
      throw context.refuse(field, why);
    },
  },
  version: {
    schema: () => ({
      description: 'Your name for this draft, stamped on the kit and kept in its saves',
      type: ['string', 'number', 'null'],
      maxLength: LIMITS.versionCharacters,
    }),
    read(field, context) {
      const version = tidy(freeText(field, context) ?? '');
      if (version === '') return {};
      if ([...version].length <= LIMITS.versionCharacters && !hasControls(version)) return { version };
      const why = `the version must be at most ${LIMITS.versionCharacters} characters of plain text, such as 0.3.`;
      throw context.refuse(field, why);
    },
  },
  edition: {
    schema: (game) => ({ description: 'The edition that this design starts from', enum: editionsOf(game) }),
    read(field, context) {
      const text = plainText(field, context);
      if (text === undefined) return {};
      const edition = parseEdition(text);
      if (!edition.ok) throw context.refuse(field, edition.error);
      context.locate('edition', field);
      return { edition: edition.value };
    },
  },
  rules: {
    schema({ rulebook }) {
      const rules = Object.entries(rulebook.declarations).map(([name, declared]) => [name, ruleSchema(declared)]);
      return { type: ['object', 'null'], additionalProperties: false, properties: Object.fromEntries(rules) };
    },
    read(outer, context) {
      const rules: Record<string, RuleValue> = {};
      for (const field of innerFields(outer, context)) {
        if (adjustmentName(field.name))
          throw context.refuse(
            field,
            `${quoted(field.name)} is for a flag. In a design, change the deck or house-rules.`,
          );
        const rule = parseRule(context.game, field.name, field.value ?? '');
        if (!rule.ok) throw context.refuse(field, rule.error);
        const [name, value] = rule.value;
        if (name in rules) throw context.refuse(field, `the rule ${name} is given twice. Remove one.`);
        rules[name] = value;
        context.locate(name, field);
      }
      return { rules };
    },
  },
  [HOUSE_RULES]: {
    schema: ({ rulebook }) => rulebook.houseRules && houseRulesSchema(rulebook.houseRules),
    read(field, context) {
      const houseRules = readHouseRuleList(field, context);
      return houseRules ? { houseRules } : {};
    },
  },
  markup: {
    schema: ({ rulebook }) =>
      rulebook.deck && { description: 'Whether card text takes **bold**, *italic* and :NAME: icons', type: 'boolean' },
    read(field, context) {
      const text = plainText(field, context) ?? 'false';
      if (['true', 'yes', 'on'].includes(fold(text))) return { markup: true };
      if (['false', 'no', 'off'].includes(fold(text))) return {};
      throw context.refuse(field, `markup must be true or false, not ${quoted(text)}.`);
    },
  },
  deck: {
    schema: ({ rulebook }) =>
      rulebook.deck && { description: 'The deck, in CSV, .xlsx or .ods, relative to this file', type: 'string' },
    read(field, context) {
      const { game, refuse } = context;
      const format = game.rulebook.deck;
      if (!format && field.value === null) return {};
      if (!format) throw refuse(field, `${game.title} has no cards. Remove the deck.`);
      const isListed = field.value !== null && (field.text === undefined || /^[|>][\s\S]*,/.test(field.written));
      if (isListed && !/^\[[^\n,]*\.\w+\]$/.test(field.written)) {
        const why = `the cards go in a file of their own, not in the design. List them in deck.csv, one to a row under the header type,value,count, and name that file here, as in "deck: deck.csv".`;
        throw refuse(field, why);
      }
      const written = pathText(field, context);
      if (written === undefined) return {};
      if (written === '') throw refuse(field, 'the deck names no file. Write, for example, "deck: deck.csv".');
      if (/^https?:/i.test(written)) {
        throw refuse(field, 'the deck must be a file, not a web address. Download it as .xlsx or CSV, and name that.');
      }
      const path = context.resolve(written);
      context.locate('deck', field, path);
      return { deckPath: path };
    },
  },
  encoding: {
    schema: ({ rulebook }) =>
      rulebook.deck && { description: "The deck's encoding, if it is not UTF-8, such as windows-1252", type: 'string' },
    read(field, context) {
      const label = plainText(field, context);
      if (label === undefined) return {};
      const encoding = normalizeEncoding(label);
      // The standard gives this name to the encodings that it forbids.
      if (encoding && encoding !== 'replacement') return { encoding };
      const examples = 'windows-1252 (Western), windows-1250 (Central European), windows-1251 (Cyrillic), macintosh';
      throw context.refuse(field, `there is no encoding ${quoted(label)}. Some are ${examples} and shift_jis.`);
    },
  },
  images: {
    schema: () => ({
      description: 'Your own pictures: a PNG, JPEG, WebP, AVIF or SVG file relative to this one, or icon:NAME',
      type: ['object', 'null'],
      additionalProperties: false,
      properties: Object.fromEntries(IMAGE_NAMES.map((name) => [name, { type: ['string', 'null'] }])),
    }),
    read: (field, context) => ({ images: readImages(innerFields(field, context), context) }),
  },
  print: {
    schema: () => ({
      description: "Defaults for print's flags, by name, such as paper: letter",
      type: ['object', 'null'],
    }),
    read: (field, context) => ({ print: readPrintBlock(innerFields(field, context), context) }),
  },
};
