// A design in the fragment of the app's address: `#game=NAME&edition=tuned&hand-size=4&deck=…`. Printed codes
// outlive any release, so a field is only ever added.

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import Papa from 'papaparse';
import type { DeckFormat, DeckRow } from '../core/design/deck.js';
import { formatValue, type RuleValue } from '../core/design/declarations.js';
import { leanDesign } from '../core/design/from-rules.js';
import { type BaseRules, type Design, resolveRules } from '../core/design/rules.js';
import { fingerprint } from '../core/fingerprint.js';
import type { Game } from '../core/game.js';
import { LIMITS } from '../core/limits.js';
import { Problem } from '../core/problem.js';
import { grouped } from '../core/words/phrases.js';
import { readCards } from './deck/cards.js';
import { COLUMN_NAMES } from './deck/columns.js';
import { csvSheet } from './deck/csv.js';
import { type DesignReader, parseDesign } from './design/parse.js';
import { tooLarge, type Warn } from './host.js';
import { fileText } from './text-file.js';

/** What messages call the two files that a link stands for. */
const [DESIGN, DECK] = ['The link', "The link's deck"];
/** Every other field is a rule. */
const OWN_FIELDS = ['game', 'edition', 'version', 'title', 'markup', 'deck'];
/** Names a deck that the app must already hold. */
const DECK_ID = 'deck-id';

export interface Fragments {
  readonly whole: string;
  /** With only a fingerprint of the custom deck. The same as `whole` if there is none. */
  readonly withoutDeck: string;
}

/** Not `formatDeck`: printed links hold this text's fingerprint, and no spreadsheet opens it. */
function deckCsv(deck: readonly DeckRow[]): string {
  const columns = COLUMN_NAMES.filter((name) => deck.some((row) => row[name] !== undefined));
  return Papa.unparse([columns, ...deck.map((row) => columns.map((name) => row[name]))], { newline: '\n' });
}

function pack(text: string): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function unpack(packed: string): Uint8Array {
  try {
    return inflateSync(strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true));
  } catch {
    throw new Problem(`${DECK} is cut short or damaged. Scan the code again, or copy the whole address.`);
  }
}

/** What follows the `#`, in ASCII. */
export function writeLink(game: Game, rules: BaseRules): Fragments {
  const { deck, rules: changed = {}, ...named } = leanDesign(game, rules);
  const values = Object.entries(changed).map(([name, value]) => [name, formatValue(value as RuleValue)]);
  const fields = new URLSearchParams(
    [['game', game.id], ...Object.entries(named), ...values].map((pair) => pair.map(String)),
  );
  const text = String(fields).replace(/%2[CF]/g, decodeURIComponent);
  if (deck === undefined) return { whole: text, withoutDeck: text };
  return {
    whole: `${text}&deck=${pack(deckCsv(deck))}`,
    withoutDeck: `${text}&${DECK_ID}=${fingerprint(deckCsv(deck))}`,
  };
}

export interface LinkReader extends Pick<DesignReader, 'findGame' | 'warn'> {
  /** The decks that a link may name without carrying them. */
  readonly decks?: readonly (readonly DeckRow[])[];
}

function deckOf(fields: URLSearchParams, { decks = [] }: LinkReader): Uint8Array {
  const id = fields.get(DECK_ID);
  if (id === null) return unpack(fields.get('deck') ?? '');
  const held = decks.find((deck) => fingerprint(deckCsv(deck)) === id);
  if (held) return strToU8(deckCsv(held));
  throw new Problem(
    "This kit's deck was too large for its code, and this copy of the app doesn't hold it. Ask the designer for the app that printplay app --design writes, or open the design's files here.",
  );
}

function cardsOf(bytes: Uint8Array, format: DeckFormat, warn: Warn): readonly DeckRow[] {
  if (bytes.length > LIMITS.designBytes) throw tooLarge(DECK, 'deck', LIMITS.designBytes);
  return readCards(DECK, [csvSheet(DECK, fileText(bytes, DECK, 'deck'))], { format, beside: String, warn }).rows;
}

/** One field to a line, so that the reader of design files does all the checking. */
function designText(fields: URLSearchParams): string {
  const pairs = [...fields].map(([name, value]) => ([DECK_ID, 'deck'].includes(name) ? ['deck', DECK] : [name, value]));
  const lines = (own: boolean): string[] =>
    pairs
      .filter(([name = '']) => OWN_FIELDS.includes(name) === own)
      .map((pair) => pair.map((text) => JSON.stringify(text)).join(': '));
  return [...lines(true), 'rules:', ...lines(false).map((line) => `  ${line}`)].join('\n');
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
    const { game, deckPath, locate, ...read } = parseDesign(DESIGN, designText(fields), { ...reader, host, warn });
    const format = game.rulebook.deck;
    const design =
      deckPath && format ? { ...read.design, deck: cardsOf(deckOf(fields, reader), format, warn) } : read.design;
    const rules = resolveRules(game, design);
    if (rules.ok) return { game, design };
    throw new Problem(locate(rules.error));
  } catch (error) {
    throw error instanceof Problem ? new Problem(unlined(error.message)) : error;
  }
}
