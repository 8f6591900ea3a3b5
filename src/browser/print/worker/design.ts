import { demand, Problem } from '../../../core/problem.js';
import { type BaseRules, demandRules, resolveRules } from '../../../core/rules.js';
import { readDesign } from '../../../formats/design-file.js';
import type { Warn } from '../../../formats/host.js';
import { findEntry, findGame, type GameEntry } from '../../../games/index.js';
import type { PrintHost } from '../../../print/host.js';
import { type PrintSettings, readSettings } from '../../../print/settings.js';
import type { PackedDesign } from '../../../web/shelf-names.js';
import type { ChosenFiles, Order } from '../messages.js';
import { beside, chosenFiles } from './files.js';
import { packedFiles, pressHost, type Shelf } from './host.js';

/** Reads a design as the command does. */
export function checkDesign(path: string, chosen: ChosenFiles): { file: PackedDesign; warnings: string[] } {
  const warnings: string[] = [];
  const warn: Warn = (warning) => warnings.push(warning);
  const { game, locate, ...file } = readDesign(path, { host: chosenFiles(chosen), findGame, warn });
  const rules = resolveRules(game, file.design);
  if (!rules.ok) throw new Problem(locate(rules.error));
  return { file: { ...file, game: game.id }, warnings };
}

export interface Opened {
  readonly entry: GameEntry;
  readonly rules: BaseRules;
  /** The design's `print` block. */
  readonly settings: PrintSettings;
  readonly host: PrintHost;
}

export function openOrder(shelf: Shelf, { game, design, print = [], chosen }: Order, warn: Warn): Opened {
  const entry = demand(findEntry(game));
  const settings = readSettings(print, (written) => beside(chosen?.path ?? '', written), warn);
  const files = chosen ? chosenFiles(chosen.files) : packedFiles(shelf);
  const host = pressHost(shelf, { files, templates: settings.templates, font: settings.font, warn });
  return { entry, rules: demandRules(entry.game, design), settings, host };
}
