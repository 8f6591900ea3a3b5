import type { Dice } from '../../core/dice.js';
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
  const { moves, done } = history;
  const undos = new Map(
    done.flatMap(({ from, old }, index) => (old.length > 0 ? [] : [[from + 1, done.length - index]])),
  );
  return logItems(history, notation, count).map((item) => ({
    ...item,
    dice:
      moves[(item.number ?? 0) - 1]?.actions.flatMap((action) => ('dice' in action ? [action.dice as Dice] : [])) ?? [],
    undos: undos.get(item.number ?? 0),
  }));
}

function preview(table: Seated, line: string): Preview {
  const reply = submit(table, `can ${line}`, { voice: 'page' });
  const offered = reply.kind === 'refused' ? (reply.offer ?? []) : [];
  const offer = offered.map((correction) => ({ line: correction, say: preview(table, correction).say }));
  return { ok: reply.kind !== 'refused', say: reply.lines.join(' '), offer };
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
    preview: (line) => (table ? preview(table, line) : { ok: false, say: 'No game has been started.', offer: [] }),
    place(place) {
      const line = table?.panel.lineAt?.(table.history.state, place);
      const tried = table && line !== undefined ? preview(table, line) : undefined;
      return tried?.ok === false ? tried.say : '';
    },
  };
}
