import {
  BROWSER_HEADER,
  type Connection,
  HEARTBEAT_MS,
  type Link,
  MOST_SEAT_TOKENS,
  type Outcome,
  SEATS_HEADER,
  type Snapshot,
} from '../../protocol.js';
import { newId } from '../ids.js';
import { keep, kept } from '../kept.js';
import { pause, RETRY_MS } from '../taps/timing.js';

const REQUEST_TIMEOUT_MS = 4000;
/** A long log or a large board takes a while to make. */
const QUESTION_TIMEOUT_MS = 30_000;

type Headers = Readonly<Record<string, string>>;

/** The same for every tab, where storage is allowed. */
function browserId(): string {
  try {
    const id = localStorage.getItem('browser') ?? newId();
    localStorage.setItem('browser', id);
    return id;
  } catch {
    return newId();
  }
}

/** The latest first. A new tab has the device's, and then keeps its own, so two tabs can sit at two seats. */
function recallSeats(): string {
  try {
    return kept<string>('seats') ?? localStorage.getItem('seats') ?? '';
  } catch {
    return '';
  }
}

function keepSeats(tokens: string): void {
  keep('seats', tokens);
  try {
    localStorage.setItem('seats', tokens);
  } catch {
    // The seat then lasts until the page is closed, and can be freed and taken again.
  }
}

/** EventSource can't send the token in a header, so the stream is read by hand. */
async function readStream(body: ReadableStream<Uint8Array>, heard: (snapshot?: Snapshot) => void): Promise<void> {
  const reader = body.getReader();
  const decoder = new TextDecoder();
  let pending = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const events = (pending + decoder.decode(chunk.value, { stream: true })).split('\n\n');
    pending = events.pop() ?? '';
    const latest = events.findLast((event) => event.startsWith('data: '));
    heard(latest === undefined ? undefined : JSON.parse(latest.slice('data: '.length)));
  }
}

/** Reconnects after sleep, a lost network or a restart. Only an attempt that brings nothing counts as a lost link. */
async function follow(
  headers: Headers,
  receive: (snapshot: Snapshot) => void,
  report: (link: Link) => void,
  seated: EventTarget,
): Promise<never> {
  let attempt = new AbortController();
  const restart = (): void => attempt.abort();
  for (const type of ['online', 'offline']) addEventListener(type, restart);
  seated.addEventListener('change', restart);
  // A phone that slept may hold a dead connection without knowing it.
  document.addEventListener('visibilitychange', () => document.hidden || restart());
  for (;;) {
    attempt = new AbortController();
    let watchdog = setTimeout(restart, REQUEST_TIMEOUT_MS);
    let link: Link = 'lost';
    const heard = (snapshot?: Snapshot): void => {
      clearTimeout(watchdog);
      watchdog = setTimeout(restart, 2.5 * HEARTBEAT_MS);
      if (snapshot) receive(snapshot);
      link = 'live';
      report(link);
    };
    try {
      const response = await fetch('/api/events', { headers, signal: attempt.signal });
      if (response.status === 401) link = 'shut-out';
      if (response.ok && response.body) await readStream(response.body, heard);
    } catch {
      // Whatever the cause, the next attempt tells whether the link is lost.
    }
    clearTimeout(watchdog);
    report(link);
    await pause(RETRY_MS);
  }
}

export function httpConnection(token: string): Connection {
  const headers = {
    Authorization: `Bearer ${encodeURIComponent(token)}`,
    [BROWSER_HEADER]: browserId(),
    [SEATS_HEADER]: recallSeats(),
  };
  /** Tells the stream to start again, with the new seat's token. */
  const seated = new EventTarget();
  let show: ((snapshot: Snapshot) => void) | undefined;

  async function call(path: string, timeout: number, body?: object, method = 'POST'): Promise<string> {
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(), timeout);
    const post = body && { method, body: JSON.stringify(body) };
    try {
      const response = await fetch(`/api/${path}`, { headers, signal: attempt.signal, ...post });
      // A refused change is an answer too, unless it is the token or the rate that was refused.
      if (response.ok || (post && ![401, 429].includes(response.status))) return await response.text();
      throw new Error(`The referee answered ${response.status}.`);
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    follow(receive, report) {
      show = receive;
      void follow(headers, receive, report, seated);
    },
    seats: {
      async take(player) {
        const { token: seat, ...outcome }: Outcome & { token?: string } = JSON.parse(
          await call('seat', REQUEST_TIMEOUT_MS, { player }),
        );
        if (seat === undefined) return outcome;
        headers[SEATS_HEADER] = `${seat} ${headers[SEATS_HEADER]}`.trim().split(' ', MOST_SEAT_TOKENS).join(' ');
        keepSeats(headers[SEATS_HEADER]);
        seated.dispatchEvent(new Event('change'));
        show?.(JSON.parse(await call('snapshot', REQUEST_TIMEOUT_MS)));
        return outcome;
      },
      free: async (player) => JSON.parse(await call('seat', REQUEST_TIMEOUT_MS, { player }, 'DELETE')),
    },
    async ask(name, ...[about]) {
      const query = about === undefined ? '' : `?about=${encodeURIComponent(JSON.stringify(about))}`;
      return JSON.parse(await call(name + query, QUESTION_TIMEOUT_MS));
    },
    async send(change) {
      const path = 'withdraw' in change ? 'withdraw' : 'line' in change ? 'command' : 'game';
      return JSON.parse(await call(path, REQUEST_TIMEOUT_MS, change));
    },
    board: async () => new Blob([await call('board', QUESTION_TIMEOUT_MS)], { type: 'image/svg+xml' }),
  };
}
