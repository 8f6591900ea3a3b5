import { ICON_PREFIX, type Pictures, pictureFiles } from '../../../core/design/pictures.js';
import { type BaseRules, demandRules, resolveRules } from '../../../core/design/rules.js';
import { demand, Problem } from '../../../core/problem.js';
import { fold } from '../../../core/words/text.js';
import { readDesign } from '../../../formats/design-file.js';
import type { Warn } from '../../../formats/host.js';
import { findEntry, findGame, type GameEntry } from '../../../games/index.js';
import type { PrintHost } from '../../../print/host.js';
import { type PrintSettings, readSettings } from '../../../print/settings.js';
import type { PackedDesign } from '../../../web/shelf-names.js';
import type { ChosenDesign, Order, PageCalls } from '../messages.js';
import { beside, chosenFiles } from './files.js';
import { type Shelf, workerHost } from './host.js';

export interface Checked {
  /** The paths of the files that it names, as far as it could be read. */
  readonly uses: readonly string[];
  readonly file?: PackedDesign;
  /** Why there is no `file`. */
  readonly mistake?: string;
  /** The id of the game that it names, which is often known in spite of a mistake. */
  readonly game?: string;
  readonly warnings: readonly string[];
}

/** A mistake in the `print` block is for printing to say. */
function fontOf(path: string, { print }: PackedDesign): string[] {
  return print.filter(({ name }) => fold(name) === 'font').map(({ text }) => beside(path, text.replaceAll('\\', '/')));
}

/** A warning for each picture that the design names and that is not among its files. */
function missingPictures({ files }: ChosenDesign, { cards = [], backs = [], back, cover }: Pictures): string[] {
  const host = chosenFiles(files);
  const refs = [...cards, ...backs, back, cover].flatMap((ref) =>
    ref?.source.startsWith(ICON_PREFIX) ? [] : (ref ?? []),
  );
  return [...new Map(refs.map(({ source, where }) => [source, where]))].flatMap(([source, where]) => {
    const why = host.lacks(source);
    return why === undefined ? [] : [`${where}: the picture ${source} will be left out: ${why}.`];
  });
}

/** Reads a design as the command does. */
export async function checkDesign(chosen: ChosenDesign): Promise<Checked> {
  const warnings: string[] = [];
  const uses = new Set<string>();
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
      uses: (path) => uses.add(path),
    });
    const rules = resolveRules(game, read.design);
    if (!rules.ok) throw new Problem(locate(rules.error));
    const file = { ...read, game: game.id };
    warnings.unshift(...missingPictures(chosen, file.pictures));
    for (const path of [...pictureFiles(file.pictures), ...fontOf(chosen.path, file)]) uses.add(path);
    return { uses: [...uses], file, game: named, warnings };
  } catch (error) {
    if (error instanceof Problem) return { uses: [...uses], mistake: error.message, game: named, warnings };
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
  const files = chosenFiles(chosen?.files ?? new Map());
  const host = workerHost(shelf, {
    files,
    templates: settings.templates,
    font: settings.font,
    warn,
    readPicture,
  });
  return { entry, rules: demandRules(entry.game, design), settings, host };
}
