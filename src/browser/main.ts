import { keep, kept } from '../web/page/kept.js';
import { startPage } from '../web/page/page.js';
import { Banners } from './banners.js';
import { GameDesignChoice, useDesignsStamp } from './designs/select.js';
import { designs, openDesigns } from './designs/store.js';
import { BackToDesign, SaveTools, TableTools } from './games/tools.js';
import type { AppHost } from './games/use-games.js';
import { Home } from './home/home.js';
import { settleIn } from './install/hosting.js';
import { openRoom } from './room.js';
import { SCREENS } from './screens.js';
import { fontUrl } from './shelf.js';

/**
 * A link leads to the first screen. Once its design is stored it leaves the address, so that neither a reload nor Back
 * undoes a later choice. Where it has to stay, a reload leaves the tab's game on the table.
 */
async function readAddress({ stored }: AppHost): Promise<string> {
  const { hash } = location;
  if (hash === '') return '';
  const isNew = kept('link') !== hash;
  const { isKept, remarks } = await (await import('./designs/link.js')).followLink(hash);
  const isStored = isKept && designs().unstored.length === 0 && stored.store.failure === undefined;
  keep('link', isStored ? undefined : hash);
  if (isStored) history.replaceState(history.state, '', location.href.split('#')[0]);
  if (isKept && isNew) await stored.turnTo();
  return isNew || !isKept ? remarks.join(' ') : '';
}

async function start(): Promise<void> {
  settleIn();
  const [room] = await Promise.all([openRoom(), openDesigns()]);
  const host: AppHost = {
    ...room,
    fontUrl,
    screens: SCREENS,
    designs: { Choice: GameDesignChoice, useStamp: useDesignsStamp },
    Home,
    Banner: Banners,
    TableTools,
    SaveTools,
    AfterGame: BackToDesign,
  };
  const remarks = await readAddress(host);
  document.querySelector('.asleep')?.remove();
  const client = startPage(host);
  client.tell(remarks);
  addEventListener('hashchange', async () => client.tell(await readAddress(host)));
}

void start();
