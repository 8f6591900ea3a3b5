import type { Command } from 'commander';
import { findGame } from '../../games/index.js';
import { examples } from '../terminal/help.js';

async function resume(file: string | undefined, { json = false }: { readonly json?: boolean }): Promise<void> {
  const [{ findKeyboard, sit }, { latestSave, resumeGame }] = await Promise.all([
    import('../terminal/sit.js'),
    import('../saves/games.js'),
  ]);
  const playthrough = resumeGame(file ?? latestSave(), findGame);
  const keyboard = await findKeyboard(json);
  try {
    await sit(playthrough, keyboard, json);
  } finally {
    keyboard?.close();
  }
}

export function addResume(program: Command): void {
  program
    .command('resume [file]')
    .description('go on with a saved game, by default the latest')
    .option('--json', 'answer each line with one line of JSON')
    .addHelpText('after', examples('resume', 'resume friday.jsonl'))
    .action(resume);
}
