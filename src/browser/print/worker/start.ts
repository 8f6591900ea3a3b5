// Unpacking the print stack takes a phone a fifth of a second, so this small script does it off the page's thread.
import { strFromU8 } from 'fflate';
import { SHELF } from '../../../web/shelf-names.js';
import { unpack } from '../../packed.js';
import type { ToWorker } from '../messages.js';

self.onmessage = (event: MessageEvent<ToWorker>) => {
  const worker = 'shelf' in event.data && event.data.shelf.get(SHELF.worker('print'));
  if (!worker) throw new Error('the print code is not in this page');
  // main.ts takes over the messages, beginning with this one.
  new Function(strFromU8(unpack(worker)))();
  self.dispatchEvent(new MessageEvent('message', { data: event.data }));
};
