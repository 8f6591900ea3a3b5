import { someOf } from '../../../core/words/phrases.js';
import type { Guide } from '../../../lab/study.js';
import { cardType, deckCards, distinctCards } from '../cards.js';
import type { GetTheKey } from '../game.js';
import type { DECLARATIONS, Rules } from '../rules/declarations.js';

type Lever = keyof typeof DECLARATIONS | 'deck';

function levers({ start }: Rules): Record<string, Lever[]> {
  const starts: Lever = start === 'free' ? 'start' : 'start-cells';
  return {
    seats: ['start-energy', starts],
    skill: ['push', 'hand-size', 'discard'],
    length: [starts, 'columns', 'least-steps', 'match-pay'],
    leader: ['push', 'shield', 'deck'],
    idleTurns: ['least-steps', 'least-energy', 'free-move'],
    turnsMovingNobody: ['least-steps', 'free-move', 'discard'],
    pushesMovingNobody: [starts, 'push'],
    tokensRunOut: ['match-pay', 'least-energy', 'start-energy', 'deck'],
    winsByStartColumn: [starts, 'key-column', 'rocks'],
    cardUse: ['deck', 'shield', 'match-pay', 'least-energy'],
  };
}

function caveats({ deck }: Rules): string[] {
  const specials = distinctCards(deckCards(deck)).filter((card) => cardType(card) === 'special');
  if (specials.length === 0) return [];
  return [
    `Bots can't carry out special cards (${someOf(specials, 6)}). They get rid of them to no effect, so these figures leave out what those cards do.`,
  ];
}

export const guide: Guide<GetTheKey> = { rounds: [6, 12], levers, caveats };
