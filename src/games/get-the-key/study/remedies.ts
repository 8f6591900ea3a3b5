// The changes to try for each finding, likeliest first. The lab passes over any that changes nothing or can't be played.
import { range } from '../../../core/lists.js';
import { counted, listed, someOf } from '../../../core/words/phrases.js';
import { withoutRewards } from '../../../lab/remedies.js';
import type { Remedies, Remedy, Symptom } from '../../../lab/study.js';
import { type Card, type CardType, cardOf, cardType, cardValue, deckCards, distinctCards } from '../cards.js';
import { cardEffects } from '../effects/carry-out.js';
import type { Rules } from '../rules/declarations.js';
import { cardCost, startEnergy } from '../rules/rulebook.js';
import { beatenCards } from './flaws.js';

/** About what one energy at the start adds to a seat's share of the wins, and the most that is worth trying at once. */
const START_ENERGY = { worth: 0.035, most: 4 };

const CORNERS = { words: 'Start in the corners, far from the keys.', rules: { start: 'corners' } };
const AUTHORS_PAY = { words: 'Pay for matches as the author does.', rules: { 'match-pay': [1, 2, 3] } };
const LESS_PAY = { words: 'Pay any match only its face.', rules: { 'match-pay': [1, 1, 1] } };

function forEach(kind: 'cost' | 'count', cards: readonly Card[], value: (card: Card) => number): Remedy['rules'] {
  return Object.fromEntries(cards.map((card) => [`${kind}.${card}`, value(card)]));
}

function cardsOf({ deck }: Rules, type?: CardType): Card[] {
  return distinctCards(deckCards(deck)).filter((card) => type === undefined || cardType(card) === type);
}

function atValue(rules: Rules, type?: CardType): Remedy {
  return {
    words: `Make every ${type ?? 'card'} cost its value.`,
    rules: forEach('cost', cardsOf(rules, type), cardValue),
  };
}

function without(cards: readonly Card[]): Remedy {
  return { words: `Take ${someOf(cards, 6)} out of the deck.`, rules: forEach('count', cards, () => 0) };
}

function restored(type: CardType): Remedy {
  const cards = range(1, 10).map((value) => cardOf(type, value));
  return { words: `Put the author's ten ${type} cards back.`, rules: forEach('count', cards, () => 1) };
}

function leastSteps(steps: number): Remedy {
  const words = steps > 0 ? `Let every roll give at least ${counted(steps, 'step')}.` : 'Give steps only for a match.';
  return { words, rules: { 'least-steps': steps } };
}

/** Pushes that are a bargain go up to their value. Failing that, the longer half of the pushes goes. */
function fewerPushes(rules: Rules): Remedies {
  const reach = (card: Card): number =>
    Math.max(0, ...cardEffects(rules.deck, card).map((effect) => (effect.type === 'push' ? effect.amount : 0)));
  const pushes = cardsOf(rules)
    .filter((card) => reach(card) > 0)
    .sort((a, b) => reach(a) - reach(b));
  const hasBargain = cardsOf(rules, 'push').some((card) => cardCost(rules, card) < cardValue(card));
  return [hasBargain && atValue(rules, 'push'), without(pushes.slice(Math.floor(pushes.length / 2)))];
}

function evenSeats(rules: Rules, edges: readonly number[]): Remedy {
  const best = Math.max(...edges);
  const raised = edges.map(
    (edge, seat) =>
      startEnergy(rules, seat) + Math.min(START_ENERGY.most, Math.round((best - edge) / START_ENERGY.worth)),
  );
  const energy = raised.map((amount) => amount - Math.min(...raised));
  return {
    words: `Start the players with ${listed(energy)} energy, in turn order.`,
    rules: { 'start-energy': energy },
  };
}

/** For a card that is too good. */
function weakened(rules: Rules, card: Card): Remedies {
  const [type, cost] = [cardType(card), cardCost(rules, card)];
  const beaten = beatenCards(rules).get(card) ?? [];
  const dearer = beaten.length > 0 ? Math.max(...beaten.map((other) => cardCost(rules, other))) + 1 : 2 * cost + 4;
  return [
    type === 'shield' && { words: 'Make shields cost energy.', rules: { shield: 'paid' } },
    type !== 'special' && atValue(rules, type),
    { words: `Raise the cost of ${card} to ${dearer}.`, rules: { [`cost.${card}`]: dearer } },
    without([card]),
  ];
}

function revived(rules: Rules, item: string | undefined): Remedy {
  if (item === 'advance' || item === 'push' || item === 'shield') return restored(item);
  if (item === 'energy') return atValue(rules);
  return item === 'matches' ? AUTHORS_PAY : leastSteps(2);
}

export function remedies(rules: Rules, { name, item, edges }: Symptom): Remedies {
  const { houseRules } = rules;
  const cards = cardsOf(rules).filter((card) => card === item);
  const moreSteps = rules.leastSteps < 4 && leastSteps(rules.leastSteps + 1);
  const isUnpaid = rules.matchPay.every((pay) => pay === 0);
  switch (name) {
    case 'seats':
      return [...withoutRewards(houseRules, 'seat'), CORNERS, evenSeats(rules, edges)];
    case 'winsByStartColumn':
    case 'pushesMovingNobody':
      return [CORNERS];
    case 'overInFirstRound':
    case 'tooShort':
      return [CORNERS, atValue(rules, 'advance'), rules.leastSteps > 1 && leastSteps(1), !isUnpaid && LESS_PAY];
    case 'unfinished':
    case 'tooLong':
      return [{ words: 'Have a key for each player.', rules: { keys: 'players' } }, moreSteps];
    case 'idleTurns':
    case 'turnsMovingNobody':
      return [rules.leastSteps === 0 && moreSteps];
    case 'setback':
    case 'idleLead':
      return fewerPushes(rules);
    case 'shutOut':
      return [CORNERS, ...withoutRewards(houseRules, 'leader'), ...fewerPushes(rules).slice(0, 1), moreSteps];
    case 'safeLead':
      return [
        ...withoutRewards(houseRules, 'leader'),
        cardsOf(rules, 'push').length === 0 && restored('push'),
        CORNERS,
      ];
    case 'decisions':
      return [
        isUnpaid && AUTHORS_PAY,
        atValue(rules),
        rules.handSize < 3 && { words: 'Deal three cards to a hand.', rules: { 'hand-size': 3 } },
        { words: 'Allow one free discard a turn.', rules: { discard: 'one' } },
      ];
    case 'tokensRunOut':
      return [{ words: 'Give energy only for a match.', rules: { 'least-energy': 0 } }, !isUnpaid && LESS_PAY];
    case 'cardUse':
      return [isUnpaid && AUTHORS_PAY, without(cards)];
    case 'beatenCard':
    case 'winsByFirstCard':
      return cards.flatMap((card) => weakened(rules, card));
    case 'idleRule':
      return [revived(rules, item)];
    case 'style':
      return item === 'basher' ? fewerPushes(rules) : [without(cardsOf(rules, 'advance').slice(-2))];
    default:
      return [];
  }
}
