import type { RefusalCode } from '../../../core/game.js';
import { sum, withoutOne } from '../../../core/lists.js';
import { counted, listed } from '../../../core/words/phrases.js';
import { type Card, type CardType, cardType, cardValue, deckCards } from '../cards.js';
import { cardEffects } from '../effects/carry-out.js';
import { describeEffects } from '../effects/sentences.js';
import { pushUnits } from '../play/push.js';
import type { Rules } from '../rules/declarations.js';
import { cardCost } from '../rules/rulebook.js';
import { cardLabel, specialText } from './wording.js';

export interface CardVerdict {
  readonly ok: boolean;
  readonly code?: RefusalCode;
  readonly say: string;
  readonly card: Card;
  readonly type: CardType;
  readonly value: number;
  readonly cost: number;
  /** Energy after paying. */
  readonly energyLeft?: number;
  /** For a push: how far it still goes after the shields. */
  readonly push?: number;
}

function effect(rules: Rules, card: Card, shields: readonly Card[], push: number): string {
  const value = cardValue(card);
  if (cardType(card) === 'advance') return `It adds ${counted(value, 'step')} to this turn.`;
  if (cardType(card) === 'shield') return `It takes ${pushUnits(rules, value)} off a push, for its owner only.`;
  const effects = cardEffects(rules.deck, card);
  if (effects.length === 0) return `The table carries it out: ${specialText(rules, card)}.`;
  const does =
    cardType(card) === 'push'
      ? `It pushes every other player back ${pushUnits(rules, value)}.`
      : describeEffects(rules, effects);
  if (shields.length === 0) return does;
  const price = sum(shields.map((shield) => cardCost(rules, shield)));
  const left = push > 0 ? `still goes ${pushUnits(rules, push)}` : `is stopped: ${pushUnits(rules, 0)}`;
  return `${does} Against ${listed(shields)} (${price} energy from the defender) it ${left}.`;
}

/** Whether a card can be played and what it does, with no game in progress. `energy` pays for `card` alone. */
export function checkCard(rules: Rules, card: Card, energy: number, shields: readonly Card[] = []): CardVerdict {
  const cost = cardCost(rules, card);
  const facts = { card, type: cardType(card), value: cardValue(card), cost };
  const refuse = (code: RefusalCode, say: string): CardVerdict => ({ ok: false, code, say, ...facts });
  const notShield = shields.find((shield) => cardType(shield) !== 'shield');
  if (notShield) return refuse('not-allowed', `${notShield} is not a shield.`);
  const size = cardEffects(rules.deck, card).find((one) => one.type === 'push')?.amount;
  if (shields.length > 0 && size === undefined && facts.type !== 'push')
    return refuse('not-allowed', `Shields answer only a push, and ${card} is not one.`);
  const deck = deckCards(rules.deck);
  let rest: readonly Card[] | undefined = deck;
  for (const wanted of [card, ...shields]) {
    rest = withoutOne(rest, wanted);
    if (!rest)
      return refuse('card-unavailable', `The deck has no ${deck.includes(wanted) ? 'further copy of ' : ''}${wanted}.`);
  }
  if (cost > energy) return refuse('not-enough-energy', `${card} costs ${cost} energy and you have ${energy}.`);
  const push = Math.max(0, (size ?? 0) - sum(shields.map(cardValue)));
  return {
    ok: true,
    say: `${cardLabel(rules, card)} can be played: it costs ${cost} energy and leaves ${energy - cost}. ${effect(rules, card, shields, push)}`,
    ...facts,
    energyLeft: energy - cost,
    ...(size !== undefined && { push }),
  };
}
