// Remedies that suit any game.
import type { HouseRule } from '../core/design/house-rules.js';
import type { Remedy } from './study.js';

/** Leaving out each house rule whose `if` starts with a word, such as `leader` or `seat`, and that gives more of something. */
export function withoutRewards(rules: readonly HouseRule[] = [], condition: string): Remedy[] {
  return rules
    .filter((rule) => rule.if?.startsWith(condition) && /[a-z] \d/.test(rule.does ?? ''))
    .map(({ name }) => ({ words: `Leave out the house rule ${name}.`, rules: { [`house.${name}`]: 'off' } }));
}
