// One player starts the rematch while the others are still answering, so feedback may follow its game off the table.
import { Problem } from '../../core/problem.js';
import { splitCommand } from '../../referee/grammar.js';
import type { Context, Reply } from '../../referee/lines/reply.js';
import { submit } from '../../referee/lines/submit.js';
import type { RoomHost, Seated } from './host.js';
import { playableOf } from './lobby.js';
import { momentsOf } from './moments.js';
import { isUnplayed } from './origin.js';

export function isFeedback(line: string): boolean {
  return splitCommand(line)[0] === 'feedback';
}

/** The `Moments.game` of the game that a line is feedback on, if that game has left the table. */
export function lateFeedbackOn(table: Seated | undefined, line: string, moment?: string): string | undefined {
  if (!isFeedback(line)) return undefined;
  const [shown] = moment?.split(' ') ?? [];
  if (shown !== undefined && shown !== momentsOf(table).game) return shown;
  const previous = table && isUnplayed(table) ? table.origin?.previous : undefined;
  return previous?.saved ? previous.moment : undefined;
}

export function saveAt({ store }: RoomHost, moment: string): string {
  const save = store.list().find(({ game, began }) => `${game}@${began}` === moment);
  if (save === undefined) throw new Problem('The game that these answers are about is no longer saved.');
  return save.id;
}

/** Opens the game's save just long enough to add the line, once for each id. */
export function keepLateFeedback(
  host: RoomHost,
  moment: string,
  line: string,
  context: Context & { readonly id: string },
): Reply {
  const playthrough = host.store.resume(saveAt(host, moment));
  try {
    if (playthrough.history.receipts.has(context.id)) return { kind: 'moved', lines: [] };
    return submit({ ...playthrough, ...playableOf(host, playthrough.game.id) }, line, context);
  } finally {
    playthrough.keeper?.close();
  }
}
