import type { Command } from 'commander';
import { demand, UsageProblem } from '../../core/problem.js';
import { wholeFlag } from '../../core/words/typed-values.js';
import { HIGHEST_TYPED } from '../../games/get-the-key/actions.js';
import { getTheKey } from '../../games/get-the-key/game.js';
import { parseCard, parseCards } from '../../games/get-the-key/notation/card-names.js';
import { checkCard } from '../../games/get-the-key/notation/check.js';
import type { Rules } from '../../games/get-the-key/rules/declarations.js';
import { addRuleFlags, chooseGame, type RuleFlags } from '../flags/rules.js';
import { repeated } from '../flags/values.js';
import { examples } from '../terminal/help.js';
import { show, showJson } from '../terminal/screen.js';

interface CheckFlags extends RuleFlags {
  readonly energy: number;
  readonly shield?: readonly string[];
  readonly json?: boolean;
}

async function check(words: readonly string[], flags: CheckFlags): Promise<void> {
  const rules = (await chooseGame(getTheKey.id, flags)).rules as Rules;
  const card = demand(parseCard(words.join(' '), rules.deck), UsageProblem);
  const shields = demand(parseCards((flags.shield ?? []).join(', '), rules.deck), UsageProblem);
  const verdict = checkCard(rules, card, flags.energy, shields);
  if (flags.json) showJson(verdict);
  else show([verdict.say]);
  if (!verdict.ok) process.exitCode = 1;
}

export function addCheck(program: Command): void {
  addRuleFlags(
    program.command('check <card...>').description('say whether a Get The Key card can be played, and what it does'),
  )
    .requiredOption('--energy <n>', 'the energy that pays for the card', wholeFlag('--energy', 0, HIGHEST_TYPED))
    .option('--shield <card>', 'a shield played against it; may be repeated', repeated)
    .option('--json', 'answer in JSON')
    .addHelpText('after', examples('check A7 --energy 6', 'check P5 --energy 9 --shield S2 --shield S1'))
    .action(check);
}
