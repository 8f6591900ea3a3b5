import { pictureFiles } from '../../../core/design/pictures.js';
import { at } from '../../../core/lists.js';
import { parsePlayers } from '../../../core/players/names.js';
import { demand, Problem, UsageProblem } from '../../../core/problem.js';
import type { PrintHost } from '../../../print/host.js';
import type { PrintOptions } from '../../../print/options.js';
import { type KitPlan, type Order, partsOf, planKit, withParts } from '../../../print/plan.js';
import { mergeSettings, optionsFrom, type PrintSettings, readSettings } from '../../../print/settings.js';
import { DISK } from '../../files/disk.js';
import { type Chosen, chooseGames, type RuleFlags } from '../../flags/rules.js';
import { sheetInputs, sheetOptions } from '../../flags/sheets.js';

export interface PrintFlags extends RuleFlags, PrintSettings {
  readonly force?: boolean;
}

export interface PrintJob {
  readonly flags: PrintFlags;
  /** The design's `print` block. */
  readonly own: PrintSettings;
  /** The flags, over the design's `print` block. */
  readonly settings: PrintSettings;
  readonly plans: readonly KitPlan[];
  /** The pictures, the templates and the font. */
  readonly artwork: readonly string[];
  /** Those, with the design file and its deck. */
  readonly inputs: readonly string[];
}

/** The `print` block of the design file at `path`. */
export function ownSettings({ file }: Chosen, path = ''): PrintSettings {
  return readSettings(file?.print ?? [], (written) => DISK.beside(path, written));
}

export async function orderOf(
  { entry, rules, file }: Chosen,
  settings: PrintSettings,
  flags: PrintFlags,
  lent?: PrintHost,
): Promise<[Order, PrintOptions]> {
  const { game } = entry;
  const host = lent ?? (await hostFor(settings));
  const fault = flags.players === undefined ? Problem : UsageProblem;
  const players =
    settings.players === undefined ? undefined : demand(parsePlayers(settings.players, game), fault).length;
  return [
    { game, kit: await entry.kit(), rules, pictures: file?.pictures, stopwatch: await entry.stopwatch() },
    { ...optionsFrom(settings), host, players },
  ];
}

async function hostFor({ templates, font }: PrintSettings): Promise<PrintHost> {
  return (await sheetOptions({ templates, font })).host;
}

/** `uses` hears of each file that the kits depend on, and `beforeLast` of how many there are, unless they will be watched. */
export async function planKits(
  games: readonly string[],
  flags: PrintFlags,
  uses: (path: string) => void,
  beforeLast?: (count: number) => void,
): Promise<PrintJob> {
  const chosen = await chooseGames(games, flags, uses);
  const first = at(chosen, 0);
  const own = ownSettings(first, flags.design);
  const settings = mergeSettings(own, flags);
  const sheetFiles = await sheetInputs(settings);
  for (const path of sheetFiles) uses(path);
  const host = await hostFor(settings);
  const orders = await Promise.all(chosen.map((one) => orderOf(one, settings, flags, host)));
  if (!settings.watch) beforeLast?.(orders.filter(([{ kit }, options]) => partsOf(kit, options).length > 0).length);
  const plans: KitPlan[] = [];
  for (const order of orders) plans.push(await planKit(...order));
  return {
    flags,
    own,
    settings,
    plans: withParts(plans, settings.only),
    artwork: [...pictureFiles(first.file?.pictures ?? {}), ...sheetFiles],
    inputs: [...first.inputs, ...sheetFiles],
  };
}
