// A design in the fragment of the app's address: `#game=NAME&edition=tuned&hand-size=4&deck=…`. Printed codes
// outlive any release, so every field goes on being read.

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import Papa from 'papaparse';
import type { DeckFormat, DeckRow } from '../core/design/deck.js';
import { formatValue, type RuleValue } from '../core/design/declarations.js';
import { leanDesign } from '../core/design/from-rules.js';
import type { HouseRule } from '../core/design/house-rules.js';
import { type BaseRules, type CheckedDesign, type Design, resolveRules } from '../core/design/rules.js';
import { fingerprint } from '../core/fingerprint.js';
import type { Game } from '../core/game.js';
import { LIMITS } from '../core/limits.js';
import { Problem } from '../core/problem.js';
import { grouped } from '../core/words/phrases.js';
import { readCards } from './deck/cards.js';
import { COLUMN_NAMES } from './deck/columns.js';
import { csvSheet } from './deck/csv.js';
import { asWritten, HOUSE_RULES } from './design/house-rules.js';
import { type DesignReader, parseDesign } from './design/parse.js';
import { tooLarge, type Warn } from './host.js';
import { fileText } from './text-file.js';

/** What messages call the two files that a link stands for. */
const [DESIGN, DECK] = ['The link', "The link's deck"];
/** Every other field is a rule. */
const OWN_FIELDS = ['game', 'edition', 'version', 'title', 'markup', 'deck'];
/** These name a deck, and house rules, that the app must already hold. */
const DECK_ID = 'deck-id';
const HOUSE_RULES_ID = `${HOUSE_RULES}-id`;

/** One way to write a link. What it only names, by a fingerprint, the app must already hold. */
export interface Fragment {
  /** What follows the `#`, in ASCII. */
  readonly text: string;
  readonly named: readonly ('deck' | 'house rules')[];
}

/** Not `formatDeck`: printed links hold this text's fingerprint, and no spreadsheet opens it. */
function deckCsv(deck: readonly DeckRow[]): string {
  const columns = COLUMN_NAMES.filter((name) => deck.some((row) => row[name] !== undefined));
  return Papa.unparse([columns, ...deck.map((row) => columns.map((name) => row[name]))], { newline: '\n' });
}

function houseRulesJson(rules: readonly HouseRule[]): string {
  return JSON.stringify(asWritten(rules));
}

function pack(text: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unpack(packed: string, what: string): Uint8Array {
  try {
    return inflateSync(strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true));
  } catch {
    throw new Problem(`${what} is cut short or damaged. Scan the code again, or copy the whole address.`);
  }
}

/** The ways to write a design as a link, the fullest first. House rules are the last to be left out. */
export function writeLink(game: Game, rules: BaseRules): Fragment[] {
  const { deck, houseRules, rules: changed = {}, ...named } = leanDesign(game, rules);
  const values = Object.entries(changed).map(([name, value]) => [name, formatValue(value as RuleValue)]);
  const fields = new URLSearchParams(
    [['game', game.id], ...Object.entries(named), ...values].map((pair) => pair.map(String)),
  );
  const opening = String(fields).replace(/%2[CF]/g, decodeURIComponent);
  const ways = (name: Fragment['named'][number], text: string | undefined): Fragment[] => {
    const field = name.replace(' ', '-');
    if (text === undefined) return [{ text: '', named: [] }];
    return [
      { text: `&${field}=${pack(text)}`, named: [] },
      { text: `&${field}-id=${fingerprint(text)}`, named: [name] },
    ];
  };
  return ways('house rules', houseRules && houseRulesJson(houseRules)).flatMap((house) =>
    ways('deck', deck && deckCsv(deck)).map((cards) => ({
      text: opening + house.text + cards.text,
      named: [...cards.named, ...house.named],
    })),
  );
}

export interface LinkReader extends Pick<DesignReader, 'findGame' | 'warn'> {
  /** The designs whose decks and house rules a link may name without carrying them. */
  readonly held?: readonly Pick<CheckedDesign, 'deck' | 'houseRules'>[];
}

