import { dirname, isAbsolute, join } from 'node:path';
import type { Game } from '../core/game.js';
import { Problem } from '../core/problem.js';
import type { Result } from '../core/result.js';
import { type Design, parseRule, type RuleFault, type RuleValue } from '../core/rules.js';
import { didYouMean } from '../core/suggest.js';
import { fold, hasControls, quoted, tidy } from '../core/text.js';
import { listed } from '../core/words.js';
import { readDeck } from './deck-file.js';
import { type Field, readOutline } from './outline.js';

const FIELDS = ['game', 'title', 'rules', 'deck'];
export const LONGEST_TITLE = 200;

export interface DesignFile {
  readonly game: Game;
  readonly design: Design;
  /** A fault's message, led by the file and line that it comes from. */
  locate(fault: RuleFault): string;
}

export interface DesignReader {
  findGame(name: string): Result<Game, string>;
  warn(warning: string): void;
  /** Told of each file before it is read, so that a watcher knows it even when it is broken. */
  uses?(path: string): void;
}

/** Reads a design file and its deck. Each rule is checked alone here, and with the others by `resolveRules`. */
export function readDesign(path: string, reader: DesignReader): DesignFile {
  reader.uses?.(path);
  const refuse = (field: Field, why: string): Problem => new Problem(`${path}, line ${field.line}: ${why}`);
  const textOf = (field: Field): string => {
    if (field.text === undefined) throw refuse(field, `${field.name} must be text. Put it in quotation marks.`);
    return field.text;
  };

  const outline = readOutline(path, 'design file').filter(({ name }) => name !== '$schema');
  const fields = new Map<string, Field>();
  for (const field of outline) {
    if (fields.has(fold(field.name))) throw refuse(field, `${field.name} is given twice. Remove one.`);
    fields.set(fold(field.name), field);
  }
  const given = (name: string): Field | undefined => (fields.get(name)?.value === null ? undefined : fields.get(name));

  const gameField = given('game');
  const found = gameField && reader.findGame(textOf(gameField));
  if (gameField && found && !found.ok) throw refuse(gameField, found.error);
  const game = found?.ok ? found.value : undefined;
  const stray = outline.find(({ name }) => !FIELDS.includes(fold(name)));
  if (stray) {
    const isRule = game !== undefined && Object.hasOwn(game.rulebook.declarations, fold(stray.name));
    const hint = isRule ? ' It is a rule: indent it under rules.' : didYouMean(stray.name, FIELDS);
    throw refuse(stray, `there is no field ${quoted(stray.name)}.${hint || ` The fields are ${listed(FIELDS)}.`}`);
  }
  if (game === undefined) throw new Problem(`${path} names no game. Add a line like "game: get-the-key".`);

  const titleField = given('title');
  const title = titleField && tidy(textOf(titleField));
  if (titleField && (!title || title.length > LONGEST_TITLE || hasControls(title))) {
    throw refuse(
      titleField,
      `the title must be 1 to ${LONGEST_TITLE} characters of plain text, with no control characters.`,
    );
  }

  const rulesField = given('rules');
  if (rulesField && !rulesField.fields) throw refuse(rulesField, 'rules must hold indented lines of "name: value".');
  const rules: Record<string, RuleValue> = {};
  const places = new Map<string, string>();
  for (const field of rulesField?.fields ?? []) {
    const rule = parseRule(game, field.name, field.value ?? '');
    if (!rule.ok) throw refuse(field, rule.error);
    const [name, value] = rule.value;
    if (places.has(name)) throw refuse(field, `the rule ${name} is given twice. Remove one.`);
    rules[name] = value;
    places.set(name, `${path}, line ${field.line}`);
  }

  const deckField = given('deck');
  let deck: Design['deck'];
  if (deckField) {
    if (!game.rulebook.deck) throw refuse(deckField, `${game.title} has no cards. Remove the deck.`);
    // A design written on Windows may use backslashes.
    const written = textOf(deckField).trim().replaceAll('\\', '/');
    const deckPath = isAbsolute(written) ? written : join(dirname(path), written);
    reader.uses?.(deckPath);
    deck = readDeck(deckPath, game.rulebook.deck, reader.warn);
    places.set('deck', `${path}, line ${deckField.line} (${deckPath})`);
  }

  return {
    game,
    design: { title, rules, deck },
    locate: (fault) => `${fault.rules.map((name) => places.get(name)).find(Boolean) ?? path}: ${fault.message}`,
  };
}
