import { strToU8 } from 'fflate';
import { appPage, type Frame, sizeInWords } from '../../../web/packing/page.js';
import { SHELF } from '../../../web/shelf-names.js';
import { hashOf } from '../../designs/folders.js';
import type { Order } from '../../print/messages.js';
import type { PrintWorker } from '../../print/print-worker.js';
import { shelfItems } from '../../shelf.js';

export interface AppFile {
  readonly file: File;
  readonly size: string;
  readonly notes: readonly string[];
}

function attribute(selector: string, name: string): string {
  return document.querySelector(selector)?.getAttribute(name) ?? '';
}

/** Only parts that the page never changes are taken, so nothing that it shows or stores can go along. */
function ownFrame(): Frame {
  const elements = (isWanted: (name: string) => boolean): string[] =>
    shelfItems()
      .filter(({ dataset }) => isWanted(dataset.shelf ?? ''))
      .map(({ outerHTML }) => outerHTML);
  return {
    policy: attribute('meta[http-equiv="Content-Security-Policy"]', 'content'),
    icon: attribute('link[rel="icon"]', 'href'),
    // A host or an extension may have added styles and scripts of its own.
    style: document.querySelector('style[data-app]')?.textContent ?? '',
    script: document.querySelector('script[data-app]')?.textContent ?? '',
    shelf: elements((name) => !name.startsWith(SHELF.designFolder) && name !== SHELF.offeredDrawings),
    offered: elements((name) => name === SHELF.offeredDrawings),
  };
}

/** This app with a design in place of any that it holds. Throws a `Problem` if that would be too large. */
export async function appFile(worker: PrintWorker, order: Order, title: string, stem: string): Promise<AppFile> {
  const { warnings, ...design } = await worker.run('pack', order);
  const label = { name: title, description: attribute('meta[name="description"]', 'content') };
  const { html, bytes, notes } = appPage(label, ownFrame(), (text) => hashOf(strToU8(text)), design);
  const file = new File([html], `${stem}.html`, { type: 'text/html' });
  return { file, size: sizeInWords(bytes), notes: [...warnings, ...notes] };
}