/** A field's bytes: those that the link carries, or the held text that it names. */
function carried(fields: URLSearchParams, field: string, held: readonly string[]): Uint8Array {
  const [id, what] = [fields.get(`${field}-id`), field === HOUSE_RULES ? 'list of house rules' : field];
  if (id === null) return unpack(fields.get(field) ?? '', `The link's ${what}`);
  const text = held.find((one) => fingerprint(one) === id);
  if (text !== undefined) return strToU8(text);
  throw new Problem(
    `This kit's ${what} was too large for its code, and this copy of the app doesn't hold it. Ask the designer for the app that printplay app --design writes, or open the design's files here.`,
  );
}

/** As one line of JSON, which is also YAML. */
function houseRulesLine(fields: URLSearchParams, { held = [] }: LinkReader): string {
  const bytes = carried(
    fields,
    HOUSE_RULES,
    held.flatMap(({ houseRules }) => (houseRules ? houseRulesJson(houseRules) : [])),
  );
  if (bytes.length > LIMITS.designBytes) throw tooLarge(DESIGN, 'design file', LIMITS.designBytes);
  return `${HOUSE_RULES}: ${strFromU8(bytes).replace(/[\r\n]/g, ' ')}`;
}

function cardsOf(bytes: Uint8Array, format: DeckFormat, warn: Warn): readonly DeckRow[] {
  if (bytes.length > LIMITS.designBytes) throw tooLarge(DECK, 'deck', LIMITS.designBytes);
  return readCards(DECK, [csvSheet(DECK, fileText(bytes, DECK, 'deck'))], { format, beside: String, warn }).rows;
}

/** One field to a line, so that the reader of design files does all the checking. */
function designText(fields: URLSearchParams, reader: LinkReader): string {
  const isHouse = (name: string): boolean => name === HOUSE_RULES || name === HOUSE_RULES_ID;
  const house = [...fields.keys()].some(isHouse) ? [houseRulesLine(fields, reader)] : [];
  const pairs = [...fields]
    .filter(([name]) => !isHouse(name))
    .map(([name, value]) => ([DECK_ID, 'deck'].includes(name) ? ['deck', DECK] : [name, value]));
  const lines = (own: boolean): string[] =>
    pairs
      .filter(([name = '']) => OWN_FIELDS.includes(name) === own)
      .map((pair) => pair.map((text) => JSON.stringify(text)).join(': '));
  return [...lines(true), ...house, 'rules:', ...lines(false).map((line) => `  ${line}`)].join('\n');
}

/** A playable design, or nothing if the fragment is not ours. Throws a `Problem` for any that a file would get. */
export function readLink(fragment: string, reader: LinkReader): { game: Game; design: Design } | undefined {
  if (!/(^#?|&)game=/.test(fragment)) return undefined;
  if (fragment.length > LIMITS.requestBytes)
    throw new Problem(`${DESIGN} is too long: the limit is ${grouped(LIMITS.requestBytes)} characters.`);
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const unlined = (message: string): string => message.replace(/^The link, line \d+/, DESIGN);
  try {
    const warn = (warning: string): void => reader.warn(unlined(warning));
    const host = { beside: (_: string, written: string) => written };
    const { game, deckPath, locate, ...read } = parseDesign(DESIGN, designText(fields, reader), {
      ...reader,
      host,
      warn,
    });
    const format = game.rulebook.deck;
    const decks = (reader.held ?? []).flatMap(({ deck }) => (deck ? deckCsv(deck) : []));
    const design =
      deckPath && format
        ? { ...read.design, deck: cardsOf(carried(fields, 'deck', decks), format, warn) }
        : read.design;
    const rules = resolveRules(game, design);
    if (rules.ok) return { game, design };
    throw new Problem(locate(rules.error));
  } catch (error) {
    throw error instanceof Problem ? new Problem(unlined(error.message)) : error;
  }
}
