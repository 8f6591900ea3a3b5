import { ICON_PREFIX, type Pictures, pictureFiles } from '../../../core/design/pictures.js';
import { type BaseRules, demandRules, resolveRules } from '../../../core/design/rules.js';
import { LIMITS } from '../../../core/limits.js';
import { demand, Problem } from '../../../core/problem.js';
import { readDesign } from '../../../formats/design-file.js';
import type { Warn } from '../../../formats/host.js';
import { findEntry, findGame, type GameEntry } from '../../../games/index.js';
import type { PrintHost } from '../../../print/host.js';
import { type PrintSettings, readSettings } from '../../../print/settings.js';
import type { PackedDesign } from '../../../web/shelf-names.js';
import type { ChosenDesign, Order, PageCalls } from '../messages.js';
import { beside, chosenFiles, Unread } from './files.js';
import { packedFiles, type Shelf, workerHost } from './host.js';

export interface Checked {
  /** The chosen files to read before asking again. */
  readonly wanted: readonly string[];
  readonly file?: PackedDesign;
  /** Why there is no `file`. */
  readonly mistake?: string;
  /** The id of the game that it names, which is often known in spite of a mistake. */
  readonly game?: string;
  readonly warnings: readonly string[];
}

/** The files that printing will ask for and that are not read yet. What is wrong with any is for printing to say. */
function wantedToPrint({ path, files }: ChosenDesign, { pictures, print }: PackedDesign): string[] {
  const host = chosenFiles(files);
  const settings = (): PrintSettings => readSettings(print, (written) => beside(path, written));
  const templates = [...files.keys()].filter((name) => name.endsWith('.hbs'));
  const reads = [
    ...pictureFiles(pictures).map((name) => () => host.readBytes(name, 'picture', LIMITS.imageBytes)),
    ...templates.map((name) => () => host.readBytes(name, 'template', LIMITS.designBytes)),
    () => host.readBytes(settings().font ?? path, 'font', LIMITS.fontBytes),
  ];
  return reads.flatMap((read) => {
    try {
      read();
    } catch (error) {
      if (error instanceof Unread) return [error.file];
    }
    return [];
  });
}

/** A warning for each picture that the design names and that is not among its files. */
function missingPictures({ files }: ChosenDesign, { cards = [], backs = [], back, cover }: Pictures): string[] {
  const host = chosenFiles(files);
  const refs = [...cards, ...backs, back, cover].flatMap((ref) =>
    ref?.source.startsWith(ICON_PREFIX) ? [] : (ref ?? []),
  );
  return [...new Map(refs.map(({ source, where }) => [source, where]))].flatMap(([source, where]) => {
    try {
      host.readBytes(source, 'picture', LIMITS.imageBytes);
    } catch (error) {
      if (error instanceof Problem) return [`${where}: ${error.message}`];
    }
    return [];
  });
}

/** Reads a design as the command does. */
export async function checkDesign(chosen: ChosenDesign): Promise<Checked> {
  const warnings: string[] = [];
  let named: string | undefined;
  try {
    const { game, locate, ...read } = await readDesign(chosen.path, {
      host: chosenFiles(chosen.files),
      findGame(name) {
        const found = findGame(name);
        if (found.ok) named = found.value.id;
        return found;
      },
      warn: (warning) => warnings.push(warning),
    });
    const rules = resolveRules(game, read.design);
    if (!rules.ok) throw new Problem(locate(rules.error));
    const file = { ...read, game: game.id };
    warnings.push(...missingPictures(chosen, file.pictures));
    return { wanted: [...new Set(wantedToPrint(chosen, file))], file, game: named, warnings };
  } catch (error) {
    if (error instanceof Unread) return { wanted: [error.file], warnings };
    if (error instanceof Problem) return { wanted: [], mistake: error.message, game: named, warnings };
    throw error;
  }
}

export interface Opened {
  readonly entry: GameEntry;
  readonly rules: BaseRules;
  /** The design's `print` block. */
  readonly settings: PrintSettings;
  readonly host: PrintHost;
}

export function openOrder(
  shelf: Shelf,
  { game, design, print = [], chosen }: Order,
  warn: Warn,
  readPicture?: PageCalls['readPicture'],
): Opened {
  const entry = demand(findEntry(game));
  const settings = readSettings(print, (written) => beside(chosen?.path ?? '', written));
  const files = chosen ? chosenFiles(chosen.files) : packedFiles(shelf);
  const host = workerHost(shelf, {
    files,
    templates: settings.templates,
    font: settings.font,
    warn,
    readPicture: chosen && readPicture,
  });
  return { entry, rules: demandRules(entry.game, design), settings, host };
}
