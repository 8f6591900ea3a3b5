import { at } from '../../../core/lists.js';
import { remembered } from '../../../core/remembered.js';
import type { Action } from '../actions.js';
import { type Card, type CardType, cardType, cardValue } from '../cards.js';
import { cardEffects } from '../effects/carry-out.js';
import { triggersOf } from '../effects/house-rules.js';
import { type Cell, sameCell } from '../map/grid.js';
import { walkTowards, wayLength } from '../map/ways.js';
import { pushLanding } from '../play/push.js';
import type { Rules } from '../rules/declarations.js';
import { cardCost } from '../rules/rulebook.js';
import { goalOf } from '../state.js';
import { type Rival, type Sight, type Style, stepsBy, stepsToWin } from './sight.js';
import { bestMove, bestPlay } from './trying.js';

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

function doesSomething({ rules }: Sight, card: Card): boolean {
  return cardType(card) === 'special' && cardEffects(rules.deck, card).length > 0;
}

/** With no advance card in hand, and no free discard, the cheapest card that does it no harm is paid for, to draw another. */
function clog(sight: Sight): Action | undefined {
  const { hand, playable, rules, mayDiscard } = sight;
  if (mayDiscard || hand.length < rules.handSize || hand.some((card) => cardType(card) === 'advance')) return undefined;
  for (const card of playable.toSorted((a, b) => cardCost(rules, a) - cardCost(rules, b))) {
    if (!doesSomething(sight, card)) return { type: 'play', card };
    const tried = bestPlay(sight.game(), [card]);
    if (tried && tried.gain >= -cardCost(rules, card)) return tried.action;
  }
  return undefined;
}

/** A card worth less than a fresh draw: one with only text, which bots can't carry out, or else the dearest that doesn't advance. */
function deadCard(sight: Sight): Card | undefined {
  const { hand, rules } = sight;
  const others = hand.filter((card) => cardType(card) !== 'advance');
  const unread = ofType(hand, 'special').find((card) => !doesSomething(sight, card));
  return unread ?? best(others, (card) => cardCost(rules, card));
}

/** A special card whose effects are worth more than it costs. */
function payingSpecial(sight: Sight): Action | undefined {
  if (!sight.playable.some((card) => cardType(card) === 'special')) return undefined;
  const specials = sight.playable.filter((card) => doesSomething(sight, card));
  const tried = specials.length > 0 ? bestPlay(sight.game(), specials) : undefined;
  return tried && tried.gain > 0 ? tried.action : undefined;
}

function chooseCard(sight: Sight, goal: Cell): Action | undefined {
  if (sight.playable.length === 0) return undefined;
  const { rules, me, keys, steps, playable } = sight;
  const { first: advance, steps: gained } = bestAdvances(sight);
  const needed = stepsBy(rules, me, goal) - steps;
  if (advance && gained >= needed) return { type: 'play', card: advance };
  const special = payingSpecial(sight);
  if (special) return special;
  const canPush = playable.some((card) => cardType(card) === 'push');
  const front = canPush ? best(sight.others, (other) => -stepsToWin(rules, other, keys)) : undefined;
  const isBehind = front !== undefined && stepsToWin(rules, front, keys) <= needed;
  const card =
    (isBehind ? payingPush(sight, front, 1) : undefined) ?? advance ?? (front && payingPush(sight, front, 0.5));
  return card ? { type: 'play', card } : clog(sight);
}

function moveTowards(sight: Sight, from: Cell, goal: Cell): Action | undefined {
  const { rules, steps } = sight;
  if (rules.houseRules && triggersOf(rules).length > 0) return bestMove(sight.game(), from, goal);
  const cell = walkTowards(rules, from, goal, steps);
  return sameCell(cell, from) && !sameCell(cell, goal) ? undefined : { type: 'move', cell };
}

/** Chooses a card to play on the way to a goal, if any. */
type CardHabit = (sight: Sight, goal: Cell) => Action | undefined;

function race(sight: Sight, from: Cell, habit: CardHabit): Action | undefined {
  const { rules, me, steps } = sight;
  const goal = me.key === null ? goalOf(rules, me, sight.keys) : me.start;
  // With every key taken, only a card can help.
  if (goal === null) return payingSpecial(sight) ?? clog(sight);
  const arrival = wayLength(rules, from, goal) <= steps ? moveTowards(sight, from, goal) : undefined;
  return arrival ?? habit(sight, goal) ?? (steps > 0 ? moveTowards(sight, from, goal) : undefined);
}

function act(sight: Sight, habit: CardHabit): Action {
  const action = sight.me.cell && race(sight, sight.me.cell, habit);
  if (action) return action;
  const dead = sight.mayDiscard ? deadCard(sight) : undefined;
  return dead ? { type: 'discard', card: dead } : { type: 'end' };
}

/** How poor a start each cell is, for some rules and keys. Every game of a trial asks the same. */
const startCosts = remembered((_rules: Rules) => remembered((_keys: readonly Cell[]) => new Map<Cell, number>()));

/** Starts nearest a key, heads for it and then home, and pushes and shields when the steps are worth the energy. */
export const racer: Style = {
  place({ rules, keys }, free, chance) {
    const known = startCosts(rules)(keys);
    let [best, least]: [Cell[], number] = [[], Number.POSITIVE_INFINITY];
    for (const cell of free) {
      // Of equally short trips, the start nearest the key column is the hardest to push.
      let cost = known.get(cell);
      if (cost === undefined) {
        cost =
          stepsToWin(rules, { energy: 0, start: cell, cell, key: null }, keys) * rules.columns +
          Math.abs(cell[0] - rules.keyColumn);
        known.set(cell, cost);
      }
      if (cost < least) [best, least] = [[], cost];
      if (cost === least) best.push(cell);
    }
    return chance.pick(best);
  },
  act: (sight) => act(sight, chooseCard),
  shield(sight, from, amount) {
    if (!sight.playable.some((card) => cardType(card) === 'shield')) return undefined;
    const saved = (card: Card): number =>
      stepsAfterPush(sight, sight.me, from, amount) -
      stepsAfterPush(sight, sight.me, from, Math.max(0, amount - cardValue(card)));
    const paying = ofType(sight.playable, 'shield').filter(
      (card) => saved(card) > 0 && 2 * saved(card) >= cardCost(sight.rules, card),
    );
    return best(paying, (card) => saved(card) - cardCost(sight.rules, card) / 2);
  },
};

/** Saves for its dearest advance, and plays nothing before that unless it would reach the key or home. */
function hoard(sight: Sight, goal: Cell): Action | undefined {
  const { rules, me, hand, playable, steps } = sight;
  const dearest = best(ofType(hand, 'advance'), (card) => cardCost(rules, card));
  if (dearest === undefined) return clog(sight);
  const { first, steps: gained } = bestAdvances(sight);
  const arrives = me.cell !== null && steps + gained >= wayLength(rules, me.cell, goal);
  const card = arrives ? first : playable.includes(dearest) ? dearest : undefined;
  return card && { type: 'play', card };
}

export const hoarder: Style = { ...racer, act: (sight) => act(sight, hoard) };

/** Plays the longest push that it can pay for, whatever comes of it, and otherwise races. */
function bash(sight: Sight, goal: Cell): Action | undefined {
  const card = best(ofType(sight.playable, 'push'), cardValue);
  return card ? { type: 'play', card } : chooseCard(sight, goal);
}

export const basher: Style = { ...racer, act: (sight) => act(sight, bash) };
