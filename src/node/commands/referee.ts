import type { Command } from 'commander';
import { type Edition, offeredEditions } from '../../core/design/editions.js';
import { editionsOf } from '../../core/design/rules.js';
import type { Setup } from '../../core/game.js';
import { parsePlayers } from '../../core/players/names.js';
import { demand, UsageProblem } from '../../core/problem.js';
import { type Chosen, chooseGame } from '../flags/rules.js';
import { addTableFlags, seatsForPeople, setupOf, type TableFlags } from '../flags/table.js';
import { examples } from '../terminal/help.js';
import type { Keyboard } from '../terminal/keyboard.js';
import { show } from '../terminal/screen.js';

interface RefereeFlags extends TableFlags {
  readonly json?: boolean;
  readonly board: boolean;
}

/** A design file or a flag has already said which game is meant. */
function editionsOnOffer({ entry, design, file }: Chosen): Edition[] {
  return file || design.edition ? [] : editionsOf(entry.game);
}

/** Asks for the players, and offers the editions and the game's house rule unless those were already decided. */
async function guidedStart(
  keyboard: Keyboard | undefined,
  chosen: Chosen,
  flags: RefereeFlags,
): Promise<Setup | undefined> {
  if (keyboard === undefined && flags.bots) return { players: [], rules: chosen.rules };
  if (keyboard === undefined) throw new UsageProblem('Say who is playing: --players 4, or --players Ada,Ben.');
  const { askPlayers, askYes } = await import('../terminal/keyboard.js');
  const answer = await askPlayers(keyboard, seatsForPeople(chosen.entry.game, flags), editionsOnOffer(chosen));
  if (answer === undefined) return undefined;
  const { players, edition } = answer;
  const rules = chosen.vary({}, edition);
  const advice = (await chosen.entry.notation()).recommend?.(rules);
  if (advice === undefined || !flags.board || chosen.design.rules?.[advice.name]) return { players, rules };
  const yes = await askYes(keyboard, advice.question);
  if (yes === undefined) return undefined;
  return { players, rules: yes ? chosen.vary({ [advice.name]: advice.value }, edition) : rules };
}

async function referee(name: string | undefined, flags: RefereeFlags): Promise<void> {
  const chosen = await chooseGame(name, flags);
  const { game } = chosen.entry;
  const { json = false } = flags;
  const players =
    flags.players === undefined
      ? undefined
      : demand(parsePlayers(flags.players, seatsForPeople(game, flags)), UsageProblem);
  const [{ findKeyboard, sit }, { startGame }] = await Promise.all([
    import('../terminal/sit.js'),
    import('../saves/games.js'),
  ]);
  const keyboard = await findKeyboard(json);
  for (const edition of keyboard && players ? offeredEditions(editionsOnOffer(chosen)).slice(1) : [])
    show([`This is the original game. For the ${edition} edition, add --edition ${edition}.`], 'dim');
  try {
    const setup = players ? { players, rules: chosen.rules } : await guidedStart(keyboard, chosen, flags);
    if (setup === undefined) return;
    const whole = await setupOf(chosen.entry, setup.rules, setup.players, flags);
    await sit(startGame(game, whole, flags.save ?? true), keyboard, json);
  } finally {
    keyboard?.close();
  }
}

export function addReferee(program: Command): void {
  addTableFlags(program.command('referee [game]').description('referee a new game in the terminal'))
    .option('--json', 'answer each line with one line of JSON')
    .addHelpText(
      'after',
      examples(
        'referee gtk',
        'referee gtk --players Ada,Ben --rule start=corners',
        'referee ub --players Ada --bots racer,racer',
      ),
    )
    .action(referee);
}
