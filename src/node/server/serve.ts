import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Problem } from '../../core/problem.js';
import { GAMES } from '../../games/index.js';
import type { Defaults } from '../../web/room/lobby.js';
import { Room, type Seated } from '../../web/room/room.js';
import { errorCode } from '../files/failures.js';
import type { Sitting } from '../files/saves.js';
import { warn } from '../terminal/screen.js';
import { newToken, recallAddress, rememberAddress } from './address.js';
import { buildApp } from './app.js';
import { hostsToShow, LOOPBACK } from './networks.js';

const DEFAULT_PORT = 7711;
const MOST_CONNECTIONS = 512;

export interface ServeOptions {
  readonly lan: boolean;
  /** The address to show, in place of the likeliest. */
  readonly host?: string;
  readonly port?: number;
  readonly defaults: Defaults;
  /** The save that is being resumed, whose address is used again. */
  readonly resumed?: string;
  /** Opens the first game, once the port is ours. Without it the page starts one. */
  open?(): Sitting;
}

export interface Serving {
  /** The page's address on each network, the likeliest first. */
  readonly urls: readonly string[];
  readonly room: Room;
  close(): void;
}

/** A port that the user named must be had; any other gives way to a free one. */
async function listen(server: Server, host: string, port: number, insist: boolean): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if (!insist) return listen(server, host, 0, true);
    const why = errorCode(error) === 'EADDRINUSE' ? 'it is in use' : `the system refused (${errorCode(error)})`;
    throw new Problem(
      `Can't listen on port ${port}: ${why}. Choose another with --port, or --port 0 for any free one.`,
    );
  }
}

export async function serve({ lan, host, port: asked, defaults, resumed, open }: ServeOptions): Promise<Serving> {
  const hosts = hostsToShow({ lan, host }, warn);
  // Loaded now, so that starting a game later never waits and can't interleave with a command.
  const voices = new Map(
    await Promise.all(
      GAMES.map(
        async (entry) => [entry.game, { notation: await entry.notation(), panel: await entry.panel() }] as const,
      ),
    ),
  );
  const before = resumed === undefined ? undefined : recallAddress(resumed);
  const token = before?.token ?? newToken();
  const room = new Room();
  const server = createServer({ requestTimeout: 30_000, headersTimeout: 10_000 });
  server.maxConnections = MOST_CONNECTIONS;
  const close = (): void => {
    server.close().closeAllConnections();
    room.table?.keeper?.close();
  };
  const port = await listen(
    server,
    lan ? '0.0.0.0' : LOOPBACK,
    asked || (before?.port ?? asked ?? DEFAULT_PORT),
    Boolean(asked),
  );

  function seat(sitting: Sitting, base = room.revision + 1): Seated {
    const voice = voices.get(sitting.game);
    if (voice === undefined) throw new Error(`${sitting.game.id} is not in the list of games.`);
    const table = { ...sitting, ...voice, base };
    room.seat(table);
    try {
      if (table.keeper) rememberAddress(table.keeper.path, { token, port, base });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      warn(`${error.message} After a restart the page will have a new address.`);
    }
    return table;
  }

  try {
    server.on('request', getRequestListener(buildApp({ room, token, defaults, seat }).fetch));
    if (open) seat(open(), before?.base ?? 0);
  } catch (error) {
    close();
    throw error;
  }
  if (before && !asked && port !== before.port)
    warn(`Port ${before.port} is in use, so the address has changed. Open the new one.`);
  return {
    urls: hosts.map((shown) => `http://${shown}:${port}/?token=${token}`),
    room,
    close,
  };
}
