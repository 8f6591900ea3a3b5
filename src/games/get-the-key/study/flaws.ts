// What is wrong with a design that needs no games to show: a card that another beats, and a rule of the author's left idle.
import { someOf } from '../../../core/words/phrases.js';
import type { Flaw } from '../../../lab/study.js';
import { type Card, deckCards, distinctCards } from '../cards.js';
import { cardEffects } from '../effects/carry-out.js';
import type { Effect, Who } from '../effects/effect.js';
import type { Rules } from '../rules/declarations.js';
import { cardCost } from '../rules/rulebook.js';

const HIGHEST_FACE = 6;
const RIVALS = ['others', 'leader', 'last', 'chosen'] as const;
/** What is done to every rival is done to the leader, the last and any one chosen. */
const REACHES: Readonly<Record<Who, readonly Who[]>> = {
  me: ['me'],
  all: ['me', ...RIVALS],
  others: RIVALS,
  leader: ['leader'],
  last: ['last'],
  chosen: ['chosen'],
};

/** The good that an effect does its owner, under each heading that it touches. */
function meritsOf(effect: Effect): [heading: string, merit: number][] {
  const toEach = (whom: Who, good: number): [string, number][] =>
    REACHES[whom]
      .filter((who) => who !== 'me' || effect.type !== 'push')
      .map((who) => [`${effect.type} ${who}`, who === 'me' ? good : -good]);
  // These can backfire, or stop a card from being played, so a card that has one is neither better nor worse for it.
  const twoEdged: [string, number][] = [
    [`has ${effect.type}`, 1],
    [`lacks ${effect.type}`, -1],
  ];
  switch (effect.type) {
    case 'steps':
    case 'shield':
      return [[effect.type, effect.amount]];
    case 'energy':
      return toEach(effect.who, effect.amount);
    case 'push':
      return toEach(effect.who, -effect.amount);
    case 'skip':
    case 'drop':
      return toEach(effect.who, -1);
    case 'shift':
      return [...twoEdged, [effect.type, effect.amount]];
    case 'swap':
    case 'steal':
      return twoEdged;
  }
}

type Profile = ReadonlyMap<string, number>;

function profileOf(rules: Rules, card: Card): Profile {
  const profile = new Map([['cost', -cardCost(rules, card)]]);
  for (const [heading, merit] of cardEffects(rules.deck, card).flatMap(meritsOf))
    profile.set(heading, (profile.get(heading) ?? 0) + merit);
  return profile;
}

function isNoWorse(one: Profile, other: Profile): boolean {
  for (const [heading, merit] of other) if ((one.get(heading) ?? 0) < merit) return false;
  for (const [heading, merit] of one) if (merit < (other.get(heading) ?? 0)) return false;
  return true;
}

/** Each card that beats others and is beaten by none, with those that it beats. A card with only text can't be judged. */
export function beatenCards(rules: Rules): Map<Card, Card[]> {
  const cards = distinctCards(deckCards(rules.deck))
    .filter((card) => cardEffects(rules.deck, card).length > 0)
    .map((card) => ({ card, profile: profileOf(rules, card) }));
  const beaten = cards.map(({ card, profile }): [Card, Card[]] => [
    card,
    cards.flatMap((other) =>
      isNoWorse(profile, other.profile) && !isNoWorse(other.profile, profile) ? other.card : [],
    ),
  ]);
  const losers = new Set(beaten.flatMap(([, worse]) => worse));
  return new Map(beaten.filter(([card, worse]) => worse.length > 0 && !losers.has(card)));
}

function idleRules(rules: Rules): Flaw[] {
  const cards = distinctCards(deckCards(rules.deck));
  const has = (type: Effect['type']): boolean =>
    cards.some((card) => cardEffects(rules.deck, card).some((effect) => effect.type === type));
  const idle = (item: string, cause: string, rule: string, lever = 'deck'): Flaw => ({
    name: 'idleRule',
    item,
    words: `${cause}, so the author's rule for ${rule} is idle`,
    rules: [lever],
  });
  const flaws = [
    !has('steps') && idle('advance', 'no card gives steps', 'advancing'),
    !has('push') && idle('push', 'no card pushes', 'pushing and shielding'),
    has('push') && !has('shield') && idle('shield', 'no card shields', 'shielding'),
    cards.every((card) => cardCost(rules, card) === 0) && idle('energy', 'no card costs anything', 'energy'),
    rules.matchPay.every((pay) => pay === 0) && idle('matches', 'no match pays', 'earning energy', 'match-pay'),
    rules.leastSteps >= HIGHEST_FACE &&
      idle('movement', 'every roll gives the same steps', 'the movement die', 'least-steps'),
  ];
  return flaws.filter((flaw) => flaw !== false);
}

export function flaws(rules: Rules): Flaw[] {
  const beaten = [...beatenCards(rules)].map(([card, worse]) => ({
    name: 'beatenCard',
    item: card,
    words: `${card} beats ${someOf(worse, 9)} at no more cost`,
    rules: rules.shield === 'free' && card.startsWith('S') ? ['shield', 'deck'] : ['deck'],
  }));
  return [...beaten, ...idleRules(rules)];
}
