import { at } from '../../../core/lists.js';
import type { Action } from '../actions.js';
import { type Card, type CardType, cardType, cardValue } from '../cards.js';
import type { Cell } from '../map/grid.js';
import { walkTowards, wayLength } from '../map/ways.js';
import { pushLanding } from '../play/push.js';
import { cardCost } from '../rules/rulebook.js';
import { goalOf } from '../state.js';
import { type Bot, type Rival, type Sight, stepsBy, stepsToWin } from './sight.js';

function ofType(cards: readonly Card[], type: CardType): Card[] {
  return cards.filter((card) => cardType(card) === type);
}

function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let chosen: Item | undefined;
  let highest = Number.NEGATIVE_INFINITY;
  for (const item of items) {
    const points = score(item);
    if (points <= highest) continue;
    chosen = item;
    highest = points;
  }
  return chosen;
}

/** The steps that a player would need to win, if a push of `amount` found them on `cell`. */
function stepsAfterPush({ rules, keys }: Sight, { energy, start, key }: Rival, cell: Cell, amount: number): number {
  const to = start === null ? cell : pushLanding(rules, { cell, start, key }, amount, keys).to;
  return stepsToWin(rules, { energy, start, cell: to, key }, keys);
}

/** Some advance cards, by the one to play first. */
interface Advances {
  readonly first: Card | undefined;
  readonly steps: number;
  readonly cost: number;
}

const NO_ADVANCES: Advances = { first: undefined, steps: 0, cost: 0 };

/** The advance cards that give the most steps for the energy there is. */
function bestAdvances({ rules, playable, me }: Sight): Advances {
  // The cheapest way to each number of steps.
  let ways = [NO_ADVANCES];
  for (const card of playable) {
    if (cardType(card) !== 'advance') continue;
    const longer = ways.slice();
    for (const way of ways) {
      const steps = way.steps + cardValue(card);
      const cost = way.cost + cardCost(rules, card);
      const same = longer.findIndex((other) => other.steps === steps);
      if (cost > (same < 0 ? me.energy : at(longer, same).cost)) continue;
      longer[same < 0 ? longer.length : same] = { first: way.first ?? card, steps, cost };
    }
    ways = longer;
  }
  return ways.reduce((most, way) => (way.steps > most.steps ? way : most));
}

/** The push that sets a rival back furthest, if that is at least `worth` steps for each point of energy. */
function payingPush(sight: Sight, rival: Rival, worth: number): Card | undefined {
  const { rules, playable, keys } = sight;
  let chosen: Card | undefined;
  let most = 0;
  for (const card of playable) {
    if (cardType(card) !== 'push' || rival.cell === null) continue;
    const lost = stepsAfterPush(sight, rival, rival.cell, cardValue(card)) - stepsToWin(rules, rival, keys);
    if (lost <= most || lost < worth * cardCost(rules, card)) continue;
    chosen = card;
    most = lost;
  }
  return chosen;
}

/** With no advance card in hand, and no free discard, the cheapest card is paid for, to draw another. */
function clog({ hand, playable, rules, mayDiscard }: Sight): Card | undefined {
  const isClogged = hand.length === rules.handSize && hand.every((card) => cardType(card) !== 'advance');
  return isClogged && !mayDiscard ? best(playable, (card) => -cardCost(rules, card)) : undefined;
}

/** A card worth less than a fresh draw: a special, which bots can't carry out, or else the dearest that doesn't advance. */
function deadCard({ hand, rules }: Sight): Card | undefined {
  const others = hand.filter((card) => cardType(card) !== 'advance');
  return ofType(hand, 'special')[0] ?? best(others, (card) => cardCost(rules, card));
}

function chooseCard(sight: Sight, goal: Cell): Card | undefined {
  const { rules, me, others, keys, steps, playable } = sight;
  if (playable.length === 0) return undefined;
  const { first: advance, steps: gained } = bestAdvances(sight);
  const needed = stepsBy(rules, me, goal) - steps;
  if (gained >= needed) return advance;
  const canPush = playable.some((card) => cardType(card) === 'push');
  const front = canPush ? best(others, (other) => -stepsToWin(rules, other, keys)) : undefined;
  if (front === undefined) return advance ?? clog(sight);
  const isBehind = stepsToWin(rules, front, keys) <= needed;
  return (
    (isBehind ? payingPush(sight, front, 1) : undefined) ?? advance ?? payingPush(sight, front, 0.5) ?? clog(sight)
  );
}

function act(sight: Sight): Action {
  const { rules, me, keys, steps } = sight;
  const goal = goalOf(rules, me, keys);
  if (goal === null || me.cell === null) return { type: 'end' };
  if (wayLength(rules, me.cell, goal) <= steps) return { type: 'move', cell: goal };
  const card = chooseCard(sight, goal);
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
      stepsToWin(rules, { energy: me.energy, start: cell, cell, key: me.key }, keys) * rules.columns +
      Math.abs(cell[0] - rules.keyColumn);
    const costs = free.map(cost);
    const least = Math.min(...costs);
    return chance.pick(free.filter((_, index) => costs[index] === least));
  },
  act,
  shield(sight, from, amount) {
    const saved = (card: Card): number =>
      stepsAfterPush(sight, sight.me, from, amount) -
      stepsAfterPush(sight, sight.me, from, Math.max(0, amount - cardValue(card)));
    const paying = ofType(sight.playable, 'shield').filter(
      (card) => saved(card) > 0 && 2 * saved(card) >= cardCost(sight.rules, card),
    );
    return best(paying, (card) => saved(card) - cardCost(sight.rules, card) / 2);
  },
};
