import { deflateSync } from 'fflate';
import { packDesign } from '../../../web/packing/design.js';
import { type DesignShelf, shelving } from '../../../web/packing/page.js';
import { SHELF } from '../../../web/shelf-names.js';
import type { Order, PageCalls } from '../messages.js';
import { openOrder } from './design.js';
import type { Shelf } from './host.js';

/** What `app --design` would pack of a design. */
export async function packOrder(
  shelf: Shelf,
  order: Order,
  readPicture: PageCalls['readPicture'],
): Promise<DesignShelf & { readonly warnings: readonly string[] }> {
  const warnings: string[] = [];
  const warn = (warning: string): void => void warnings.push(warning);
  const { entry, settings, host } = openOrder(shelf, order, warn, readPicture);
  const ours = SHELF.template('');
  const templates = [...shelf.keys()].filter((name) => name.startsWith(ours)).map((name) => name.slice(ours.length));
  const { design, pictures = {}, print = [] } = order;
  const packer = { settings, host, templates, shelved: shelving(deflateSync), warn };
  return { ...(await packDesign({ game: entry.game, design, pictures, print }, packer)), warnings };
}
