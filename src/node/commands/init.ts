import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { pathFlag } from '../../core/words/typed-values.js';
import type { OutputFile } from '../files/write.js';
import { addEditionFlag, type Chosen, chooseGame, type RuleFlags } from '../flags/rules.js';
import { FORCE, repeated } from '../flags/values.js';
import { examples, rulesHelp } from '../terminal/help.js';
import { show, showCommand } from '../terminal/screen.js';
import { shellPath } from '../terminal/shell.js';

interface InitFlags extends RuleFlags {
  readonly out: string;
  readonly templates?: boolean;
  readonly force?: boolean;
}

async function designFiles({ entry, rules, design }: Chosen): Promise<OutputFile[]> {
  const { designSchema, STARTER_NAMES, starterDesign } = await import('../../formats/starter.js');
  const { formatDeck } = await import('../../formats/design-writer.js');
  const { game, alias } = entry;
  return [
    { path: STARTER_NAMES.design, data: starterDesign(game, rules, Object.keys(design.rules ?? {})) },
    ...(rules.deck ? [{ path: STARTER_NAMES.deck, data: formatDeck(rules.deck) }] : []),
    { path: STARTER_NAMES.schema, data: `${JSON.stringify(designSchema(game, [game.id, alias]), null, 2)}\n` },
  ];
}

async function init(name: string, flags: InitFlags): Promise<void> {
  const chosen = await chooseGame(name, flags);
  const [{ writeOutputs }, { templateCopies }, { STARTER_NAMES }] = await Promise.all([
    import('../files/outputs.js'),
    import('../files/templates.js'),
    import('../../formats/starter.js'),
  ]);
  const files = flags.templates
    ? templateCopies(chosen.entry.game.id, (await chosen.entry.kit()).templates)
    : await designFiles(chosen);
  writeOutputs([{ folder: flags.out, files }], { force: flags.force });
  const design = join(flags.out, STARTER_NAMES.design);
  const next = [
    existsSync(design) ? `--design ${shellPath(design)}` : name,
    ...(flags.templates ? [`--templates ${shellPath(join(flags.out, 'templates'))}`] : []),
  ];
  show(files.map((file) => `Wrote ${join(flags.out, file.path)}`));
  showCommand('Edit, then run', `print ${next.join(' ')}`);
}

export function addInit(program: Command): void {
  addEditionFlag(program.command('init <game>'))
    .description('write a commented design file to start from, with its deck')
    .option('--out <folder>', 'where to write', pathFlag('--out'), '.')
    .option('--rule <name=value>', 'start with this rule changed; may be repeated', repeated)
    .option('--templates', "write copies of the game's templates instead, to reword or translate")
    .option(...FORCE)
    .addHelpText('after', rulesHelp)
    .addHelpText('after', examples('init gtk --out my-game', 'init ub --rule spaces=24', 'init gtk --templates'))
    .action(init);
}
