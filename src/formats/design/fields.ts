import type { Declaration, RuleValue } from '../../core/design/declarations.js';
import { parseEdition } from '../../core/design/editions.js';
import type { Pictures } from '../../core/design/pictures.js';
import { type Design, editionsOf, parseRule } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { fold, hasControls, quoted, tidy } from '../../core/words/text.js';
import { readDeck } from '../deck-file.js';
import type { FieldContext } from './context.js';
import { advice, mendColon } from './mends.js';
import type { Field } from './outline.js';
import { IMAGE_NAMES, readImages, readPrintBlock, type WrittenSetting } from './printing.js';
import { freeText, pathText, plainText, type Voice } from './text-field.js';

const LONGEST_TITLE = 200;

/** What the fields of a design file add up to. */
export interface Contents extends Design {
  /** Where each row of the deck was written. */
  readonly cardPlaces?: readonly string[];
  readonly cardPictures?: Pictures['cards'];
  readonly cardBacks?: Pictures['backs'];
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
    const values = Object.keys(declaration.values);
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

/** The fields inside another. Lines that YAML took for words or a list are shown put right. */
function innerFields(field: Field, { refuse }: Voice): readonly Field[] {
  const mended = (line: number, text: string): Error | undefined => {
    const mend = mendColon(text.slice(0, 200));
    return mend && /\S$/.test(mend.text.split(':')[1] ?? '')
      ? refuse({ ...field, line }, advice({ why: mend.why, text: `  ${mend.text}` }))
      : undefined;
  };
  if (field.value === null) return [];
  if (field.fields) {
    const slip = field.fields.find(({ name, value }) => value === null && /[:=]/.test(name));
    const refusal = slip && mended(slip.line, slip.name);
    if (refusal) throw refusal;
    return field.fields;
  }
  const first = field.written.split('\n').find((line) => !/^\s*#/.test(line)) ?? '';
  const undashed = /^\s*- +([\w-]+: .{1,200})/.exec(first)?.[1];
  const why = `${field.name} must hold indented lines of "name: value"`;
  if (undashed) throw refuse(field, advice({ why: `${why}, with no dashes.`, text: `  ${undashed}` }));
  throw mended(field.valueLine, first.trim()) ?? refuse(field, `${why}.`);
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
      rulebook.deck && { description: 'The deck, in CSV or .xlsx, relative to this file', type: 'string' },
    read(field, context) {
      const { game, refuse } = context;
      const format = game.rulebook.deck;
      if (!format && field.value === null) return {};
      if (!format) throw refuse(field, `${game.title} has no cards. Remove the deck.`);
      const isListed = field.value !== null && (field.text === undefined || /^[|>][\s\S]*,/.test(field.written));
      if (isListed && !/^\[[^\n,]*\.\w+\]$/.test(field.written)) {
        const why = `the cards go in a file of their own, not in the design. List them in deck.csv, one to a row under the header type,value,count, and name that file here.`;
        throw refuse(field, advice({ why, text: 'deck: deck.csv' }));
      }
      const written = pathText(field, context);
      if (written === undefined) return {};
      if (written === '') throw refuse(field, advice({ why: 'the deck names no file.', text: 'deck: deck.csv' }));
      if (/^https?:/i.test(written)) {
        throw refuse(field, 'the deck must be a file, not a web address. Download it as .xlsx or CSV, and name that.');
      }
      const path = context.resolve(written);
      const { rows, places, pictures, backs } = readDeck(path, format, context.host, context.report);
      context.locate('deck', field, path);
      return { deck: rows, cardPlaces: places, cardPictures: pictures, cardBacks: backs };
    },
  },
  images: {
    schema: () => ({
      description: 'Your own pictures: a PNG, JPEG or SVG file relative to this one, or icon:NAME',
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
