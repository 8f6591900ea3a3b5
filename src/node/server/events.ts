import type { Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import { HEARTBEAT_MS } from '../../web/protocol.js';
import type { Room } from '../../web/room/room.js';
import { MOST_STREAMS, refuse } from './guards.js';

/** Sends the snapshot now and after every change. A slow reader skips to the latest, so nothing piles up. */
export function eventStream(context: Context, room: Room): Response {
  if (room.listenerCount >= MOST_STREAMS) {
    return refuse(context, 429, 'too-many-streams', `The limit of ${MOST_STREAMS} open pages is reached. Close one.`);
  }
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
      stop();
      wake();
    };
    stream.onAbort(finish);
    context.req.raw.signal.addEventListener('abort', finish);
    while (!stream.aborted && !context.req.raw.signal.aborted) {
      const message = stale ? `data: ${room.snapshot()}\n\n` : ':\n\n';
      stale = false;
      await stream.write(message);
      if (!stale) await new Promise<void>((resolve) => (wake = resolve));
    }
    finish();
  });
}
