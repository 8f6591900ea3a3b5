import { keep, kept } from '../web/page/kept.js';
import { startPage } from '../web/page/page.js';
import { SHELF } from '../web/shelf-names.js';
import { offerDesign, packedDesign } from './design.js';
import { openDesigns } from './designs/store.js';
import { SaveTools, TableTools, Unsaved } from './games/tools.js';
import type { AppHost } from './games/use-games.js';
import { Home } from './home/home.js';
import { settleIn } from './install/hosting.js';
import { openRoom } from './room.js';
import { SCREENS } from './screens.js';
import { shelfUrl } from './shelf.js';

/** A link that is new to this tab leads to the first screen. After a reload the tab's game stays on the table. */
async function readAddress({ stored }: AppHost): Promise<string> {
  const { hash } = location;
  const isNew = kept('link') !== hash;
  keep('link', hash);
  if (hash === '') return '';
  const { isOffered, remarks } = (await import('./link.js')).followLink(hash);
  if (isOffered && isNew) {
    keep('new-game', undefined);
    await stored.turnTo();
  }
  return isNew || !isOffered ? remarks.join(' ') : '';
}

async function start(): Promise<void> {
  settleIn();
  offerDesign(packedDesign());
  const [room] = await Promise.all([openRoom(), openDesigns()]);
  const host: AppHost = {
    ...room,
    fontUrl: (name) => shelfUrl(SHELF.pageFont(name), 'font/woff2'),
    screens: SCREENS,
    Home,
    Banner: Unsaved,
    TableTools,
    SaveTools,
  };
  const remarks = await readAddress(host);
  document.querySelector('.asleep')?.remove();
  const client = startPage(host);
  client.tell(remarks);
  addEventListener('hashchange', async () => client.tell(await readAddress(host)));
}

void start();
