import { listed } from '../../core/words/phrases.js';
import type { GameRequest, PlayedGame } from '../protocol.js';
import type { GameStore, Origin, Seated } from './host.js';
import { momentsOf } from './moments.js';

/** The opening's deal, and bots' turns before any person's, are no play. Among bots alone, a win is. */
export function isUnplayed({ game, history }: Seated): boolean {
  return history.done.length === 0 && game.view(history.state).winners.length === 0;
}

function played(store: GameStore, table: Seated): PlayedGame {
  const { winners, round } = table.game.view(table.history.state);
  const end = winners.length > 0 ? `which ${listed(winners)} won` : `left in round ${round}`;
  return {
    moment: momentsOf(table).game,
    summary: `${table.setup.rules.title}, ${end}`,
    saved: store.idOf(table) !== undefined,
  };
}

/** A game in which nobody moved is passed over, so two rematches in a row follow the same played game. */
export function originAfter(store: GameStore, table: Seated | undefined, id: string, { type }: GameRequest): Origin {
  const previous = table && (isUnplayed(table) ? table.origin?.previous : played(store, table));
  return { request: id, isRematch: type === 'rematch', previous };
}

/** What every device is told when a game is put on the table. */
export function newsOf({ setup, origin }: Seated, isResumed: boolean): string {
  const { title } = setup.rules;
  if (isResumed) return `A saved game of ${title} is back on the table.`;
  const start = origin?.isRematch ? 'A rematch has started.' : `A new game of ${title} has started.`;
  if (origin?.previous === undefined) return start;
  const { summary, saved } = origin.previous;
  return `${start} ${summary}, ${saved ? 'is saved under Menu → Games' : 'was not saved'}.`;
}
