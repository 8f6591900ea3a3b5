import { readFileSync } from 'node:fs';
import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import { HANDS } from '../../core/game.js';
import { LIMITS } from '../../core/limits.js';
import { Problem } from '../../core/problem.js';
import { entryOf } from '../../games/index.js';
import { logItems } from '../../referee/questions.js';
import { toAnswer } from '../../referee/table.js';
import type { GameRequest } from '../../web/protocol.js';
import { type Defaults, describeLobby, openRequested } from '../../web/room/lobby.js';
import type { Room, Seated } from '../../web/room/room.js';
import { assetPath } from '../files/assets.js';
import type { Sitting } from '../files/saves.js';
import { warn } from '../terminal/screen.js';
import { eventStream } from './events.js';
import { gate, refuse, safeHeaders, sameOrigin } from './guards.js';

const LOG_ITEMS = 500;

/** The only files that can be asked for. No part of a request ever becomes a path. */
const ASSETS: Readonly<Record<string, string>> = {
  'page.js': 'text/javascript; charset=utf-8',
  'page.css': 'text/css; charset=utf-8',
  'icon.svg': 'image/svg+xml',
  'regular.woff2': 'font/woff2',
  'bold.woff2': 'font/woff2',
};

const envelope = {
  id: v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.minLength(1), v.maxLength(200)),
  revision: v.pipe(v.number(), v.integer()),
};

const gameRequest: v.GenericSchema<unknown, GameRequest> = v.variant('type', [
  v.object({
    type: v.literal('new'),
    game: v.string(),
    players: v.array(v.string()),
    rules: v.record(v.string(), v.string()),
    hands: v.picklist(HANDS),
    board: v.boolean(),
  }),
  v.object({ type: v.literal('rematch') }),
  v.object({ type: v.literal('resume'), save: v.string() }),
]);

export interface Hosting {
  readonly room: Room;
  readonly token: string;
  readonly defaults: Defaults;
  /** Puts a game on the table at once. */
  seat(sitting: Sitting): Seated;
}

const pictures = new WeakMap<Seated, string>();

/** The same art as the paper. The print stack is loaded only when a page first asks. */
async function boardPicture(table: Seated): Promise<string> {
  const [{ openStudio }, { writeSvg }, { nodeHost }, kit] = await Promise.all([
    import('../../print/studio.js'),
    import('../../print/writers/svg.js'),
    import('../print/host.js'),
    entryOf(table.game).kit(),
  ]);
  const { rules, players } = table.setup;
  const studio = openStudio(table.game.id, { ink: 'colour', host: nodeHost() }, kit);
  const svg =
    pictures.get(table) ?? writeSvg({ art: kit.scene?.(studio, rules, players.length) ?? kit.emblem(studio), alt: '' });
  pictures.set(table, svg);
  return svg;
}

function noGame(context: Context): Response {
  return refuse(context, 409, 'no-game', 'No game has been started. Start one on the page.', {
    revision: 0,
    state: null,
  });
}

/** Handles a POST that may change something: once for each id, and only against the current revision. */
function change<Body extends { readonly id: string; readonly revision: number }>(
  room: Room,
  schema: v.GenericSchema<unknown, Body>,
  apply: (context: Context, body: Body) => Response,
): (context: Context) => Promise<Response> {
  return async (context) => {
    const text = await context.req.text();
    const body = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
    if (!body.success) {
      const field = v.getDotPath(body.issues[0]);
      return refuse(
        context,
        400,
        'bad-input',
        field ? `The field ${field} is missing or wrong.` : 'The body must be a JSON object.',
      );
    }
    const earlier = room.answered(body.output.id);
    if (earlier) return context.json(earlier);
    if (body.output.revision === room.revision) return apply(context, body.output);
    return refuse(
      context,
      409,
      'stale-revision',
      'Someone else was first, so this changed nothing. Look again.',
      publicState(room),
    );
  };
}

function publicState({ revision, table }: Room): object {
  return { revision, state: table ? table.game.view(table.history.state) : null };
}

function api({ room, defaults, seat }: Hosting): Hono {
  const withTable = (
    context: Context,
    answer: (table: Seated) => Response | Promise<Response>,
  ): Response | Promise<Response> => (room.table ? answer(room.table) : noGame(context));
  return new Hono()
    .get('/state', (context) => context.json(publicState(room)))
    .get('/snapshot', (context) => context.body(room.snapshot(), 200, { 'Content-Type': 'application/json' }))
    .get('/events', (context) => eventStream(context, room))
    .get('/lobby', (context) => context.json(describeLobby(defaults, room.table)))
    .get('/log', (context) =>
      withTable(context, ({ history, notation }) => context.json(logItems(history, notation, LOG_ITEMS))),
    )
    .get('/board', (context) =>
      withTable(context, async (table) =>
        context.body(await boardPicture(table), 200, { 'Content-Type': 'image/svg+xml' }),
      ),
    )
    .post(
      '/command',
      change(room, v.object({ ...envelope, line: v.string() }), (context, { id, line }) =>
        room.table ? context.json(room.command(room.table, id, line)) : noGame(context),
      ),
    )
    .post(
      '/proceed',
      change(room, v.object(envelope), (context) => {
        room.proceed();
        return context.json({ ok: true, say: '', revision: room.revision });
      }),
    )
    .post(
      '/game',
      change(room, v.object({ ...envelope, request: gameRequest }), (context, { id, request }) => {
        const table = seat(openRequested(request, defaults, room.table));
        const answer = { ...toAnswer(table, { kind: 'moved', lines: [] }), revision: room.revision };
        room.remember(id, answer);
        return context.json(answer);
      }),
    );
}

export function buildApp(hosting: Hosting): Hono {
  const file = (name: string): Uint8Array<ArrayBuffer> => new Uint8Array(readFileSync(assetPath('dist', 'page', name)));
  const tooLarge = `That request is too large: the limit is ${LIMITS.requestBytes / 1000} kB.`;
  const app = new Hono().use(
    safeHeaders,
    gate(hosting.token, (path) => Object.hasOwn(ASSETS, path.slice(1))),
    sameOrigin,
    bodyLimit({ maxSize: LIMITS.requestBytes, onError: (context) => refuse(context, 413, 'bad-input', tooLarge) }),
  );
  for (const [name, type] of Object.entries({ ...ASSETS, 'index.html': 'text/html; charset=utf-8' })) {
    const data = file(name);
    app.get(name === 'index.html' ? '/' : `/${name}`, (context) => context.body(data, 200, { 'Content-Type': type }));
  }
  return app
    .route('/api', api(hosting))
    .notFound((context) => refuse(context, 404, 'not-found', 'There is nothing at this address.'))
    .onError((error, context) => {
      if (error instanceof Problem) return refuse(context, 422, 'not-allowed', error.message);
      warn(`A request failed: ${error.message}`);
      return refuse(context, 500, 'failed', 'The referee could not answer that. The game stands as it was.');
    });
}
