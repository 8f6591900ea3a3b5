import type { SeenDice } from '../../core/dice.js';
import { type GameTypes, seenBy } from '../../core/game.js';
import { at } from '../../core/lists.js';
import { assignPawns, PAWNS } from '../../core/players/pawns.js';
import { type PlayerId, seatOf } from '../../core/players/seating.js';
import type { Move } from '../../referee/history/replay.js';
import { retell } from '../../referee/lines/log.js';
import type { Viewer } from '../../referee/lines/reply.js';
import type { Screen } from '../../referee/panel.js';
import type { TableSnapshot, Told } from '../protocol.js';
import type { Seated } from './host.js';
import { momentsOf } from './moments.js';
import { describeChanges } from './rule-words.js';

/** A pawn stays with its player through a rename, and each newcomer takes the next one that is free. */
function pawnOf(listed: readonly string[], id: PlayerId): number {
  const first = assignPawns(listed);
  return PAWNS.indexOf(at([...first, ...PAWNS.filter((pawn) => !first.includes(pawn))], id % PAWNS.length));
}

/** The screen of a state, with no hand in it but the viewer's own. */
export function screenFor(
  { game, panel }: Seated,
  state: GameTypes['state'],
  viewer: Viewer,
  past?: readonly Move[],
): Screen {
  return panel.screen(seenBy(game, state, viewer.own), past, viewer);
}

/** Each throw of a line, as it was entered. */
export function throwsOf({ actions }: Move): SeenDice[] {
  return actions.flatMap((action) => ('dice' in action ? [action.dice as SeenDice] : []));
}

/** Bots alone play a whole game unasked, and a snapshot must stay small. */
const MOST_RECENT = 200;
type Sight = Pick<Told, 'lines' | 'pieces' | 'caption' | 'standings'>;
/** A screen takes a while to make, and each line is in many snapshots. */
const sights = new WeakMap<Move, Sight>();

function sightOf(table: Seated, index: number, shown?: Screen): Sight {
  const { history, notation } = table;
  const move = at(history.moves, index);
  const known = sights.get(move);
  if (known) return known;
  const { scene, standings } = shown ?? screenFor(table, move.after, { held: [] }, history.moves.slice(0, index + 1));
  const sight = {
    lines: retell(history, notation, move),
    pieces: scene?.pieces ?? [],
    caption: scene?.caption,
    standings,
  };
  sights.set(move, sight);
  return sight;
}

/** `shown` is the screen of the game as it stands, for a device with no seat, where that has been made already. */
function recentLines(table: Seated, shown: Screen | undefined): Told[] {
  const { game, history } = table;
  const { rows, moves, state } = history;
  const recent: Told[] = [];
  for (let place = rows.length - 1; place >= 0 && recent.length < MOST_RECENT; place--) {
    const row = at(rows, place);
    if (row.type === 'note' || row.type === 'feedback') continue;
    if (row.type !== 'line') break;
    const index = moves.length - 1 - recent.length;
    const move = at(moves, index);
    const first = at(move.actions, 0);
    const owner = game.secrets?.ownerOf(move.before, first);
    const makers = owner === undefined ? game.actors(move.before, first) : [owner];
    recent.unshift({
      number: index + 1,
      line: move.line,
      by: move.by ?? 'person',
      follows: row.follows ?? false,
      seats: makers.map((id) => seatOf(game.seating(state), id)),
      dice: throwsOf(move),
      ...sightOf(table, index, move.after === state ? shown : undefined),
    });
    if (!row.follows) break;
  }
  return recent;
}

/** While bots think there is no `latest` yet, and the recent lines stand in for it. */
export function describeTable(table: Seated, viewer: Viewer, latest: readonly string[] | undefined): TableSnapshot {
  const { game, setup, history, notation, keeper } = table;
  const { state } = history;
  const view = game.view(state, viewer.own);
  const seat = (id: PlayerId): number => seatOf(game.seating(state), id);
  const screen = screenFor(table, state, viewer, history.moves);
  const recent = recentLines(table, viewer.own === undefined && viewer.held.length === 0 ? screen : undefined);
  return {
    key: `${momentsOf(table).game} ${view.players.length}`,
    game: game.id,
    title: setup.rules.title,
    variants: describeChanges(game, setup.rules),
    listed: setup.players,
    pawns: game.seating(state).map(({ id }) => pawnOf(setup.players, id)),
    state: view,
    screen,
    latest: latest ?? recent.flatMap(({ lines }) => lines),
    recent,
    isThinking: latest === undefined,
    own: viewer.own === undefined ? null : seat(viewer.own),
    held: viewer.held.map(seat),
    hasSecrets: game.secrets?.areKept(state) ?? false,
    due: notation.due(state),
    undo: history.done.at(-1)?.line ?? null,
    redo: history.undone.at(-1)?.line ?? null,
    moves: history.moves.length,
    saved: keeper !== undefined,
  };
}
