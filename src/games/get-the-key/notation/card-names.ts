import { err, ok, type Result } from '../../../core/result.js';
import { listed } from '../../../core/words/phrases.js';
import { didYouMean } from '../../../core/words/suggest.js';
import { fold, quoted } from '../../../core/words/text.js';
import { type Card, type CardType, cardOf, DECK_FORMAT, type Deck } from '../cards.js';

const RANKS = ['ace', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER = `\\d+|${RANKS.slice(1).join('|')}`;
const SUIT = 'hearts?|spades?|diamonds?|clubs?|[♥♡♠♤♦♢♣♧]';
const END = '(?![a-z0-9])';

/** The ways to name a card, each with a group for its kind and one for its value. */
const SPELLINGS = [
  `(?<kind>advance|push[ -]?back|push|shield|special) ?(?<value>${NUMBER}|one)`,
  '(?<kind>[apsx])[ -]?(?<value>\\d+)',
  `(?<value>${NUMBER}|ace|a) ?(?:of )?(?<kind>${SUIT}|[hdsc])`,
  `(?<kind>${SUIT}) ?(?<value>${NUMBER}|ace|a)`,
].map((pattern) => new RegExp(`^${pattern}${END}`));

function typeOf(kind: string): CardType | undefined {
  if (kind === 'x' || kind === 'special') return 'special';
  if (/^(a|h|♥|♡)/.test(kind)) return 'advance';
  if (/^(p|sp|♠|♤)/.test(kind)) return 'push';
  return /^(s|d|♦|♢)/.test(kind) ? 'shield' : undefined;
}

type Leading = Result<{ card: Card; rest: string }, string> | undefined;

function plain(typed: string): string {
  return fold(typed.replace(/[()[\]"“”]/g, ' '));
}

function restAfter(text: string, length: number): string {
  return text.slice(length).replace(/^[ ,;+/]+(and )?/, '');
}

/** The card with the longest title that folded text starts with, if that title is longer than `least`. */
function leadingTitle(text: string, deck: Deck, least: number): Leading {
  const titled = deck.flatMap(({ type, value, title = '' }) =>
    // A title may be quoted, and its closing punctuation need not be typed.
    [plain(title), `"${plain(title)}"`, plain(title).replace(/[ .!?]+$/, '')]
      .filter(
        (words) => words.length > least && text.startsWith(words) && /^($|[ ,;+/])/.test(text.slice(words.length)),
      )
      .map(({ length }) => ({ card: cardOf(type, value), title, length })),
  );
  const longest = Math.max(...titled.map(({ length }) => length));
  const [first, ...others] = titled.filter(({ length }) => length === longest);
  if (first === undefined) return undefined;
  const cards = [...new Set([first, ...others].map(({ card }) => card))];
  if (cards.length > 1) return err(`${quoted(first.title)} could be ${listed(cards, 'or')}. Name the card by its id.`);
  return ok({ card: first.card, rest: restAfter(text, longest) });
}

/**
 * The card that folded text starts with, and the text after it. Undefined if it starts with no card.
 * A title from the deck counts, unless it is no more than another way to spell an id.
 */
export function leadingCard(text: string, deck: Deck = []): Leading {
  const match = SPELLINGS.map((spelling) => spelling.exec(text)).find(Boolean);
  const titled = leadingTitle(text, deck, match?.[0].length ?? 0);
  if (titled) return titled;
  if (!match?.groups) return undefined;
  const { kind = '', value: written = '' } = match.groups;
  const value = /^\d/.test(written) ? Number(written) : Math.max(0, RANKS.indexOf(written)) + 1;
  const typed = quoted(match[0].toUpperCase());
  const type = typeOf(kind);
  if (type === undefined) return err(`${typed} is a club. Hearts advance, spades push back and diamonds shield.`);
  if (value < 1 || value > DECK_FORMAT.highestValue) {
    return err(`There is no card ${typed}: a value is 1 to ${DECK_FORMAT.highestValue}.`);
  }
  if (kind === 's' && !text.startsWith('s')) {
    return err(
      `${typed} could be a shield or a spade. Type S${value} for the shield, or P${value} for the spade (push back).`,
    );
  }
  return ok({ card: cardOf(type, value), rest: restAfter(text, match[0].length) });
}

/** Reads any number of cards: `A7 p3`, `advance 7, push back 3`, `7♥`, `ace of hearts`. */
export function parseCards(typed: string, deck: Deck = []): Result<Card[], string> {
  const cards: Card[] = [];
  for (let text = plain(typed); text !== ''; ) {
    const next = leadingCard(text, deck);
    if (next === undefined) {
      const titles = deck.flatMap(({ title }) => title ?? []);
      const hint =
        didYouMean(text, titles) || didYouMean(/^[a-z]{3,}/.exec(text)?.[0] ?? '', ['advance', 'push back', 'shield']);
      return err(`${quoted(text)} is not a card.${hint} Cards look like A7, P3 and S10.`);
    }
    if (!next.ok) return next;
    cards.push(next.value.card);
    text = next.value.rest;
  }
  return ok(cards);
}

export function parseCard(typed: string, deck: Deck = []): Result<Card, string> {
  const cards = parseCards(typed, deck);
  if (!cards.ok) return cards;
  const [card, ...more] = cards.value;
  return card === undefined || more.length > 0 ? err('Name one card, such as A7.') : ok(card);
}
