import { deckSize } from '../../../core/design/deck.js';
import type { Dice } from '../../../core/dice.js';
import { range } from '../../../core/lists.js';
import type { Facts } from '../../../print/prose/templates.js';
import { CARD_TYPES, deckCards, HIGHEST_STAND_IN, hasType } from '../cards.js';
import { resolveRoll } from '../dice.js';
import { getTheKey } from '../game.js';
import { formatCell } from '../map/grid.js';
import { cornerCells, keyCells } from '../map/places.js';
import { PLAYERS, type Rules } from '../rules/declarations.js';
import { ENERGY_TOKENS, mostPlayers, recommendsCorners, startEnergy } from '../rules/rulebook.js';
import { effectFacts } from './house-rules.js';

const EXAMPLES: Readonly<Record<string, Dice>> = {
  none: [1, 2, 4, 6, 5],
  pair: [5, 5, 1, 3, 6],
  twoPairs: [4, 4, 2, 2, 3],
  twoPairsHigh: [4, 4, 2, 2, 5],
  three: [3, 3, 3, 6, 3],
  four: [6, 6, 6, 6, 2],
};

/** A roll with its result, which the engine works out. */
function example(rules: Rules, dice: Dice): Facts {
  const { energy, steps } = resolveRoll(rules, dice);
  const plain = dice.slice(0, -1);
  return { plain: plain.join(''), spoken: plain.join(', '), movement: dice.at(-1), energy, steps };
}

/** What the rule sheet and the aid are filled from. */
export function sheetFacts(rules: Rules): Facts {
  const { deck, keyRows, ...plain } = rules;
  const most = mostPlayers(rules);
  const [pair, three, four] = rules.matchPay;
  const energies = range(0, most - 1).map((seat) => startEnergy(rules, seat));
  const ownCosts = deck.some(({ value, cost = value }) => cost !== value);
  return {
    ...plain,
    ...effectFacts(rules),
    corners: rules.start === 'corners',
    recommendsCorners: recommendsCorners(rules),
    cornerCount: cornerCells(rules).length,
    sharedCorners: most > cornerCells(rules).length,
    standIns: !ownCosts && deck.every(({ type, value }) => type !== 'special' && value <= HIGHEST_STAND_IN),
    hexes: rules.push === 'hexes',
    freeShields: rules.shield === 'free',
    tuned: rules.edition === 'tuned',
    balanced: rules.edition === 'balanced',
    ownStarts: rules.startCells.length > 0,
    discards: rules.discard === 'one',
    ownCosts,
    stops: rules.houseRules?.some(({ at, does }) => at && does) ?? false,
    costs: rules.houseRules?.some(({ cost }) => cost !== undefined) ?? false,
    pay: { pair, three, four },
    startEnergy: { any: energies.some((energy) => energy > 0), same: new Set(energies).size === 1, each: energies },
    credit: getTheKey.credit,
    players: { least: PLAYERS.min, most },
    tokens: ENERGY_TOKENS,
    oneOfEach: new Set(deckCards(deck)).size === deckSize(deck),
    cards: {
      count: deckSize(deck),
      ...Object.fromEntries(CARD_TYPES.map((type) => [type, { any: hasType(deck, type) }])),
    },
    keyCells: keyCells(rules).map(formatCell),
    rolls: Object.fromEntries(Object.entries(EXAMPLES).map(([name, dice]) => [name, example(rules, dice)])),
  };
}
