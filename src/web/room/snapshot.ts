import { at } from '../../core/lists.js';
import { assignPawns, PAWNS } from '../../core/players/pawns.js';
import type { PlayerId } from '../../core/players/seating.js';
import type { TableSnapshot } from '../protocol.js';
import type { Seated } from './host.js';
import { momentsOf } from './moments.js';
import { describeChanges } from './rule-words.js';

/** A pawn stays with its player through a rename, and each newcomer takes the next one that is free. */
function pawnOf(listed: readonly string[], id: PlayerId): number {
  const first = assignPawns(listed);
  return PAWNS.indexOf(at([...first, ...PAWNS.filter((pawn) => !first.includes(pawn))], id % PAWNS.length));
}

export function describeTable(table: Seated, latest: readonly string[]): TableSnapshot {
  const { game, setup, history, notation, panel, keeper } = table;
  const { state } = history;
  const view = game.view(state);
  return {
    key: `${momentsOf(table).game} ${view.players.length}`,
    game: game.id,
    title: setup.rules.title,
    variants: describeChanges(game, setup.rules),
    listed: setup.players,
    pawns: game.seating(state).map(({ id }) => pawnOf(setup.players, id)),
    state: view,
    screen: panel.screen(state, history.moves),
    latest,
    due: notation.due(state),
    undo: history.done.at(-1)?.line ?? null,
    redo: history.undone.at(-1)?.line ?? null,
    moves: history.moves.length,
    saved: keeper !== undefined,
  };
}
