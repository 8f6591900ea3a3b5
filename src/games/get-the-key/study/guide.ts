import { someOf } from '../../../core/words/phrases.js';
import type { Bounds } from '../../../lab/feelings.js';
import type { Guide } from '../../../lab/study.js';
import { deckCards, distinctCards } from '../cards.js';
import { cardEffects } from '../effects/carry-out.js';
import type { GetTheKey } from '../game.js';
import type { DECLARATIONS, Rules } from '../rules/declarations.js';
import { flaws } from './flaws.js';
import { remedies } from './remedies.js';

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
    winsByFirstCard: ['deck'],
    setback: ['deck', 'least-steps', 'shield'],
    shutOut: [starts, 'least-steps', 'deck'],
    decisions: ['deck', 'match-pay', 'hand-size', 'discard'],
  };
}

/** A push hits every rival, so a larger table must bear more. */
export function bounds(players: number): Bounds {
  return players <= 4 ? { setback: 0.35, shutOut: 0.12 } : { setback: 0.5, shutOut: 0.22 };
}

function caveats({ deck }: Rules): string[] {
  const specials = distinctCards(deckCards(deck)).filter((card) => cardEffects(deck, card).length === 0);
  if (specials.length === 0) return [];
  return [
    `These figures leave out what ${someOf(specials, 6)} ${specials.length > 1 ? 'do' : 'does'}: with only text and no does, bots can't carry a special card out, and get rid of it to no effect.`,
  ];
}

export const guide: Guide<GetTheKey> = { rounds: [6, 12], leastDecisions: 0.15, levers, flaws, remedies, caveats };
