import { idOf } from '../../../core/design/adjustments.js';
import type { BaseRules } from '../../../core/design/rules.js';
import type { Game } from '../../../core/game.js';

/** The command's sentences know a card by its id, and a designer by its title: `X1` becomes `X1 (Thief)`. */
export function withTitles({ rulebook }: Game, { deck = [] }: BaseRules, sentence: string): string {
  const format = rulebook.deck;
  return sentence.replace(/\b[A-Z]\d+\b(?! \()/g, (id) => {
    const title = format && deck.find((row) => idOf(format, row) === id)?.title;
    return title ? `${id} (${title})` : id;
  });
}
