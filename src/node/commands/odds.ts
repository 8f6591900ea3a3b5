import type { Command } from 'commander';
import { addRuleFlags, chooseGame, type RuleFlags } from '../flags/rules.js';
import { examples } from '../terminal/help.js';
import { show, showJson } from '../terminal/screen.js';

async function odds(name: string | undefined, flags: RuleFlags & { readonly json?: boolean }): Promise<void> {
  const { entry, rules } = await chooseGame(name, flags);
  const { oddsFigures, oddsLines } = await import('../../lab/odds.js');
  const distributions = (await entry.study()).odds(rules);
  if (flags.json) showJson(oddsFigures(distributions));
  else show(distributions.flatMap((distribution, index) => [...(index > 0 ? [''] : []), ...oddsLines(distribution)]));
}

export function addOdds(program: Command): void {
  addRuleFlags(program.command('odds [game]').description('give the exact odds of the dice'))
    .option('--json', 'answer in JSON')
    .addHelpText('after', examples('odds gtk', 'odds gtk --rule free-move=equals --json'))
    .action(odds);
}
