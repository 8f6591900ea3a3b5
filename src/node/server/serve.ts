import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Game } from '../../core/game.js';
import { Problem } from '../../core/problem.js';
import { entryOf, GAMES } from '../../games/index.js';
import type { Playthrough } from '../../referee/saves/file.js';
import type { Artist } from '../../web/room/host.js';
import { type Defaults, loadPlayable, type Seated } from '../../web/room/host.js';
import { Room } from '../../web/room/room.js';
import { errorCode } from '../files/failures.js';
import type { SavePlace } from '../saves/games.js';
import { warn } from '../terminal/screen.js';
import {
  type Address,
  newToken,
  recallAddress,
  rememberAddress,
  rememberServed,
  revokeTokens,
  seatFiles,
  tokenSeries,
} from './address.js';
import { buildApp } from './app.js';
import { hostsToShow, LOOPBACK } from './networks.js';
import { fileStore } from './store.js';

async function loadArtist(game: Game): Promise<Artist> {
  const [{ artistOf }, { nodeHost }, kit] = await Promise.all([
    import('../../web/room/artist.js'),
    import('../print/host.js'),
    entryOf(game).kit(),
  ]);
  return artistOf(game.id, kit, nodeHost());
}

const DEFAULT_PORT = 7711;
const MOST_CONNECTIONS = 512;

export interface ServeOptions {
  readonly lan: boolean;
  /** The address to show, in place of the likeliest. */
  readonly host?: string;
  readonly port?: number;
  readonly defaults: Defaults;
  readonly save: SavePlace;
  /** Shuts out the devices that have any earlier address. */
  readonly newToken?: boolean;
  /** The save that is being resumed, whose address is used again. */
  readonly resumed?: string;
  /** Opens the first game, once the port is ours. Without it the page starts one. */
  open?(): Playthrough;
}

export interface Serving {
  /** The page's address on each network, the likeliest first. */
  readonly urls: readonly string[];
  readonly room: Room;
  close(): void;
}

/** If the port is taken, that is an error when the user named it; otherwise a free one is used. */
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

/** Lets `serve --resume` come back to this game, at this address. */
function remember({ keeper, base }: Seated, address: Omit<Address, 'base'>): void {
  if (keeper === undefined) return;
  try {
    rememberAddress(keeper.path, { ...address, base });
    rememberServed(keeper.path);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    warn(`${error.message} After a restart the page will have a new address.`);
  }
}

/** The address is shown once a person is due. Bots alone are watched as they play. */
async function openFirst(room: Room, playthrough: Playthrough, base: number): Promise<void> {
  const { game, history } = room.seat(playthrough, base);
  const settled = room.inTurn(room.settling());
  if (game.seating(history.state).some(({ bot, away }) => bot === null && !away)) return settled;
  settled.catch((error) => error instanceof Problem || warn(`The bots stopped: ${error.message}`));
}

export async function serve(options: ServeOptions): Promise<Serving> {
  const { lan, host, port: asked, defaults, save, resumed, open } = options;
  const hosts = hostsToShow({ lan, host }, warn);
  const games = await Promise.all(GAMES.map(loadPlayable));
  const before = resumed === undefined ? undefined : recallAddress(resumed);
  if (options.newToken) revokeTokens();
  const series = tokenSeries();
  const isRevoked = before?.series !== series;
  const token = before && !isRevoked ? before.token : newToken();
  const server = createServer({ requestTimeout: 30_000, headersTimeout: 10_000 });
  server.maxConnections = MOST_CONNECTIONS;
  const port = await listen(
    server,
    lan ? '0.0.0.0' : LOOPBACK,
    asked || (before?.port ?? asked ?? DEFAULT_PORT),
    Boolean(asked),
  );
  const store = fileStore(open ? save !== false : save);
  const room = new Room({
    games,
    store,
    defaults,
    loadArtist,
    seats: seatFiles(token),
    seated: (table) => remember(table, { token, port, series }),
  });
  const close = (): void => {
    server.close().closeAllConnections();
    room.close();
  };
  try {
    server.on('request', getRequestListener(buildApp(room, token).fetch));
    if (open) await openFirst(room, open(), before?.base ?? 0);
  } catch (error) {
    close();
    throw error;
  }
  if (before && isRevoked && !options.newToken)
    warn("This game's old address was revoked by --new-token. Open the new one.");
  else if (before && !asked && port !== before.port)
    warn(`Port ${before.port} is in use, so the address has changed. Open the new one.`);
  return { urls: hosts.map((shown) => `http://${shown}:${port}/?token=${token}`), room, close };
}
