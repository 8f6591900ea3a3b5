import type { Command } from 'commander';
import { LIMITS } from '../../core/limits.js';
import { pathFlag, wholeFlag } from '../../core/words/typed-values.js';
import { addLabFlags, readRounds } from '../flags/lab.js';
import { addRuleFlags } from '../flags/rules.js';
import { FORCE, repeated } from '../flags/values.js';
import { examples } from '../terminal/help.js';
import type { TuneFlags } from './run/tune.js';

export function addTune(program: Command): void {
  const command = program
    .command('tune [game]')
    .description('search rules for fair seats, the wanted length and few weaknesses')
    .option('--vary <name=a,b>', "a rule's values to try; may be repeated", repeated)
    .option('--players <count|range>', 'how many, or several counts such as 2-6 (default: 4)')
    .option('--rounds <least-most>', "the wanted median length (default: the game's own, such as 6-12)", readRounds)
    .option('--out <folder>', 'write the best as design.yaml there', pathFlag('--out'))
    .option(...FORCE)
    .option(
      '--games <n>',
      'games in each trial that confirms the best (default: up to 5000)',
      wholeFlag('--games', 1, LIMITS.simulatedGames),
    );
  addRuleFlags(addLabFlags(command, '5 times the most wanted, at least 100').option('--json', 'answer in JSON'))
    .addHelpText(
      'after',
      examples(
        'tune gtk --vary start=free,corners --vary least-steps=0,1,2 --out better',
        'tune gtk --edition balanced --players 2-6 --vary start-energy=0,0/1,0/1/2',
        'tune ub --vary spaces=8-20 --vary win-steps=1-3 --rounds 10-15',
      ),
    )
    .action(async (game: string | undefined, flags: TuneFlags) => (await import('./run/tune.js')).runTune(game, flags));
}
