import type { Command } from 'commander';
import { LIMITS } from '../../core/limits.js';
import { splitWords } from '../../core/typed-list.js';
import { addRuleFlags } from '../flags/rules.js';
import { addSheetFlags } from '../flags/sheets.js';
import { pathFlag, repeated, wholeFlag } from '../flags/values.js';
import { examples } from '../terminal/help.js';
import type { SimulateFlags } from './simulate-run.js';

export function addSimulate(program: Command): void {
  const command = program
    .command('simulate [game]')
    .description('let bots play many games, and measure the rules')
    .option('--players <count|range>', 'how many, or several counts such as 2-6 (default: 4, or one for each bot)')
    .option('--games <n>', 'games in each trial (default: 10000)', wholeFlag('--games', 1, LIMITS.simulatedGames))
    .option(
      '--seed <n>',
      'the same seed gives the same figures (default: 1)',
      wholeFlag('--seed', 0, Number.MAX_SAFE_INTEGER),
    )
    .option('--workers <n>', 'threads (default: one for each core)', wholeFlag('--workers', 1, 64))
    .option('--bots <names>', 'racer or random, by seat; the last fills the table (default: racer)', splitWords)
    .option(
      '--max-rounds <n>',
      'count a longer game as unfinished (default: 1000)',
      wholeFlag('--max-rounds', 1, 100_000),
    )
    .option('--compare <name=a,b>', "set a rule's values side by side; may be repeated", repeated)
    .option('--json', 'answer in JSON')
    .option('--csv <file>', 'write the figures for a spreadsheet', pathFlag('--csv'))
    .option('--save-game <n-and-file...>', 'write game N of the first trial to FILE, as an ordinary save')
    .option('--report <file>', 'write the findings and charts as a PDF', pathFlag('--report'));
  addRuleFlags(addSheetFlags(command))
    .addHelpText(
      'after',
      examples(
        'simulate gtk --compare start=free,corners --report starts.pdf',
        'simulate ub --players 2-6 --games 50000',
        'simulate gtk --bots racer,random --save-game 7 seventh.jsonl',
      ),
    )
    .action(async (game: string | undefined, flags: SimulateFlags) =>
      (await import('./simulate-run.js')).runSimulate(game, flags),
    );
}
