import { ICON_PREFIX, type PictureRef } from '../core/design/pictures.js';
import { hasControls, quoted } from '../core/words/text.js';
import type { Warn } from './host.js';

const LONGEST_NAME = 1000;

/** Reads `icon:NAME` or a path. Older decks have all sorts in a column called image, so a bad one only earns a warning. */
export function pictureRef(
  written: string,
  where: string,
  beside: (path: string) => string,
  warn: Warn,
): PictureRef | undefined {
  // Windows copies a path with quotation marks round it.
  const name = written.trim().replace(/^"(.*)"$/, '$1');
  if (name === '') return undefined;
  const isAddress = /^(\w{2,}:\/\/|data:|[\\/]{2})/i.test(name);
  if (isAddress || name.length > LONGEST_NAME || hasControls(name)) {
    const why = isAddress ? 'is an address. Save the picture beside this file, and name that' : 'is no file name';
    warn(`${where}: the picture is left out. ${quoted(name)} ${why}.`);
    return undefined;
  }
  const [, icon] = /^icon ?:(.*)/i.exec(name) ?? [];
  return { source: icon === undefined ? beside(name.replaceAll('\\', '/')) : ICON_PREFIX + icon.trim(), where };
}
