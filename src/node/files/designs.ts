import { lstatSync, rmSync, statSync } from 'node:fs';
import { basename, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { ICON_PREFIX, type PictureRef } from '../../core/design/pictures.js';
import type { Design } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import { Problem } from '../../core/problem.js';
import { IMAGE_NAMES } from '../../formats/design/printing.js';
import type { DesignFile } from '../../formats/design-file.js';
import { formatDeck, formatDesign } from '../../formats/design-writer.js';
import { STARTER_NAMES } from '../../formats/starter.js';
import { isPathSetting } from '../../print/settings.js';
import { ifPossible } from './failures.js';
import { DISK } from './read.js';
import { realPath } from './real-path.js';
import { createFile, createNumbered, prepareFolder } from './write.js';

function taken(path: string): Problem {
  return new Problem(`${path} already exists, and is never written over. Choose another folder with --out.`);
}

/** Refuses at once what `writeDesign` would refuse after a long search. */
export function checkDesignFolder(folder: string): void {
  const path = join(folder, STARTER_NAMES.design);
  if (ifPossible(() => lstatSync(path))) throw taken(path);
  if (ifPossible(() => statSync(folder))?.isDirectory() === false)
    throw new Problem(`${folder} is a file, and --out takes a folder. Choose another name.`);
}

/** The design that a new one was made from, whose pictures and print settings it keeps. */
export interface Source {
  readonly path: string;
  readonly file: DesignFile;
}

/** Writes a design into a folder, with a copy of its deck, and gives the paths of both. Nothing is written over. */
export function writeDesign(
  folder: string,
  game: Game,
  design: Design,
  source: Source | undefined,
  comment: readonly string[],
): string[] {
  prepareFolder(folder);
  const real = (path: string): string => ifPossible(() => realPath(path)) ?? resolve(path);
  const fromFolder = (path: string): string =>
    isAbsolute(path) ? path : relative(real(folder), real(path)).replaceAll(sep, '/') || '.';
  const picture = (ref: PictureRef | undefined): string | undefined =>
    ref && (ref.source.startsWith(ICON_PREFIX) ? ref.source : fromFolder(ref.source));
  const { pictures = {}, print = [] } = source?.file ?? {};
  const settings = print.map(({ name, text }) => [
    name,
    isPathSetting(name) ? fromFolder(DISK.beside(source?.path ?? '', text.replaceAll('\\', '/'))) : text,
  ]);
  const images = IMAGE_NAMES.filter((name) => pictures[name]).map((name) => [name, picture(pictures[name])]);

  const deck =
    design.deck &&
    createNumbered(
      join(folder, 'deck'),
      '.csv',
      formatDeck(design.deck, pictures.cards?.map(picture), pictures.backs?.map(picture)),
    );
  const path = join(folder, STARTER_NAMES.design);
  const belongings = {
    deck: deck && basename(deck),
    images: Object.fromEntries(images),
    print: Object.fromEntries(settings),
  };
  try {
    if (!createFile({ path, data: formatDesign(game, design, belongings, comment) })) throw taken(path);
  } catch (error) {
    if (deck) rmSync(deck, { force: true });
    throw error;
  }
  return deck ? [path, deck] : [path];
}
