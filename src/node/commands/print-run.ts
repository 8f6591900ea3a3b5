import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parsePlayers } from '../../core/players.js';
import { demand, Problem, UsageProblem } from '../../core/problem.js';
import { counted, listed } from '../../core/words.js';
import type { KitFile } from '../../print/files/kit-file.js';
import { DEFAULT_OPTIONS, type PrintOptions } from '../../print/options.js';
import { type KitPlan, planKit } from '../../print/plan.js';
import { renderKit } from '../../print/render.js';
import { tabulate } from '../../referee/columns.js';
import { ifPossible } from '../files/failures.js';
import { userTemplatePaths } from '../files/templates.js';
import { watchFiles } from '../files/watch.js';
import { replaceFiles } from '../files/write.js';
import { chooseGames, type RuleFlags } from '../flags/rules.js';
import { sheetOptions } from '../flags/sheets.js';
import type { OwnFiles } from '../print/host.js';
import { show, warn } from '../terminal/screen.js';

export interface PrintFlags extends RuleFlags, OwnFiles, Partial<Omit<PrintOptions, 'players' | 'host'>> {
  readonly out: string;
  readonly players?: string;
  readonly watch?: boolean;
}

async function planKits(
  games: readonly string[],
  flags: PrintFlags,
  uses?: (path: string) => void,
): Promise<KitPlan[]> {
  const chosen = await chooseGames(games, flags, uses);
  const options = { ...DEFAULT_OPTIONS, ...flags, ...(await sheetOptions(flags)) };
  const plans: KitPlan[] = [];
  for (const { entry, rules } of chosen) {
    const players =
      flags.players === undefined ? undefined : demand(parsePlayers(flags.players, entry.game), UsageProblem).length;
    plans.push(planKit({ game: entry.game, kit: await entry.kit(), rules }, { ...options, players }));
  }
  if (plans.some((plan) => plan.parts.length > 0)) return plans.filter((plan) => plan.parts.length > 0);
  throw new Problem(
    `${listed(plans.map((plan) => plan.game.title))} has no ${listed(flags.only ?? [])}, so there is nothing to print.`,
  );
}

/** One row for each file, and one for all the cards when each is a file of its own. */
function fileRows(folder: string, files: readonly KitFile[]): string[][] {
  const cards = files.filter((file) => file.name.startsWith('cards/'));
  return files.flatMap((file) => {
    if (!cards.includes(file)) return [[join(folder, file.name), String(file.sheets), file.howToPrint]];
    return file === cards[0]
      ? [[join(folder, 'cards', '*'), String(cards.length), `${file.howToPrint}, a file for each card`]]
      : [];
  });
}

/** Cards that have left the deck still have their files, which may be the user's only copy. */
function staleCards(folder: string, files: readonly KitFile[], format: string): string[] {
  const fresh = new Set(files.map((file) => file.name));
  if (!files.some((file) => file.name.startsWith('cards/'))) return [];
  const stale = (ifPossible(() => readdirSync(join(folder, 'cards'))) ?? []).filter(
    (name) => name.endsWith(`.${format}`) && !fresh.has(`cards/${name}`),
  );
  return stale.length === 0
    ? []
    : [
        `${join(folder, 'cards')} also holds ${counted(stale.length, 'older file')} not in this deck, such as ${stale[0]}.`,
      ];
}

async function printOnce(games: readonly string[], flags: PrintFlags, uses?: (path: string) => void): Promise<void> {
  const kits = [];
  for (const plan of await planKits(games, flags, uses))
    kits.push({ plan, folder: join(flags.out, plan.game.id), ...(await renderKit(plan)) });
  replaceFiles(
    kits.flatMap(({ folder, files }) => files.map(({ name, data }) => ({ path: join(folder, name), data }))),
  );
  const notes = kits.flatMap(({ plan, folder, files, notes }) =>
    [...notes, ...staleCards(folder, files, plan.options.format)].map((note) => `${plan.rules.title}: ${note}`),
  );
  const advice = flags.only || (flags.format ?? 'pdf') !== 'pdf' ? 'Print' : "Print each game's kit.pdf, or its parts,";
  show([...notes, `${advice} at 100% (actual size), never "fit to page".`, '']);
  show(
    tabulate(
      [['File', 'Sheets', 'How to print'], ...kits.flatMap(({ folder, files }) => fileRows(folder, files))],
      [1],
    ),
  );
}

/** Prints, and again after each change. A broken edit is reported and leaves the last good files alone. */
async function printOnChange(games: readonly string[], flags: PrintFlags): Promise<void> {
  if (flags.design === undefined && flags.templates === undefined) {
    throw new UsageProblem('--watch needs something to watch: give --design FILE or --templates DIR.');
  }
  const watcher = watchFiles();
  try {
    for (const path of flags.templates === undefined ? [] : userTemplatePaths(flags.templates)) watcher.add(path);
    for (;;) {
      const started = performance.now();
      try {
        await printOnce(games, flags, watcher.add);
        show([`Printed in ${Math.round(performance.now() - started)} ms. Watching for changes; Ctrl-C stops.`], 'dim');
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        warn(`${error.message}\nThe last good files are unchanged. Watching for changes; Ctrl-C stops.`);
      }
      await watcher.changed();
    }
  } finally {
    watcher.close();
  }
}

export function runPrint(games: readonly string[], flags: PrintFlags): Promise<void> {
  return flags.watch ? printOnChange(games, flags) : printOnce(games, flags);
}
