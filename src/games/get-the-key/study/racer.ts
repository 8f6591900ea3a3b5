import { sum } from '../../../core/lists.js';
import type { Action } from '../actions.js';
import { type Card, type CardType, cardType, cardValue } from '../cards.js';
import { type Cell, distance, walkTowards } from '../map.js';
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
  return stepsToWin({ ...player, cell: to }, keys) - stepsToWin(player, keys);
}

/** The advance cards that give the most steps for the energy there is. */
function bestAdvances({ playable, me }: Sight): readonly Card[] {
  const bySteps = new Map<number, readonly Card[]>([[0, []]]);
  for (const card of ofType(playable, 'advance')) {
    for (const [steps, cards] of [...bySteps]) {
      if (steps + cardValue(card) <= me.energy) bySteps.set(steps + cardValue(card), [...cards, card]);
    }
  }
  return bySteps.get(Math.max(...bySteps.keys())) ?? [];
}

/** A push that costs the front rival at least `worth` steps for each point of energy. */
function payingPush(sight: Sight, rival: Rival, worth: number): Card | undefined {
  const lost = (card: Card): number => setback(sight, rival, cardValue(card));
  return best(
    ofType(sight.playable, 'push').filter((card) => lost(card) >= worth * cardValue(card)),
    lost,
  );
}

/** With no advance card in hand, the cheapest card goes, to draw another. */
function clog({ hand, playable, rules }: Sight): Card | undefined {
  const isClogged = hand.length === rules.handSize && ofType(hand, 'advance').length === 0;
  return isClogged ? best(playable, (card) => -cardCost(rules, card)) : undefined;
}

function chooseCard(sight: Sight): Card | undefined {
  const { me, others, keys, steps } = sight;
  const advances = bestAdvances(sight);
  const needed = stepsToWin(me, keys) - steps;
  const front = best(others, (other) => -stepsToWin(other, keys));
  if (front === undefined || sum(advances.map(cardValue)) >= needed) return advances[0];
  const isBehind = stepsToWin(front, keys) <= needed;
  return (
    (isBehind ? payingPush(sight, front, 1) : undefined) ?? advances[0] ?? payingPush(sight, front, 0.5) ?? clog(sight)
  );
}

function act(sight: Sight): Action {
  const { rules, me, keys, steps } = sight;
  const goal = goalOf(me, keys);
  if (goal === null || me.cell === null) return { type: 'end' };
  if (distance(me.cell, goal) <= steps) return { type: 'move', cell: goal };
  const card = chooseCard(sight);
  if (card) return { type: 'play', card };
  return steps > 0 ? { type: 'move', cell: walkTowards(rules, me.cell, goal, steps) } : { type: 'end' };
}

/** Starts nearest a key, heads for it and then home, and pushes and shields when the steps are worth the energy. */
export const racer: Bot = {
  place({ rules, me, keys }, free, chance) {
    // Of equally short trips, the start nearest the key column is the hardest to push.
    const cost = (cell: Cell): number =>
      stepsToWin({ ...me, cell, start: cell }, keys) * rules.columns + Math.abs(cell[0] - rules.keyColumn);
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
