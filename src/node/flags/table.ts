import type { Command } from 'commander';
import type { BaseRules } from '../../core/design/rules.js';
import type { Game, Setup } from '../../core/game.js';
import { withBots } from '../../core/players/bots.js';
import type { Seats } from '../../core/players/names.js';
import { demand, UsageProblem } from '../../core/problem.js';
import { type Setting, type Settings, settingsOf, type TableOption } from '../../core/table-options.js';
import { choiceFlag, pathFlag, splitWords, wholeFlag } from '../../core/words/typed-values.js';
import { GAMES, type GameEntry } from '../../games/index.js';
import type { SavePlace } from '../saves/games.js';
import { warn } from '../terminal/screen.js';
import { addRuleFlags, type RuleFlags } from './rules.js';

/** Each table option is one more field, under its own name. */
export interface TableFlags extends RuleFlags {
  readonly players?: string;
  readonly bots?: readonly string[];
  readonly seed?: number;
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
    .option('--bots <names>', 'one more seat for each bot named, after the people', splitWords)
    .option(
      '--seed <number>',
      "fix the referee's dice, shuffles and bots",
      wholeFlag('--seed', 0, Number.MAX_SAFE_INTEGER),
    )
    .option('--save <file>', 'where to save the game (default: a new file in your data folder)', pathFlag('--save'))
    .option('--no-save', "don't save the game");
  for (const option of OPTIONS) {
    const [flag, values] = [flagOf(option), option.values.map(String)];
    const meanings = [option.summary, ...(option.moreSummaries ?? [])];
    const meaning = meanings.map((words) => words.charAt(0).toLowerCase() + words.slice(1)).join('; ');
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

/** The people that `--players` names. Bots may fill the other seats, so with `--bots` there may be few or none. */
export function seatsForPeople(game: Game, { bots = [] }: TableFlags): Seats {
  return bots.length > 0 ? { title: game.title, players: { min: 0, max: game.players.max } } : game;
}

/** All that a new game starts from: these people, and what the flags add. */
export async function setupOf(
  entry: GameEntry,
  rules: BaseRules,
  people: readonly string[],
  flags: TableFlags,
): Promise<Setup> {
  const { game } = entry;
  const { bots = [], seed } = flags;
  const lineup = demand(withBots(people, bots, (await entry.bots()).kinds, game), UsageProblem);
  return { rules, ...lineup, ...(seed !== undefined && { seed }), ...tableOptions(game, flags) };
}

export function tableOptions(game: Game, flags: TableFlags): Settings {
  for (const [option] of givenOptions(flags))
    if (!game.table.some(({ name }) => name === option.name))
      warn(`${game.title} has no use for ${flagOf(option)}, so it is ignored.`);
  return settingsOf(game, flags);
}
