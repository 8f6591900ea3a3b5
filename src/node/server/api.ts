import { type Context, Hono } from 'hono';
import * as v from 'valibot';
import type { Work } from '../../core/bots.js';
import { EDITION_NAMES } from '../../core/design/editions.js';
import { at } from '../../core/lists.js';
import { parseSeat } from '../../core/players/names.js';
import type { Seated } from '../../core/players/seating.js';
import type { GameRequest, Questions, Submission } from '../../web/protocol.js';
import type { Room } from '../../web/room/room.js';
import { newToken } from './address.js';
import { eventStreams } from './events.js';
import { refuse, seatTokens } from './guards.js';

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
    bots: v.optional(v.array(v.string())),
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
  hint: v.optional(v.string()),
  uncover: v.string(),
};

function stateFor(room: Room, context: Context): object {
  const { revision, table } = room;
  return { revision, state: table ? table.game.view(table.history.state, room.viewer(seatTokens(context)).own) : null };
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
  function stale(context: Context): Response {
    const say = 'Someone else was first, so this changed nothing. Look again.';
    return refuse(context, 409, 'stale-revision', say, stateFor(room, context));
  }

  /** A script's change: once for each id, and only against the revision that it saw. */
  function* fromScript(context: Context, body: Submission & { id: string; revision: number }): Work<Response> {
    const tokens = seatTokens(context);
    const earlier = room.answered(body.id, tokens);
    if (earlier) return context.json(earlier);
    if (!room.isTimely(body, body.revision, tokens)) return stale(context);
    if ('line' in body && !room.table) return noGame(context);
    return context.json(yield* room.applying(body.id, body, { tokens }));
  }

  /** So that a late change is refused, a page sends the moment that it showed, and a script sends the revision. */
  function change(submission: v.GenericSchema<unknown, Submission>): (context: Context) => Promise<Response> {
    const fromPage = v.object({ id, moment: v.string() });
    const when = v.lazy((body) => (v.is(fromPage, body) ? fromPage : v.object({ id, revision: whole })));
    return async (context) =>
      checked(context, await context.req.text(), v.intersect([when, submission]), async (body) => {
        if (!('moment' in body)) return room.inTurn(fromScript(context, body));
        const tokens = seatTokens(context);
        const answer = await room.inTurn(room.changing(body, tokens));
        return context.json({ ...answer, snapshot: room.snapshot(tokens) });
      });
  }

  /** A request about one player's seat, who is named as in a line. */
  function seat(answer: (context: Context, player: Seated) => Response): (context: Context) => Promise<Response> {
    return async (context) =>
      checked(context, await context.req.text(), v.object({ player: id }), (body) => {
        if (!room.table) return noGame(context);
        const players = room.table.game.seating(room.table.history.state);
        const found = parseSeat(
          body.player,
          players.map(({ name }) => name),
        );
        return found.ok ? answer(context, at(players, found.value)) : refuse(context, 400, 'bad-input', found.error);
      });
  }

  const routes = new Hono()
    .use('/log', async (context, next) => (room.table ? next() : noGame(context)))
    .get('/state', (context) => context.json(stateFor(room, context)))
    .get('/snapshot', (context) => context.json(room.snapshot(seatTokens(context))))
    .get('/events', eventStreams(room))
    .get('/board', async (context) =>
      room.table
        ? context.body(await (await room.board()).text(), 200, { 'Content-Type': 'image/svg+xml' })
        : noGame(context),
    )
    .post('/command', change(v.object({ line: v.string() })))
    .post('/game', change(v.object({ request })))
    .post(
      '/seat',
      seat((context, player) => {
        const token = newToken();
        const outcome = room.take(player, token);
        return outcome.ok ? context.json({ ...outcome, token }) : context.json(outcome, 409);
      }),
    )
    .delete(
      '/seat',
      seat((context, player) => context.json(room.free(player))),
    )
    .post('/withdraw', async (context) =>
      checked(context, await context.req.text(), v.object({ id }), async (body) =>
        context.json(await room.inTurn(room.changing({ ...body, withdraw: true }, seatTokens(context)))),
      ),
    )
    .post('/proceed', async (context) =>
      checked(context, await context.req.text(), v.object({ id, revision: whole }), (body) => {
        if (body.revision !== room.revision) return stale(context);
        room.proceed();
        return context.json({ ok: true, say: '', revision: room.revision });
      }),
    );
  for (const [name, schema] of Object.entries<v.GenericSchema>(ABOUT)) {
    routes.get(`/${name}`, (context) =>
      checked(context, context.req.query('about'), schema, async (about) => {
        const question = room.questionsOf(seatTokens(context))[name as keyof Questions];
        return context.json(await Reflect.apply(question, undefined, [about]));
      }),
    );
  }
  return routes;
}
