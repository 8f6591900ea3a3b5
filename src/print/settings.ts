import { parseEdition } from '../core/design/editions.js';
import { LIMITS } from '../core/limits.js';
import { Problem, UsageProblem } from '../core/problem.js';
import { listed } from '../core/words/phrases.js';
import { didYouMean } from '../core/words/suggest.js';
import { fold, quoted } from '../core/words/text.js';
import { choiceFlag, pathFlag, splitWords, wholeFlag } from '../core/words/typed-values.js';
import type { WrittenSetting } from '../formats/design/printing.js';
import { parseLink } from './app-address.js';
import type { Size } from './geometry.js';
import { parseLength, parseOffset, parseSize } from './lengths.js';
import { BACKS, DEFAULT_OPTIONS, FORMATS, INKS, PARTS, type PrintOptions, upright } from './options.js';

/** What `print` can be told, by flags or by a design's `print` block. */
export interface PrintSettings extends Partial<Omit<PrintOptions, 'host' | 'paper' | 'players' | 'oneCardAPage'>> {
  readonly paper?: Size | 'card';
  /** A count or names, which only a game can judge. */
  readonly players?: string;
  readonly out?: string;
  readonly templates?: string;
  readonly font?: string;
  /** An earlier design file, or the name of an edition. */
  readonly since?: string;
  readonly watch?: boolean;
}

export type SettingKey = keyof PrintSettings;
/** `label` is what the user calls the setting: `--card-size` or `card-size`. */
type Reader<Value> = (label: string, typed: string) => Value;

const readPath: Reader<string> = (label, typed) => pathFlag(label)(typed);

export const READERS: { readonly [Key in SettingKey]-?: Reader<NonNullable<PrintSettings[Key]>> } = {
  out: readPath,
  only: (label, typed) => splitWords(typed).map(choiceFlag(label, PARTS)),
  paper: (label, typed) => (fold(typed) === 'card' ? 'card' : upright(parseSize(label, typed, 'paper'))),
  margin: (label, typed) => parseLength(label, typed, 'margin'),
  ink: (label, typed) => choiceFlag(label, INKS, { color: 'colour', gray: 'grey' })(typed),
  templates: readPath,
  font: readPath,
  since: readPath,
  players: (_, typed) => typed,
  cell: (label, typed) => parseLength(label, typed, 'cell'),
  boardSheets: (label, typed) => wholeFlag(label, 1, LIMITS.pdfPages)(typed),
  cardSize: (label, typed) => parseSize(label, typed, 'card'),
  backs: (label, typed) => choiceFlag(label, BACKS)(typed),
  backOffset: parseOffset,
  bleed: (label, typed) => parseLength(label, typed, 'bleed'),
  format: (label, typed) => choiceFlag(label, FORMATS)(typed),
  dpi: (label, typed) => wholeFlag(label, 10, 1_000_000)(typed),
  link: parseLink,
  watch: (label, typed) => choiceFlag(label, ['true', 'false'], { yes: 'true', no: 'false' })(typed) === 'true',
};

const KEYS = Object.keys(READERS) as SettingKey[];

/** As its flag is spelled, without the dashes in front. */
export function settingName(key: SettingKey): string {
  return key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** `card-size`, `--card-size`, `cardSize` and `card size` are one setting. */
function bareName(name: string): string {
  return fold(name).replace(/[\s_-]/g, '');
}

/** In a design, such a setting starts from the design's folder. */
export function isPathSetting(name: string): boolean {
  return KEYS.some((key) => READERS[key] === readPath && key.toLowerCase() === bareName(name));
}

function settingKey(name: string): SettingKey {
  const bare = bareName(name);
  const key = KEYS.find((candidate) => candidate.toLowerCase() === bare);
  if (key) return key;
  const names = KEYS.map(settingName);
  const hint = bare.startsWith('rule')
    ? ' Rules go under rules.'
    : ['edition', 'version'].includes(bare)
      ? ` Write ${bare} beside game, not under print.`
      : didYouMean(name, names) || ` It has ${listed(names)}.`;
  throw new UsageProblem(`print has no setting ${quoted(name)}.${hint}`);
}

/** A design's `print` block. `beside` gives the path of a file that it names. */
export function readSettings(block: readonly WrittenSetting[], beside: (written: string) => string): PrintSettings {
  const settings = new Map<SettingKey, unknown>();
  for (const { name, text, place } of block) {
    try {
      const key = settingKey(name);
      if (settings.has(key)) throw new UsageProblem(`${settingName(key)} is given twice. Remove one.`);
      const value = READERS[key](settingName(key), text);
      const isPath = READERS[key] === readPath && !(key === 'since' && parseEdition(text).ok);
      settings.set(key, isPath ? beside(text.replaceAll('\\', '/')) : value);
    } catch (error) {
      throw error instanceof Problem ? new Problem(`${place}: ${error.message}`) : error;
    }
  }
  return Object.fromEntries(settings);
}

/** The settings in `over` beat those `under` them. The two ways to size a board count as one setting. */
export function mergeSettings(under: PrintSettings, over: PrintSettings): PrintSettings {
  const given = KEYS.filter((key) => over[key] !== undefined);
  const { cell, boardSheets, ...rest } = under;
  const kept = given.includes('cell') || given.includes('boardSheets') ? rest : under;
  return { ...kept, ...Object.fromEntries(given.map((key) => [key, over[key]])) };
}

/** For a reprint. The earlier design says what lies on the table, such as the size of its cards. How it was printed is no change. */
export function earlierSettings(own: PrintSettings, later: PrintSettings, chosen: PrintSettings): PrintSettings {
  const { cardSize, cell, boardSheets, players, templates, link } = own;
  const shaping = { cardSize, cell, boardSheets, players, templates, link };
  const shared = Object.entries(later).filter(([key]) => !(key in shaping));
  return mergeSettings(mergeSettings(Object.fromEntries(shared), shaping), chosen);
}

export function optionsFrom(settings: PrintSettings): Omit<PrintOptions, 'host' | 'players'> {
  const { paper = DEFAULT_OPTIONS.paper, players, out, templates, font, since, watch, ...rest } = settings;
  return { ...DEFAULT_OPTIONS, ...rest, ...(paper === 'card' ? { oneCardAPage: true } : { paper }) };
}
