import { sum } from '../../../core/lists.js';
import type { Action } from '../actions.js';
import { type Card, type CardType, cardType, cardValue } from '../cards.js';
import { type Cell, walkTowards, wayLength } from '../map.js';
import { pushLanding } from '../push.js';
import { cardCost } from '../rules.js';
import { goalOf } from '../state.js';
import { type Bot, type Rival, type Sight, stepsToWin } from './sight.js';

function ofType(cards: readonly Card[], type: CardType): Card[] {
  return cards.filter((card) => cardType(card) === type);
}

function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let chosen: Item | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const points = score(item);
    if (points > highest) [chosen, highest] = [item, points];
  }
  return chosen;
}

/** How many more steps a player would need after a push of `amount`. */
function setback({ rules, keys }: Sight, player: Rival, amount: number): number {
  const { cell, start, key } = player;
  if (cell === null || start === null) return 0;
  const { to } = pushLanding(rules, { cell, start, key }, amount, keys);
  return stepsToWin(rules, { ...player, cell: to }, keys) - stepsToWin(rules, player, keys);
}

/** The advance cards that give the most steps for the energy there is. */
function bestAdvances({ rules, playable, me }: Sight): readonly Card[] {
  const bySteps = new Map([[0, { cards: [] as readonly Card[], cost: 0 }]]);
  for (const card of ofType(playable, 'advance')) {
    for (const [before, { cards, cost: paid }] of [...bySteps]) {
      const [steps, cost] = [before + cardValue(card), paid + cardCost(rules, card)];
      if (cost <= (bySteps.get(steps)?.cost ?? me.energy)) bySteps.set(steps, { cards: [...cards, card], cost });
    }
  }
  return bySteps.get(Math.max(...bySteps.keys()))?.cards ?? [];
}

/** A push that costs the front rival at least `worth` steps for each point of energy. */
function payingPush(sight: Sight, rival: Rival, worth: number): Card | undefined {
  const lost = (card: Card): number => setback(sight, rival, cardValue(card));
  return best(
    ofType(sight.playable, 'push').filter(
      (card) => lost(card) > 0 && lost(card) >= worth * cardCost(sight.rules, card),
    ),
    lost,
  );
}

/** With no advance card in hand, and no free discard, the cheapest card is paid for, to draw another. */
function clog({ hand, playable, rules, mayDiscard }: Sight): Card | undefined {
  const isClogged = hand.length === rules.handSize && ofType(hand, 'advance').length === 0;
  return isClogged && !mayDiscard ? best(playable, (card) => -cardCost(rules, card)) : undefined;
}

/** A card worth less than a fresh draw: a special, which bots can't carry out, or else the dearest that doesn't advance. */
function deadCard({ hand, rules }: Sight): Card | undefined {
  const others = hand.filter((card) => cardType(card) !== 'advance');
  return ofType(hand, 'special')[0] ?? best(others, (card) => cardCost(rules, card));
}

function chooseCard(sight: Sight): Card | undefined {
  const { rules, me, others, keys, steps } = sight;
  const advances = bestAdvances(sight);
  const needed = stepsToWin(rules, me, keys) - steps;
  const front = best(others, (other) => -stepsToWin(rules, other, keys));
  if (front === undefined || sum(advances.map(cardValue)) >= needed) return advances[0];
  const isBehind = stepsToWin(rules, front, keys) <= needed;
  return (
    (isBehind ? payingPush(sight, front, 1) : undefined) ?? advances[0] ?? payingPush(sight, front, 0.5) ?? clog(sight)
  );
}

function act(sight: Sight): Action {
  const { rules, me, keys, steps } = sight;
  const goal = goalOf(rules, me, keys);
  if (goal === null || me.cell === null) return { type: 'end' };
  if (wayLength(rules, me.cell, goal) <= steps) return { type: 'move', cell: goal };
  const card = chooseCard(sight);
  if (card) return { type: 'play', card };
  if (steps > 0) return { type: 'move', cell: walkTowards(rules, me.cell, goal, steps) };
  const dead = sight.mayDiscard ? deadCard(sight) : undefined;
  return dead ? { type: 'discard', card: dead } : { type: 'end' };
}

/** Starts nearest a key, heads for it and then home, and pushes and shields when the steps are worth the energy. */
export const racer: Bot = {
  place({ rules, me, keys }, free, chance) {
    // Of equally short trips, the start nearest the key column is the hardest to push.
    const cost = (cell: Cell): number =>
      stepsToWin(rules, { ...me, cell, start: cell }, keys) * rules.columns + Math.abs(cell[0] - rules.keyColumn);
    const costs = free.map(cost);
    const least = Math.min(...costs);
    return chance.pick(free.filter((_, index) => costs[index] === least));
  },
  act,
  shield(sight, from, amount) {
    const before = { ...sight.me, cell: from };
    const saved = (card: Card): number =>
      setback(sight, before, amount) - setback(sight, before, Math.max(0, amount - cardValue(card)));
    const paying = ofType(sight.playable, 'shield').filter(
      (card) => saved(card) > 0 && 2 * saved(card) >= cardCost(sight.rules, card),
    );
    return best(paying, (card) => saved(card) - cardCost(sight.rules, card) / 2);
  },
};
