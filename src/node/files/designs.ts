import { existsSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { ICON_PREFIX, type PictureRef } from '../../core/design/pictures.js';
import type { CheckedDesign } from '../../core/design/rules.js';
import type { Game } from '../../core/game.js';
import { Problem } from '../../core/problem.js';
import { IMAGE_NAMES } from '../../formats/design/printing.js';
import type { DesignFile } from '../../formats/design-file.js';
import { formatDeck, formatDesign } from '../../formats/design-writer.js';
import { STARTER_NAMES } from '../../formats/starter.js';
import { isPathSetting } from '../../print/settings.js';
import { DISK } from './disk.js';
import { ifPossible } from './failures.js';
import { checkOutputs, type Permit, writeOutputs } from './outputs.js';
import { realPath } from './read.js';
import { numbered, prepareFolder } from './write.js';

/** Refuses at once what `writeDesign` would refuse after a long search. */
export function checkDesignFolder(folder: string, permit: Permit): void {
  checkOutputs([{ folder, files: [{ path: STARTER_NAMES.design, data: '' }] }], permit);
  if (ifPossible(() => statSync(folder))?.isDirectory() === false)
    throw new Problem(`${folder} is a file, and --out takes a folder. Choose another name.`);
}

/** The design that a new one was made from, whose pictures and print settings it keeps. */
export interface Source {
  readonly path: string;
  readonly file: DesignFile;
}

/** Writes a design into a folder, with a copy of its deck, and gives the paths of both. The deck takes a free name. */
export function writeDesign(
  folder: string,
  game: Game,
  design: CheckedDesign,
  source: Source | undefined,
  comment: readonly string[],
  permit: Permit,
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

  let number = 1;
  while (existsSync(join(folder, numbered('deck', number, '.csv')))) number++;
  const deck = design.deck && {
    path: numbered('deck', number, '.csv'),
    data: formatDeck(design.deck, pictures.cards?.map(picture), pictures.backs?.map(picture)),
  };
  const belongings = { deck: deck?.path, images: Object.fromEntries(images), print: Object.fromEntries(settings) };
  const files = [
    { path: STARTER_NAMES.design, data: formatDesign(game, design, belongings, comment) },
    ...(deck ? [deck] : []),
  ];
  writeOutputs([{ folder, files }], permit);
  return files.map(({ path }) => join(folder, path));
}
