import { type Command, Option } from 'commander';
import { LIMITS } from '../../core/limits.js';
import { pathFlag, splitWords, wholeFlag } from '../../core/words/typed-values.js';
import { addLabFlags, readPace } from '../flags/lab.js';
import { addRuleFlags } from '../flags/rules.js';
import { addSheetFlags } from '../flags/sheets.js';
import { FORCE, repeated } from '../flags/values.js';
import { examples } from '../terminal/help.js';
import type { SimulateFlags } from './run/simulate.js';

export function addSimulate(program: Command): void {
  const severalDesigns = new Option(
    '--design <file>',
    'a design file in YAML or JSON, or a zip that holds one; repeat it to set designs side by side',
  ).argParser((typed, earlier?: readonly string[]) => repeated(pathFlag('--design')(typed), earlier));
  const command = program
    .command('simulate [game]')
    .description('let bots play many games, and measure the rules')
    .optionsGroup('Which rules:');
  addRuleFlags(command, severalDesigns)
    .option('--compare <name=a,b>', "set a rule's values, or the editions, side by side; may be repeated", repeated)
    .optionsGroup('The games:')
    .option('--players <count|range>', 'how many, or several counts such as 2-6 (default: 4, or one for each bot)')
    .option('--games <n>', 'games in each trial (default: 10000)', wholeFlag('--games', 1, LIMITS.simulatedGames))
    .option(
      '--bots <names>',
      'racer, random or planner, and in Get The Key hoarder or basher, by seat; the last fills the table (default: racer)',
      splitWords,
    )
    .option('--ladder', 'also play the bots against each other, to see how much skill counts; it takes longer');
  addLabFlags(command, '1000')
    .optionsGroup('The results:')
    .option('--pace <seconds>', "time for one player's turn or roll, to tell lengths in minutes", readPace)
    .option('--json', 'answer in JSON')
    .option('--csv <file>', 'write the figures for a spreadsheet', pathFlag('--csv'))
    .option('--save-game <n-and-file...>', 'write game N of the first trial to FILE, as an ordinary save')
    .option('--report <file>', 'write the findings and charts as a PDF', pathFlag('--report'))
    .option(...FORCE);
  addSheetFlags(command.optionsGroup("The report's paper, ink and words:"))
    .optionsGroup('More:')
    .helpOption('-h, --help')
    .addHelpText(
      'after',
      examples(
        'simulate gtk --compare start=free,corners --report starts.pdf',
        'simulate --design old.yaml --design new.yaml --pace 20',
        'simulate gtk --compare edition=original,balanced',
        'simulate gtk --compare start-energy=0,0/1/2 --compare rocks=none,6x4/6x5',
        'simulate ub --players 2-6 --games 50000',
        'simulate gtk --bots racer,random --save-game 7 seventh.jsonl',
        'simulate gtk --rule start=corners --ladder',
      ),
    )
    .action(async (game: string | undefined, flags: SimulateFlags) =>
      (await import('./run/simulate.js')).runSimulate(game, flags),
    );
}
