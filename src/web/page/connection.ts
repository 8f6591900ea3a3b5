import { HEARTBEAT_MS, type Outcome, type Snapshot } from '../protocol.js';

export type Link = 'connecting' | 'live' | 'lost' | 'shut-out';

const RETRY_MS = 700;
const REQUEST_TIMEOUT_MS = 4000;
/** A command is sent again, with the same id, until it is answered or this has passed. */
const PATIENCE_MS = 12_000;

const headers = { Authorization: `Bearer ${new URLSearchParams(location.search).get('token')}` };

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export async function get(path: string): Promise<Response> {
  const response = await fetch(`/api/${path}`, { headers });
  if (!response.ok) throw new Error(`The referee answered ${response.status}.`);
  return response;
}

/** `crypto.randomUUID` needs HTTPS, which a table's own network doesn't have. */
function newId(): string {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((word) => word.toString(36)).join('');
}

/** Sends a change. Repeating it is safe, because the server applies each id once. */
export async function post(path: string, fields: object): Promise<Outcome> {
  const body = JSON.stringify({ id: newId(), ...fields });
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await pause(RETRY_MS)) {
    try {
      const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
      const response = await fetch(`/api/${path}`, {
        method: 'POST',
        headers: { ...headers, 'Content-Type': 'application/json' },
        body,
        signal,
      });
      return (await response.json()) as Outcome;
    } catch {
      // No answer came, so try again.
    }
  }
  return { ok: false, say: 'The referee did not answer. Once it is back, check whether that counted.' };
}

/** EventSource can't send the token in a header, so the stream is read by hand. */
async function readStream(
  body: ReadableStream<Uint8Array>,
  alive: () => void,
  receive: (snapshot: Snapshot) => void,
): Promise<void> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let pending = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    alive();
    const events = (pending + decoder.decode(chunk.value, { stream: true })).split('\n\n');
    pending = events.pop() ?? '';
    const latest = events.findLast((event) => event.startsWith('data: '));
    if (latest) receive(JSON.parse(latest.slice('data: '.length)) as Snapshot);
  }
}

/** Follows the table for as long as the page is open, reconnecting after sleep, a lost network or a restart. */
export async function follow(receive: (snapshot: Snapshot) => void, report: (link: Link) => void): Promise<never> {
  let attempt = new AbortController();
  const restart = (): void => attempt.abort();
  addEventListener('online', restart);
  addEventListener('offline', restart);
  // A phone that slept may hold a dead connection without knowing it.
  document.addEventListener('visibilitychange', () => document.hidden || restart());
  for (;;) {
    attempt = new AbortController();
    let watchdog = setTimeout(restart, REQUEST_TIMEOUT_MS);
    let link: Link = 'lost';
    try {
      const response = await fetch('/api/events', { headers, signal: attempt.signal });
      if (response.status === 401) link = 'shut-out';
      const alive = (): void => {
        clearTimeout(watchdog);
        watchdog = setTimeout(restart, 2.5 * HEARTBEAT_MS);
        report('live');
      };
      if (response.ok && response.body) await readStream(response.body, alive, receive);
    } catch {
      // Whatever the cause, the link is lost.
    }
    clearTimeout(watchdog);
    report(link);
    await pause(RETRY_MS);
  }
}

/** Browsers allow this only on HTTPS or localhost, and drop it whenever the page is hidden. */
export function keepAwake(): void {
  const request = (): void => {
    if (!document.hidden && 'wakeLock' in navigator) navigator.wakeLock.request('screen').catch(() => undefined);
  };
  document.addEventListener('visibilitychange', request);
  request();
}
