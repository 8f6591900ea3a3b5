import type { Work } from '../../core/bots.js';
import { seenBy } from '../../core/game.js';
import { undosTo } from '../../referee/history/history.js';
import { whyClosed } from '../../referee/lines/access.js';
import { logItems } from '../../referee/lines/log.js';
import type { Viewer } from '../../referee/lines/reply.js';
import { answering, submit } from '../../referee/lines/submit.js';
import type { PageLook } from '../../referee/panel.js';
import type { Hint, LogEntry, Preview, Questions } from '../protocol.js';
import type { RoomHost, Seated } from './host.js';
import { advise, describeLobby, playableOf } from './lobby.js';
import { momentsOf } from './moments.js';
import { screenFor, throwsOf } from './snapshot.js';

const PLAIN_LOOK: PageLook = {
  palette: { ink: '#1c2b3f', paper: '#f7f5ef', band: '#1c2b3f', accent: '#f0b429' },
  icons: {},
};

const NO_GAME = 'No game has been started.';

function log({ history, notation }: Seated, count: number): LogEntry[] {
  const undos = undosTo(history);
  return logItems(history, notation, count).map((item) => {
    const move = history.moves[(item.number ?? 0) - 1];
    return { ...item, dice: move ? throwsOf(move) : [], undos: undos.get(item.number ?? 0) };
  });
}

function preview(table: Seated, tried: string, viewer: Viewer): Preview {
  const reply = submit(table, `can ${tried}`, { voice: 'page', viewer });
  const [line] = reply.kind === 'refused' ? (reply.offer ?? []) : [];
  const offer = line === undefined ? undefined : { line, lines: preview(table, line, viewer).lines };
  return { ok: reply.kind !== 'refused', say: reply.lines.join(' '), lines: reply.lines, offer };
}

/** The viewer as if at a player's seat, if that seat is open to them. */
function inPlaceOf(table: Seated, viewer: Viewer, name: string): Viewer | undefined {
  const own = table.game.seating(table.history.state).find((player) => player.name === name)?.id;
  return own === undefined || whyClosed(table, own, { viewer }) ? undefined : { ...viewer, own };
}

export function* hintFor(table: Seated | undefined, asker: Viewer, player?: string): Work<Hint> {
  if (table === undefined) return { ok: false, say: NO_GAME };
  const viewer = player === undefined ? asker : inPlaceOf(table, asker, player);
  if (viewer === undefined) return { ok: false, code: 'not-allowed', say: 'That seat is not open to this device.' };
  const reply = yield* answering(table, 'hint', { voice: 'page', viewer });
  const say = reply.lines.join(' ');
  return reply.kind === 'refused' ? { ok: false, code: reply.code, say } : { ok: true, say, line: reply.hint };
}

/** The answers as they stand, for one viewer. None of them changes anything. */
export function questionsFor(
  host: RoomHost,
  table: Seated | undefined,
  viewer: Viewer,
): Omit<Questions, 'marks' | 'hint'> {
  return {
    lobby: () => describeLobby(host, table),
    advice: (request) => advise(host, table, request),
    look: (game) => playableOf(host, game).panel.look ?? PLAIN_LOOK,
    log: (count = Number.POSITIVE_INFINITY) => (table ? log(table, count) : []),
    line(number) {
      const move = table?.history.moves[number - 1];
      return table && move ? { line: move.line, screen: screenFor(table, move.before, viewer) } : null;
    },
    preview: (line) => (table ? preview(table, line, viewer) : { ok: false, say: NO_GAME, lines: [] }),
    place(place) {
      const line = table?.panel.lineAt?.(seenBy(table.game, table.history.state, viewer.own), place);
      const tried = table && line !== undefined ? preview(table, line, viewer) : undefined;
      return tried?.ok === false ? tried.say : '';
    },
    uncover(player) {
      const owner = table && inPlaceOf(table, viewer, player);
      if (!table || !owner) return null;
      const { state, moves } = table.history;
      const screen = screenFor(table, state, owner, moves);
      return { moment: momentsOf(table).exact, screen, state: table.game.view(state, owner.own) };
    },
  };
}
