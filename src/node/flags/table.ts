import type { Command } from 'commander';
import { type Game, HANDS, type Hands, type Setup } from '../../core/game.js';
import type { SavePlace } from '../files/saves.js';
import { warn } from '../terminal/screen.js';
import { addRuleFlags, type RuleFlags } from './rules.js';
import { choiceFlag, pathFlag } from './values.js';

export interface TableFlags extends RuleFlags {
  readonly players?: string;
  readonly save?: SavePlace;
  readonly hands?: Hands;
  readonly board: boolean;
}

/** The flags that set up a new game, for `referee` and `serve` alike. */
export function addTableFlags(command: Command): Command {
  return addRuleFlags(
    command
      .option('--players <count|names>', 'how many, or their names with commas between')
      .option('--save <file>', 'where to save the game (default: a new file in your data folder)', pathFlag('--save'))
      .option('--no-save', "don't save the game")
      .option(
        '--hands <hidden|open>',
        'open: draws are typed, so hands are checked (default: hidden)',
        choiceFlag('--hands', HANDS),
      )
      .option('--no-board', 'track only energy and cards'),
  );
}

export function tableOptions(game: Game, { hands, board }: TableFlags): Pick<Setup, 'hands' | 'board'> {
  const takesHands = game.options.includes('hands');
  const takesBoard = game.options.includes('board');
  if (hands && !takesHands) warn(`${game.title} has no cards, so --hands is ignored.`);
  if (!board && !takesBoard) warn(`${game.title} always uses its board, so --no-board is ignored.`);
  return { hands: takesHands ? hands : undefined, board: board || !takesBoard };
}
