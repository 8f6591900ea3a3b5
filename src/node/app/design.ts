import { readDesign } from '../../formats/design-file.js';
import { findGame } from '../../games/index.js';
import { readSettings } from '../../print/settings.js';
import { packDesign } from '../../web/packing/design.js';
import type { DesignShelf } from '../../web/packing/page.js';
import { DISK, designAt } from '../files/disk.js';
import { checkTemplateFolder, knownNames } from '../files/templates.js';
import { nodeHost } from '../print/host.js';
import { warn } from '../terminal/screen.js';
import { shelved } from './shelf.js';

/** The design has been checked, and its warnings shown. */
export async function designShelf(path: string): Promise<DesignShelf> {
  const file = await readDesign(designAt(path), { host: DISK, findGame, warn: () => {} });
  const settings = readSettings(file.print, (written) => DISK.beside(path, written));
  if (settings.templates !== undefined) checkTemplateFolder(settings.templates, warn);
  return packDesign(file, { settings, host: nodeHost(settings), templates: knownNames(), shelved, warn });
}
