import { createHash, randomBytes } from 'node:crypto';
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import * as v from 'valibot';
import { Problem } from '../../core/problem.js';
import { wholeSchema } from '../../core/schemas.js';
import type { Playthrough } from '../../referee/saves/file.js';
import type { Origin, RoomHost } from '../../web/room/host.js';
import { ifPossible } from '../files/failures.js';
import { replaceFiles } from '../files/write.js';
import { dataHome } from '../saves/home.js';
import { warn } from '../terminal/screen.js';

/** What a restarted server needs so that open pages carry on. It is kept apart from the save, which people share. */
export interface Address {
  readonly token: string;
  readonly port: number;
  /** The revision at which this game began, so that revisions never repeat. */
  readonly base: number;
  /** The series in which the token was made. A token of any series but the present one is revoked. */
  readonly series?: string;
}

export function newToken(): string {
  return randomBytes(18).toString('base64url');
}

function tokenSchema(): v.GenericSchema<string> {
  return v.pipe(v.string(), v.regex(/^[\w-]{24,}$/));
}

function seriesFile(): string {
  return join(dataHome(), 'servers', 'series');
}

/** Undefined until tokens are first revoked. */
export function tokenSeries(): string | undefined {
  return ifPossible(() => readFileSync(seriesFile(), 'utf8'));
}

/** Many saves share a token, and a guest may hold several, so all are revoked by one write. */
export function revokeTokens(): void {
  replaceFiles([{ path: seriesFile(), data: newToken(), mode: 0o600 }]);
}

/** Names a save without giving away where it is. */
export function saveId(path: string): string {
  return createHash('sha256')
    .update(ifPossible(() => realpathSync(path)) ?? path)
    .digest('hex')
    .slice(0, 24);
}

function addressFile(savePath: string): string {
  return join(dataHome(), 'servers', `${saveId(savePath)}.json`);
}

export function rememberAddress(savePath: string, address: Address): void {
  replaceFiles([{ path: addressFile(savePath), data: JSON.stringify(address), mode: 0o600 }]);
}

export function recallAddress(savePath: string): Address | undefined {
  const schema = v.object({
    token: tokenSchema(),
    port: wholeSchema(1, 65_535),
    base: wholeSchema(0, Number.MAX_SAFE_INTEGER),
    series: v.optional(v.string()),
  });
  return ifPossible(() => v.parse(schema, JSON.parse(readFileSync(addressFile(savePath), 'utf8'))));
}

/** Named by the game's start, since a save may be moved and its path used again. */
function originFile({ game, time }: Playthrough): string {
  return join(dataHome(), 'servers', `${game.id}-${Date.parse(time)}.json`);
}

/** Play doesn't depend on it, so a failure is let pass. */
export function rememberOrigin(playthrough: Playthrough, origin: Origin): void {
  ifPossible(() => replaceFiles([{ path: originFile(playthrough), data: JSON.stringify(origin), mode: 0o600 }]));
}

export function recallOrigin(playthrough: Playthrough): Origin | undefined {
  const schema = v.object({
    request: v.string(),
    isRematch: v.boolean(),
    previous: v.optional(v.object({ moment: v.string(), summary: v.string(), saved: v.boolean() })),
  });
  return ifPossible(() => v.parse(schema, JSON.parse(readFileSync(originFile(playthrough), 'utf8'))));
}

/** Seats belong to one game at one table's token, so they go when that token does. */
export function seatFiles(tableToken: string): NonNullable<RoomHost['seats']> {
  const fileOf = ({ game, time }: Playthrough): string => {
    const name = createHash('sha256').update(`${tableToken} ${game.id} ${time}`).digest('hex').slice(0, 24);
    return join(dataHome(), 'servers', `seats-${name}.json`);
  };
  const schema = v.array(v.object({ player: wholeSchema(0, Number.MAX_SAFE_INTEGER), token: tokenSchema() }));
  return {
    recall: (table) => ifPossible(() => v.parse(schema, JSON.parse(readFileSync(fileOf(table), 'utf8')))),
    keep(table, seats) {
      if (table.keeper === undefined) return;
      try {
        replaceFiles([{ path: fileOf(table), data: JSON.stringify(seats), mode: 0o600 }]);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        warn(`${error.message} After a restart the seats will have to be taken again.`);
      }
    },
  };
}

function pointerFile(): string {
  return join(dataHome(), 'servers', 'on-the-table');
}

export function rememberServed(savePath: string): void {
  replaceFiles([{ path: pointerFile(), data: resolve(savePath), mode: 0o600 }]);
}

/** The save that a server last had on its table, which need not be the file last written. */
export function lastServed(): string | undefined {
  const path = ifPossible(() => readFileSync(pointerFile(), 'utf8'));
  return path && existsSync(path) ? path : undefined;
}
