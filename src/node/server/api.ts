import { type Context, Hono } from 'hono';
import * as v from 'valibot';
import { EDITION_NAMES } from '../../core/design/editions.js';
import type { GameRequest, Questions, Submission } from '../../web/protocol.js';
import type { Room } from '../../web/room/room.js';
import { eventStreams } from './events.js';
import { refuse } from './guards.js';

const id = v.pipe(v.union([v.string(), v.number()]), v.transform(String), v.minLength(1), v.maxLength(200));
const whole = v.pipe(v.number(), v.integer());
const rulesOfGame = {
  game: v.string(),
  edition: v.optional(v.picklist(EDITION_NAMES)),
  rules: v.record(v.string(), v.string()),
};

const request: v.GenericSchema<unknown, GameRequest> = v.variant('type', [
  v.looseObject({
    type: v.literal('new'),
    ...rulesOfGame,
    players: v.array(v.string()),
  }),
  v.object({ type: v.literal('rematch') }),
  v.object({ type: v.literal('resume'), save: v.string() }),
]);

/** The arguments that each question accepts. */
const ABOUT: { [Name in keyof Questions]: v.GenericSchema<unknown, Parameters<Questions[Name]>[0]> } = {
  lobby: v.undefined(),
  log: v.optional(v.pipe(whole, v.minValue(1))),
  look: v.string(),
  marks: v.string(),
  advice: v.object(rulesOfGame),
  line: whole,
  preview: v.string(),
  place: v.object({ x: v.number(), y: v.number() }),
};

function publicState({ revision, table }: Room): object {
  return { revision, state: table ? table.game.view(table.history.state) : null };
}

function noGame(context: Context): Response {
  const say = 'No game has been started. Start one on the page.';
  return refuse(context, 409, 'no-game', say, { revision: 0, state: null });
}

/** Answers JSON that fits a schema, and refuses any other. */
function checked<Body>(
  context: Context,
  text: string | undefined,
  schema: v.GenericSchema<unknown, Body>,
  answer: (body: Body) => Response | Promise<Response>,
): Response | Promise<Response> {
  const body = v.safeParse(text === undefined ? schema : v.pipe(v.string(), v.parseJson(), schema), text);
  if (body.success) return answer(body.output);
  const field = v.getDotPath(body.issues[0]);
  const say = field ? `The field ${field} is missing or wrong.` : 'The body must be a JSON object.';
  return refuse(context, 400, 'bad-input', say);
}

export function api(room: Room): Hono {
  /** A script's change: once for each id, and only against the current revision. */
  function atRevision(context: Context, body: { id: string; revision: number }, apply: () => Response): Response {
    const earlier = room.answered(body.id);
    if (earlier) return context.json(earlier);
    if (body.revision === room.revision) return apply();
    const say = 'Someone else was first, so this changed nothing. Look again.';
    return refuse(context, 409, 'stale-revision', say, publicState(room));
  }

  /** So that a late change is refused, a page sends the moment that it showed, and a script sends the revision. */
  function change(submission: v.GenericSchema<unknown, Submission>): (context: Context) => Promise<Response> {
    const fromPage = v.object({ id, moment: v.string() });
    const when = v.lazy((body) => (v.is(fromPage, body) ? fromPage : v.object({ id, revision: whole })));
    return async (context) =>
      checked(context, await context.req.text(), v.intersect([when, submission]), (body) => {
        if ('moment' in body) return context.json({ ...room.change(body), snapshot: room.snapshot() });
        return atRevision(context, body, () =>
          'line' in body && !room.table ? noGame(context) : context.json(room.apply(body.id, body)),
        );
      });
  }

  const routes = new Hono()
    .use('/log', async (context, next) => (room.table ? next() : noGame(context)))
    .get('/state', (context) => context.json(publicState(room)))
    .get('/snapshot', (context) => context.json(room.snapshot()))
    .get('/events', eventStreams(room))
    .get('/board', async (context) =>
      room.table
        ? context.body(await (await room.board()).text(), 200, { 'Content-Type': 'image/svg+xml' })
        : noGame(context),
    )
    .post('/command', change(v.object({ line: v.string() })))
    .post('/game', change(v.object({ request })))
    .post('/withdraw', async (context) =>
      checked(context, await context.req.text(), v.object({ id }), (body) =>
        context.json(room.change({ ...body, withdraw: true })),
      ),
    )
    .post('/proceed', async (context) =>
      checked(context, await context.req.text(), v.object({ id, revision: whole }), (body) =>
        atRevision(context, body, () => {
          room.proceed();
          return context.json({ ok: true, say: '', revision: room.revision });
        }),
      ),
    );
  for (const [name, schema] of Object.entries<v.GenericSchema>(ABOUT)) {
    routes.get(`/${name}`, (context) =>
      checked(context, context.req.query('about'), schema, async (about) =>
        context.json(await Reflect.apply(room.questions[name as keyof Questions], undefined, [about])),
      ),
    );
  }
  return routes;
}
