import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import { BROWSER_HEADER, HEARTBEAT_MS } from '../../web/protocol.js';
import type { Room } from '../../web/room/room.js';
import { MOST_STREAMS, refuse, seatTokens } from './guards.js';

/** A browser opens at most six connections to a server, for all its tabs, and taps need some of them. */
const STREAMS_PER_BROWSER = 2;

/**
 * Sends the snapshot now and after every change. A slow reader skips to the latest, so nothing piles up.
 * A page that can't have a stream gets one snapshot, and asks again shortly.
 */
export function eventStreams(room: Room): (context: Context) => Response {
  const open = new Set<{ readonly browser: string | undefined }>();
  return (context) => {
    const tokens = seatTokens(context);
    const event = (): string => `data: ${JSON.stringify(room.snapshot(tokens))}\n\n`;
    const reader = { browser: context.req.header(BROWSER_HEADER) };
    const isFull = open.size >= MOST_STREAMS;
    if (reader.browser !== undefined) {
      const held = [...open].filter(({ browser }) => browser === reader.browser).length;
      if (isFull || held >= STREAMS_PER_BROWSER)
        return context.body(event(), 200, { 'Content-Type': 'text/event-stream' });
    }
    if (isFull)
      return refuse(context, 429, 'too-many-streams', `The limit of ${MOST_STREAMS} open pages is reached. Close one.`);
    open.add(reader);
    let wake = (): void => undefined;
    let stale = true;
    const stop = room.listen(() => {
      stale = true;
      wake();
    });
    return streamSSE(context, async (stream) => {
      const heartbeat = setInterval(() => wake(), HEARTBEAT_MS).unref();
      const finish = (): void => {
        clearInterval(heartbeat);
        open.delete(reader);
        stop();
        wake();
      };
      stream.onAbort(finish);
      context.req.raw.signal.addEventListener('abort', finish);
      while (!stream.aborted && !context.req.raw.signal.aborted) {
        const message = stale ? event() : ':\n\n';
        stale = false;
        await stream.write(message);
        if (!stale) await new Promise<void>((resolve) => (wake = resolve));
      }
      finish();
    });
  };
}
