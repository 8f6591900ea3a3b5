import type { SeenDice } from '../../core/dice.js';
import { undosTo } from '../../referee/history/history.js';
import { logItems } from '../../referee/lines/log.js';
import { submit } from '../../referee/lines/submit.js';
import type { PageLook } from '../../referee/panel.js';
import type { LogEntry, Preview, Questions } from '../protocol.js';
import type { RoomHost, Seated } from './host.js';
import { advise, describeLobby, playableOf } from './lobby.js';

const PLAIN_LOOK: PageLook = {
  palette: { ink: '#1c2b3f', paper: '#f7f5ef', band: '#1c2b3f', accent: '#f0b429' },
  icons: {},
};

function log({ history, notation }: Seated, count: number): LogEntry[] {
  const { moves } = history;
  const undos = undosTo(history);
  return logItems(history, notation, count).map((item) => ({
    ...item,
    dice:
      moves[(item.number ?? 0) - 1]?.actions.flatMap((action) => ('dice' in action ? [action.dice as SeenDice] : [])) ??
      [],
    undos: undos.get(item.number ?? 0),
  }));
}

function preview(table: Seated, tried: string): Preview {
  const reply = submit(table, `can ${tried}`, { voice: 'page' });
  const [line] = reply.kind === 'refused' ? (reply.offer ?? []) : [];
  const offer = line === undefined ? undefined : { line, lines: preview(table, line).lines };
  return { ok: reply.kind !== 'refused', say: reply.lines.join(' '), lines: reply.lines, offer };
}

/** The answers as they stand. None of them changes anything. */
export function questionsFor(host: RoomHost, table: Seated | undefined): Omit<Questions, 'marks'> {
  return {
    lobby: () => describeLobby(host, table),
    advice: (request) => advise(host, table, request),
    look: (game) => playableOf(host, game).panel.look ?? PLAIN_LOOK,
    log: (count = Number.POSITIVE_INFINITY) => (table ? log(table, count) : []),
    line(number) {
      const move = table?.history.moves[number - 1];
      return table && move ? { line: move.line, screen: table.panel.screen(move.before) } : null;
    },
    preview: (line) => (table ? preview(table, line) : { ok: false, say: 'No game has been started.', lines: [] }),
    place(place) {
      const line = table?.panel.lineAt?.(table.history.state, place);
      const tried = table && line !== undefined ? preview(table, line) : undefined;
      return tried?.ok === false ? tried.say : '';
    },
  };
}
