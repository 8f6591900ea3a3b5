import type { Declarations, Rulebook, RulesOf } from '../../core/rules.js';

const DECLARATIONS = {
  spaces: { kind: 'number', summary: 'Spaces on the track, counting the origin', min: 4, max: 100, default: 16 },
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
} satisfies Declarations;

export type Rules = RulesOf<typeof DECLARATIONS>;

export const PLAYERS = { min: 2, max: 8 } as const;

export const rulebook: Rulebook<Rules> = {
  declarations: DECLARATIONS,
  check: () => undefined,
  advise: (rules) =>
    rules.losers === 'back'
      ? ['With losers=back, a game of more than two players may never end. Try a short track or agree a time limit.']
      : [],
};
