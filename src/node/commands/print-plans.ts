import { pictureFiles } from '../../core/pictures.js';
import { parsePlayers } from '../../core/players.js';
import { demand, Problem, UsageProblem } from '../../core/problem.js';
import { listed } from '../../core/words.js';
import { type KitPlan, planKit } from '../../print/plan.js';
import { mergeSettings, optionsFrom, type PrintSettings, readSettings } from '../../print/settings.js';
import { DISK } from '../files/read.js';
import { userTemplatePaths } from '../files/templates.js';
import { chooseGames, type RuleFlags } from '../flags/rules.js';
import { sheetOptions } from '../flags/sheets.js';
import { warn } from '../terminal/screen.js';

export interface PrintFlags extends RuleFlags, PrintSettings {}

export interface PrintJob {
  /** The flags, over the design's `print` block. */
  readonly settings: PrintSettings;
  readonly plans: readonly KitPlan[];
}

/** `uses` hears of each file that the kits depend on. */
export async function planKits(
  games: readonly string[],
  flags: PrintFlags,
  uses: (path: string) => void,
): Promise<PrintJob> {
  const chosen = await chooseGames(games, flags, uses);
  const file = chosen[0]?.file;
  const beside = (written: string): string => DISK.beside(flags.design ?? '', written);
  const settings = mergeSettings(readSettings(file?.print ?? [], beside, warn), flags);
  for (const path of settings.templates === undefined ? [] : userTemplatePaths(settings.templates)) uses(path);
  for (const path of pictureFiles(file?.pictures ?? {})) uses(path);
  const { host } = await sheetOptions({ templates: settings.templates, font: settings.font });
  const plans: KitPlan[] = [];
  for (const { entry, rules } of chosen) {
    const { game } = entry;
    const fault = flags.players === undefined ? Problem : UsageProblem;
    const players =
      settings.players === undefined ? undefined : demand(parsePlayers(settings.players, game), fault).length;
    const order = { game, kit: await entry.kit(), rules, pictures: file?.pictures };
    plans.push(planKit(order, { ...optionsFrom(settings), host, players }));
  }
  const wanted = plans.filter((plan) => plan.parts.length > 0);
  if (wanted.length > 0) return { settings, plans: wanted };
  const parts = settings.only?.map((part) => (part === 'box' ? 'cards to box' : part)) ?? ['cards'];
  throw new Problem(
    `${listed(plans.map((plan) => plan.game.title))} has no ${listed(parts)}, so there is nothing to print.`,
  );
}
