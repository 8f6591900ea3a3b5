import type { PlayerId } from '../../core/players/seating.js';
import type { History } from '../../referee/history/history.js';

/** When something happened: a line's number, from 1, and the round in which it was typed. */
export interface When {
  readonly line: number;
  readonly round: number;
}

/** `name` is the one that the player has now. */
export type Attendance = { readonly name: string; readonly at: When } & (
  | { readonly kind: 'joined' }
  | { readonly kind: 'away'; readonly back?: When }
  | { readonly kind: 'renamed'; readonly was: string; readonly became: string }
);

/** Who came late, who was away when and who changed their name, in the order that it began. */
export function readAttendance({ game, moves, state }: History): Attendance[] {
  const names = new Map(game.seating(state).map(({ id, name }) => [id, name]));
  const items: Attendance[] = [];
  const absences = new Map<PlayerId, { back?: When }>();
  for (const [index, move] of moves.entries()) {
    const before = game.seating(move.before);
    for (const player of game.seating(move.after)) {
      const was = before.find(({ id }) => id === player.id);
      if (was?.away === player.away && was.name === player.name) continue;
      const at = { line: index + 1, round: game.view(move.before).round };
      const about = { name: names.get(player.id) ?? player.name, at };
      if (was === undefined) items.push({ kind: 'joined', ...about });
      else if (was.name !== player.name) items.push({ kind: 'renamed', ...about, was: was.name, became: player.name });
      else if (player.away) {
        const absence = { kind: 'away', ...about, back: undefined } as const;
        items.push(absence);
        absences.set(player.id, absence);
      } else Object.assign(absences.get(player.id) ?? {}, { back: at });
    }
  }
  return items;
}
