import type { BaseRules } from '../core/design/rules.js';
import type { Game } from '../core/game.js';
import { Problem } from '../core/problem.js';
import { listed } from '../core/words/phrases.js';
import { writeLink } from '../formats/link.js';
import { isLocal, parseLink } from './app-address.js';

/** What a QR code of 97 modules holds. A larger one takes too much of the sheet, or is too fine for a home printer. */
const MOST_CHARACTERS = 858;

export interface PlannedLink {
  /** What the code on the rule sheet holds. */
  readonly link?: string;
  readonly notes: readonly string[];
}

export function planLink(game: Game, rules: BaseRules, typed: string, hasSheet: boolean): PlannedLink {
  if (!hasSheet) return { notes: ['--link puts its code on the rule sheet, so it does nothing without the rules.'] };
  const address = parseLink('--link', typed);
  const notes = isLocal(address) ? ["The code's address is on this computer, where a phone can't open it."] : [];
  const ways = writeLink(game, rules).map(({ text, named }) => ({ link: `${address}#${text}`, named }));
  const { link, named = [] } = ways.find((way) => way.link.length <= MOST_CHARACTERS) ?? {};
  if (link === undefined) {
    throw new Problem(
      `The address, title and rules are too large for a readable code: it holds ${MOST_CHARACTERS} characters, and they take ${ways.at(-1)?.link.length}. Shorten them, or leave --link out and share what app --design writes.`,
    );
  }
  if (named.length === 0) return { link, notes };
  const [is, it] = named.includes('house rules') ? ['are', 'them'] : ['is', 'it'];
  const unfit = `The ${listed(named)} ${is} too large for a readable code, so the code only names ${it}, and works only with an app that holds ${it}. Write that with printplay app --design, and put it at this address.`;
  return { link, notes: [...notes, unfit] };
}
