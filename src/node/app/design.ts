import { existsSync } from 'node:fs';
import { basename, dirname, isAbsolute, posix, relative, resolve } from 'node:path';
import { ICON_PREFIX, type PictureRef } from '../../core/design/pictures.js';
import { Problem } from '../../core/problem.js';
import { readDesign } from '../../formats/design-file.js';
import type { FileHost } from '../../formats/host.js';
import { findGame } from '../../games/index.js';
import type { PrintHost } from '../../print/host.js';
import { findIcon } from '../../print/pictures/pictures.js';
import { readSettings } from '../../print/settings.js';
import { type PackedDesign, SHELF } from '../../web/shelf-names.js';
import { DISK, readText } from '../files/read.js';
import { checkTemplateFolder, userTemplatePaths } from '../files/templates.js';
import { nodeHost } from '../print/host.js';
import { warn } from '../terminal/screen.js';
import { shelved } from './shelf.js';

/** A file that the design names, which the app can do without. */
export interface Extra {
  readonly ref: PictureRef;
  readonly element: string;
}

export interface DesignShelf {
  readonly elements: readonly string[];
  readonly extras: readonly Extra[];
}

/** Names each file by its path from the design's folder, so that the page says nothing of this computer. */
function hostIn(folder: string): FileHost {
  return {
    readBytes: (path, what, limit) => DISK.readBytes(resolve(folder, path), what, limit),
    beside: (path, written) =>
      isAbsolute(written) ? relative(folder, written).replaceAll('\\', '/') : posix.join(posix.dirname(path), written),
  };
}

function ifUsable<Value>({ where }: PictureRef, read: () => Value): Value[] {
  try {
    return [read()];
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    warn(`${where}: the picture is left out. ${error.message}`);
    return [];
  }
}

function templatesIn(folder: string, templates: string): string[] {
  const root = resolve(folder, templates);
  checkTemplateFolder(root, warn);
  return userTemplatePaths(root)
    .filter((path) => existsSync(path))
    .map((path) => {
      const name = posix.join(templates, relative(root, path).replaceAll('\\', '/'));
      return shelved(SHELF.picture(name), readText(path, 'template'));
    });
}

/** A design that has been checked, with its deck, drawings, pictures, templates and font. */
export function designShelf(path: string): DesignShelf {
  const folder = dirname(path);
  const files = hostIn(folder);
  const { game, locate, ...read } = readDesign(basename(path), { host: files, findGame, warn: () => {} });
  const { templates, font } = readSettings(read.print, (written) => files.beside('', written), warn);
  const printer: PrintHost = nodeHost({ font: font && DISK.beside(path, font) });
  const { cards = [], back, cover } = read.pictures;
  const refs = [...new Map([back, cover, ...cards].flatMap((ref) => (ref ? [[ref.source, ref]] : []))).values()];
  const isIcon = ({ source }: PictureRef): boolean => source.startsWith(ICON_PREFIX);
  const drawings = refs.filter(isIcon).flatMap((ref) => ifUsable(ref, () => findIcon(printer, ref.source)));
  const packed: PackedDesign = { ...read, game: game.id };
  const userFont = printer.userFont();
  return {
    elements: [
      shelved(SHELF.design, JSON.stringify(packed)),
      shelved(SHELF.designDrawings, JSON.stringify(Object.fromEntries(drawings))),
      ...(templates === undefined ? [] : templatesIn(folder, templates)),
      ...(font && userFont ? [shelved(SHELF.picture(font), userFont.bytes)] : []),
    ],
    extras: refs
      .filter((ref) => !isIcon(ref))
      .flatMap((ref) =>
        ifUsable(ref, () => ({
          ref,
          element: shelved(SHELF.picture(ref.source), printer.picture(DISK.beside(path, ref.source))),
        })),
      ),
  };
}
