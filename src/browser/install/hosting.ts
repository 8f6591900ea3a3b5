import { HOSTED } from '../../web/shelf-names.js';
import { Watched } from '../watched.js';

const LOOK_EVERY_MS = 3_600_000;

/** `offline` once the app is kept on this device, and `outdated` once a newer one is. */
export const hosting = new Watched<'none' | 'offline' | 'outdated'>('none');
/** Chromium's install prompt, while the browser offers one. */
export const installer = new Watched<(Event & { prompt(): Promise<unknown> }) | undefined>(undefined);

/** What tells this page from any other build of the app. */
export function buildId(): string {
  return document.querySelector<HTMLMetaElement>(`meta[name="${HOSTED.version}"]`)?.content ?? '';
}

function link(rel: string, href: string): void {
  document.head.append(Object.assign(document.createElement('link'), { rel, href }));
}

async function keepOffline({ serviceWorker }: Navigator): Promise<void> {
  const isFirstVisit = serviceWorker.controller === null;
  serviceWorker.onmessage = ({ data }) => hosting.set(data === buildId() ? 'offline' : 'outdated');
  await serviceWorker.register(HOSTED.worker);
  const registration = await serviceWorker.ready;
  hosting.set('offline');
  let lookedAt = Date.now();
  const look = (): void => {
    lookedAt = Date.now();
    registration.active?.postMessage('look');
  };
  serviceWorker.addEventListener('controllerchange', look);
  document.addEventListener('visibilitychange', () => Date.now() - lookedAt > LOOK_EVERY_MS && look());
  if (!isFirstVisit) look();
}

/** Sets up the manifest and the service worker, unless the page was opened from a disk or renamed. */
export function settleIn(): void {
  const file = location.pathname.split('/').at(-1);
  if (!location.protocol.startsWith('http') || (file !== '' && file !== HOSTED.page)) return;
  link('manifest', HOSTED.manifest);
  link('apple-touch-icon', HOSTED.icon(HOSTED.iconSizes[0]));
  addEventListener('beforeinstallprompt', (event) => {
    // Otherwise Chromium shows its own install bar, which may cover a game.
    event.preventDefault();
    installer.set(event as typeof installer.value);
  });
  // Without HTTPS, or with storage forbidden, the app works as any page does.
  keepOffline(navigator).catch(() => undefined);
}
