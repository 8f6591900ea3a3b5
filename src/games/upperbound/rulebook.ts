import { inHouseRule, readOut } from '../../core/design/house-rules.js';
import type { Rulebook, RuleFault } from '../../core/design/rules.js';
import { sum } from '../../core/lists.js';
import { DECLARATIONS, type Rules } from './declarations.js';
import { editions } from './editions.built.js';
import { HOUSE_RULE_FORMAT, type StepRule, stepRules, stepsOf } from './steps.js';

/** Whether any luck at all could finish the lap. It errs towards hope: a round may bring any number of steps up to the most. */
function canBeWon(rules: Rules): boolean {
  const { round, spaces } = stepRules(rules);
  const best = (all: readonly StepRule[], isCertain: (rule: StepRule) => boolean): number =>
    sum(all.map((rule) => (isCertain(rule) && !rule.house?.if ? rule.steps : Math.max(0, rule.steps))));
  const most = best(round, ({ when }) => when === 'round');
  let furthest = 0;
  // Any space behind one that was reached counts as reached.
  for (let space = 1; space <= Math.min(furthest + most, rules.spaces); space++) {
    const here = spaces.filter(({ house }) => house?.at?.includes(space));
    furthest = Math.max(furthest, space + best(here, () => true));
  }
  return furthest >= rules.spaces;
}

function check(rules: Rules): RuleFault | undefined {
  const { houseRules = [], spaces } = rules;
  const fault = (index: number, message: string): RuleFault => ({
    rules: ['house-rules'],
    index,
    message: inHouseRule(houseRules[index], index, message),
  });
  for (const [index, { at = [] }] of houseRules.entries()) {
    const stray = at.find((space) => space >= spaces);
    if (stray)
      return { ...fault(index, `A marked space is 1 to ${spaces - 1} on this track, not ${stray}.`), field: 'at' };
  }
  if (canBeWon(rules)) return undefined;
  const blamed = houseRules.findLastIndex((rule) => stepsOf(rule) < 0);
  return fault(blamed, 'Nobody could win, since no round has the steps to get past what sends players back.');
}

export const rulebook: Rulebook<Rules> = {
  declarations: DECLARATIONS,
  editions,
  houseRules: HOUSE_RULE_FORMAT,
  check,
  advise: (rules) =>
    [
      rules.losers === 'back' &&
        'With losers=back, a game of more than two players may never end. Try a short track or agree a time limit.',
      rules.reroll === 'one' &&
        'Each player may roll one die again. Enter your own dice as they finally lie; when the referee rolls, it asks.',
      ...readOut(rules.houseRules),
    ].filter((line) => line !== false),
};
