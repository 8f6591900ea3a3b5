import { splitCommand } from '../../referee/grammar.js';
import { submit } from '../../referee/lines/submit.js';
import type { Change, Outcome } from '../protocol.js';
import type { RoomHost } from './host.js';
import { playableOf } from './lobby.js';

/**
 * One player starts the rematch while the others are still answering, so feedback may follow its game off the table.
 * `saves` has the ids of those games' saves, by their moments. Undefined for any other change.
 */
export function keepLateFeedback(
  host: RoomHost,
  saves: ReadonlyMap<string, string | undefined>,
  change: Change,
): Outcome | undefined {
  if (!('line' in change) || splitCommand(change.line)[0] !== 'feedback') return undefined;
  const save = saves.get(change.moment);
  if (save === undefined) return undefined;
  const playthrough = host.store.resume(save);
  try {
    const table = { ...playthrough, notation: playableOf(host, playthrough.game.id).notation };
    const reply = submit(table, change.line, { id: change.id, voice: 'page' });
    const say = reply.lines.join(' ');
    return reply.kind === 'refused' ? { ok: false, code: reply.code, say } : { ok: true, say };
  } finally {
    playthrough.keeper?.close();
  }
}
