import type { Command } from 'commander';
import { demand, UsageProblem } from '../../core/problem.js';
import { addRuleFlags, chooseGame, type RuleFlags } from '../flags/rules.js';
import { examples } from '../terminal/help.js';
import { show, showJson } from '../terminal/screen.js';

async function roll(
  name: string,
  dice: readonly string[],
  flags: RuleFlags & { readonly json?: boolean },
): Promise<void> {
  const { entry, rules } = await chooseGame(name, flags);
  const settled = (await entry.notation()).settleRoll?.(rules, dice.join(' '));
  if (settled === undefined) throw new UsageProblem(`A roll of ${entry.game.title} means nothing outside a game.`);
  const verdict = demand(settled, UsageProblem);
  if (flags.json) showJson(verdict);
  else show([verdict.say]);
}

export function addRoll(program: Command): void {
  addRuleFlags(program.command('roll <game> <dice...>').description('resolve one roll, with no game in progress'))
    .option('--json', 'answer in JSON')
    .addHelpText('after', examples('roll gtk 4 4 2 2 3', 'roll ub 246', 'roll ub 46 114 425 264'))
    .action(roll);
}
