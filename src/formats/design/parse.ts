import type { Pictures } from '../../core/design/pictures.js';
import { type Design, type RuleFault, ruleName } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import { Problem } from '../../core/problem.js';
import type { Result } from '../../core/result.js';
import { listed } from '../../core/words/phrases.js';
import { didYouMean } from '../../core/words/suggest.js';
import { fold, quoted } from '../../core/words/text.js';
import type { FileHost, Warn } from '../host.js';
import { type Contents, FIELDS } from './fields.js';
import { HOUSE_RULES, houseRuleKey } from './house-rules.js';
import { type Field, parseOutline } from './outline.js';
import type { WrittenSetting } from './printing.js';
import { type FieldContext, plainText, type Voice } from './text-field.js';

const NAMES = ['game', ...Object.keys(FIELDS)];

export interface DesignFile {
  readonly game: Game;
  readonly design: Design;
  /** Where each row of the design's deck was written, such as `deck.csv, line 3`. */
  readonly cardPlaces: readonly string[];
  /** Kept out of the design, which goes into saves. None has been read yet. */
  readonly pictures: Pictures;
  readonly print: readonly WrittenSetting[];
  /** A fault's message, led by the file and line that it comes from. */
  locate(fault: RuleFault): string;
}

export interface DesignReader {
  readonly host: FileHost;
  findGame(name: string): Result<Game, string>;
  readonly warn: Warn;
  /** Told of each file before it is read, so that a watcher knows it even when it is broken. */
  uses?(path: string): void;
}

/** `House rules`, `house_rules` and `houseRules` are all `house-rules`. */
function fieldKey(name: string): string {
  return fold(name).replace(/^house[ _]?rules$/, HOUSE_RULES);
}

function describeStray({ name }: Field, game: Game | undefined): string {
  const why = `there is no field ${quoted(name)}.`;
  if (game && Object.hasOwn(game.rulebook.declarations, ruleName(name)))
    return `${why} It is a rule: indent it under rules.`;
  return `${why}${didYouMean(name, NAMES) || ` The fields are ${listed(NAMES)}.`}`;
}

/** Reads a design's own text. Its deck is only named. */
export function parseDesign(
  path: string,
  text: string,
  { host, findGame, warn, uses }: Omit<DesignReader, 'host'> & { readonly host: Pick<FileHost, 'beside'> },
): DesignFile & Pick<Contents, 'deckPath' | 'encoding'> {
  const placeOf = (field: Field): string => `${path}, line ${field.line}`;
  const voice: Voice = {
    refuse: (field, why) => new Problem(`${placeOf(field)}: ${why}`),
    warn: (field, why) => warn(`${placeOf(field)}: ${why}`),
  };

  const fields = new Map<string, Field>();
  for (const field of parseOutline(path, text).filter(({ name }) => name !== '$schema')) {
    if (fields.has(fieldKey(field.name)))
      throw voice.refuse(field, `${quoted(field.name)} is given twice. Remove one.`);
    fields.set(fieldKey(field.name), field);
  }

  const gameField = fields.get('game');
  const gameName = gameField && plainText(gameField, voice);
  const found = gameName === undefined ? undefined : findGame(gameName);
  if (gameField && found && !found.ok) throw voice.refuse(gameField, found.error);
  const game = found?.ok ? found.value : undefined;
  const stray = [...fields.values()].find(({ name }) => !NAMES.includes(fieldKey(name)));
  if (stray) throw voice.refuse(stray, describeStray(stray, game));
  if (game === undefined) throw new Problem(`${path} names no game. Add a line of "game:" and the game's name.`);

  const places = new Map<string, string>();
  const context: FieldContext = {
    ...voice,
    game,
    report: warn,
    placeOf,
    locate: (name, field, detail) => places.set(name, detail ? `${placeOf(field)} (${detail})` : placeOf(field)),
    resolve(written) {
      const resolved = host.beside(path, written);
      uses?.(resolved);
      return resolved;
    },
  };
  let contents: Contents = { rules: {} };
  for (const [name, kind] of Object.entries(FIELDS)) {
    const field = fields.get(name);
    if (field) contents = { ...contents, ...kind.read(field, context) };
  }

  const { deckPath, encoding, images = {}, print = [], ...design } = contents;
  return {
    game,
    design,
    deckPath,
    encoding,
    cardPlaces: [],
    pictures: images,
    print,
    locate({ rules, index = -1, message }) {
      const place = [houseRuleKey(index), ...rules].map((name) => places.get(name)).find(Boolean);
      return `${place ?? path}: ${message}`;
    },
  };
}
