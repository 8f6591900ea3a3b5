import type { Command } from 'commander';
import type { Setup } from '../../core/game.js';
import { parsePlayers } from '../../core/players.js';
import { demand, UsageProblem } from '../../core/problem.js';
import { type Chosen, chooseGame } from '../flags/rules.js';
import { addTableFlags, type TableFlags, tableOptions } from '../flags/table.js';
import { examples } from '../terminal/help.js';
import type { Keyboard } from '../terminal/keyboard.js';

interface RefereeFlags extends TableFlags {
  readonly json?: boolean;
  readonly board: boolean;
}

/** Asks for the players, and offers the game's house rule unless that was already decided. */
async function guidedStart(keyboard: Keyboard | undefined, chosen: Chosen, board: boolean): Promise<Setup | undefined> {
  if (keyboard === undefined) throw new UsageProblem('Say who is playing: --players 4, or --players Ada,Ben.');
  const { askPlayers, askYes } = await import('../terminal/keyboard.js');
  const players = await askPlayers(keyboard, chosen.entry.game);
  if (players === undefined) return undefined;
  const houseRule = (await chosen.entry.notation()).houseRule?.(chosen.rules);
  if (houseRule === undefined || !board || chosen.design.rules?.[houseRule.name])
    return { players, rules: chosen.rules };
  const yes = await askYes(keyboard, houseRule.question);
  if (yes === undefined) return undefined;
  return { players, rules: yes ? chosen.vary({ [houseRule.name]: houseRule.value }) : chosen.rules };
}

async function referee(name: string | undefined, flags: RefereeFlags): Promise<void> {
  const chosen = await chooseGame(name, flags);
  const { game } = chosen.entry;
  const { json = false } = flags;
  const players = flags.players === undefined ? undefined : demand(parsePlayers(flags.players, game), UsageProblem);
  const [{ findKeyboard, sit }, { startGame }] = await Promise.all([
    import('../terminal/sit.js'),
    import('../files/saves.js'),
  ]);
  const keyboard = await findKeyboard(json);
  try {
    const setup = players ? { players, rules: chosen.rules } : await guidedStart(keyboard, chosen, flags.board);
    if (setup)
      await sit(startGame(game, { ...setup, ...tableOptions(game, flags) }, flags.save ?? true), keyboard, json);
  } finally {
    keyboard?.close();
  }
}

export function addReferee(program: Command): void {
  addTableFlags(program.command('referee [game]').description('referee a new game in the terminal'))
    .option('--json', 'answer each line with one line of JSON')
    .addHelpText(
      'after',
      examples('referee gtk', 'referee gtk --players Ada,Ben --rule start=corners', 'referee ub --players 4 --no-save'),
    )
    .action(referee);
}
