import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import type { Room } from '../../web/room/room.js';
import { assetPath } from '../files/assets.js';
import { warn } from '../terminal/screen.js';
import { api } from './api.js';
import { gate, refuse, safeHeaders, sameOrigin } from './guards.js';

const TYPES: Readonly<Record<string, string>> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

/** The files that the page loads, by their addresses. They are read at the start, so no part of a request becomes a path. */
function pageFiles(): Map<string, { readonly data: Uint8Array<ArrayBuffer>; readonly type: string }> {
  const folder = assetPath('dist', 'page');
  return new Map(
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).flatMap((name) => {
      const type = TYPES[extname(name)];
      if (type === undefined) return [];
      const address = `/${name.replaceAll('\\', '/')}`;
      return [[address, { data: new Uint8Array(readFileSync(join(folder, name))), type }]];
    }),
  );
}

export function buildApp(room: Room, token: string): Hono {
  const files = pageFiles();
  const page = readFileSync(assetPath('dist', 'page', 'index.html'), 'utf8');
  const tooLarge = `That request is too large: the limit is ${LIMITS.requestBytes / 1000} kB.`;
  const app = new Hono().use(
    safeHeaders,
    gate(
      () => [token, ...room.seats.map((seat) => seat.token)],
      (path) => files.has(path),
      page,
    ),
    sameOrigin,
    bodyLimit({ maxSize: LIMITS.requestBytes, onError: (context) => refuse(context, 413, 'bad-input', tooLarge) }),
  );
  for (const [address, { data, type }] of files)
    app.get(address, (context) => context.body(data, undefined, { 'Content-Type': type }));
  return app
    .on('GET', ['/', '/index.html'], (context) => context.html(page))
    .route('/api', api(room))
    .notFound((context) => refuse(context, 404, 'not-found', 'There is nothing at this address.'))
    .onError((error, context) => {
      if (error instanceof Problem) return refuse(context, 422, 'not-allowed', error.message);
      warn(`A request failed: ${error.message}`);
      return refuse(context, 500, 'failed', 'The referee could not answer that. The game stands as it was.');
    });
}
