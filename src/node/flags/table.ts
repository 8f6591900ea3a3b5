import type { Command } from 'commander';
import type { Game } from '../../core/game.js';
import { type Setting, type Settings, settingsOf, type TableOption } from '../../core/table-options.js';
import { choiceFlag, pathFlag } from '../../core/words/typed-values.js';
import { GAMES } from '../../games/index.js';
import type { SavePlace } from '../saves/games.js';
import { warn } from '../terminal/screen.js';
import { addRuleFlags, type RuleFlags } from './rules.js';

/** Each table option is one more field, under its own name. */
export interface TableFlags extends RuleFlags {
  readonly players?: string;
  readonly save?: SavePlace;
}

/** Those of every game, since flags are read before the game is known. */
const OPTIONS = [...new Map(GAMES.flatMap(({ game }) => game.table).map((option) => [option.name, option])).values()];

function isSwitch({ values }: TableOption): boolean {
  return values[0] === true;
}

export function flagOf(option: TableOption): string {
  return isSwitch(option) ? `--no-${option.name}` : `--${option.name}`;
}

/** The flags that set up a new game, for `referee` and `serve` alike. */
export function addTableFlags(command: Command): Command {
  command
    .option('--players <count|names>', 'how many, or their names with commas between')
    .option('--save <file>', 'where to save the game (default: a new file in your data folder)', pathFlag('--save'))
    .option('--no-save', "don't save the game");
  for (const option of OPTIONS) {
    const [flag, values] = [flagOf(option), option.values.map(String)];
    const meaning = option.summary.charAt(0).toLowerCase() + option.summary.slice(1);
    if (isSwitch(option)) command.option(flag, meaning);
    else
      command.option(`${flag} <${values.join('|')}>`, `${meaning} (default: ${values[0]})`, choiceFlag(flag, values));
  }
  return addRuleFlags(command);
}

/** The table options that were typed, with their values. */
export function givenOptions(flags: TableFlags): (readonly [TableOption, Setting])[] {
  const fields: Readonly<Record<string, unknown>> = { ...flags };
  return OPTIONS.flatMap((option) => {
    const value = option.values.find((candidate) => candidate === fields[option.name]);
    // Commander fills in a switch's default.
    return value === undefined || value === true ? [] : [[option, value] as const];
  });
}

export function tableOptions(game: Game, flags: TableFlags): Settings {
  for (const [option] of givenOptions(flags))
    if (!game.table.some(({ name }) => name === option.name))
      warn(`${game.title} has no use for ${flagOf(option)}, so it is ignored.`);
  return settingsOf(game, flags);
}
