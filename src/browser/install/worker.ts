// The service worker. The page is one file that fetches nothing later, so its stored copy can be replaced at any
// moment without touching a game in progress.
import { HOSTED } from '../../web/shelf-names.js';

/** The part of a service worker's global that we use. TypeScript's types for it clash with those for pages. */
interface WorkerEvent extends MessageEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
/** Apps under other paths of this origin have caches of their own. */
const CACHE = `printplay ${scope}`;
const OTHERS = [HOSTED.manifest, ...HOSTED.iconSizes.map(HOSTED.icon)];
const VERSION = new RegExp(`<meta name="${HOSTED.version}" content="(\\w+)">`);

/** Stores the host's page and gives its version. A login page or a download that broke off never takes its place. */
async function fetchPage(): Promise<string> {
  const html = await (await fetch(HOSTED.page, { cache: 'no-cache' })).text();
  const version = VERSION.exec(html)?.[1];
  if (version === undefined || !html.slice(-10_000).includes('</html>')) throw new Error('That is not the app.');
  // A fresh response, since one that was redirected may not answer a navigation.
  const page = new Response(html, { headers: { 'Content-Type': 'text/html; charset=utf-8' } });
  await (await caches.open(CACHE)).put(HOSTED.page, page);
  return version;
}

async function install(): Promise<void> {
  const others = OTHERS.map((name) => new Request(name, { cache: 'no-cache' }));
  await Promise.all([fetchPage(), (await caches.open(CACHE)).addAll(others).catch(() => undefined)]);
  await self.skipWaiting();
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

self.addEventListener('fetch', (event) => {
  const [address = ''] = event.request.url.split(/[?#]/);
  const name = address === scope ? HOSTED.page : address.slice(scope.length);
  if (!address.startsWith(scope) || ![HOSTED.page, ...OTHERS].includes(name)) return;
  const stored = caches.match(name, { cacheName: CACHE, ignoreVary: true }).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
});

// A page asks whether the host has another version, and hears nothing if the host can't be reached.
self.addEventListener('message', (event) =>
  event.waitUntil(
    fetchPage().then(
      (version) => event.source?.postMessage(version),
      () => undefined,
    ),
  ),
);
