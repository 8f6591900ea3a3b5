import type { Declarations, RulesOf } from '../../core/design/declarations.js';
import type { HouseRule } from '../../core/design/house-rules.js';

export const MOST_SPACES = 100;

export const DECLARATIONS = {
  spaces: {
    kind: 'number',
    summary: 'Spaces on the track, counting the origin',
    min: 4,
    max: MOST_SPACES,
    default: 16,
  },
  swap: {
    kind: 'choice',
    summary: 'Who a player with all even dice may swap with',
    values: { any: 'anyone ahead', nearest: 'only the nearest ahead', off: 'nobody' },
  },
  losers: {
    kind: 'choice',
    summary: 'What losing a round costs',
    values: { stay: 'nothing', back: 'a step back, unless another step applies' },
  },
  'win-steps': { kind: 'number', summary: 'Steps for winning the round', min: 1, max: 5, default: 1 },
  'exact-steps': {
    kind: 'number',
    summary: 'Extra steps for three dice that sum to the target',
    min: 0,
    max: 5,
    default: 0,
  },
  reroll: {
    kind: 'choice',
    summary: 'Rolling a die again',
    values: { off: 'never', one: 'one of your three dice, once' },
  },
} satisfies Declarations;

export type Rules = RulesOf<typeof DECLARATIONS> & { readonly houseRules?: readonly HouseRule<number>[] };

export const PLAYERS = { min: 2, max: 8 } as const;
