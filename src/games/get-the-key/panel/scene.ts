import { listedActions } from '../../../core/choices.js';
import { counted } from '../../../core/words/phrases.js';
import type { Piece, Place, Scene, Spot } from '../../../referee/panel.js';
import { choices } from '../choices.js';
import { cellCentre, MAP_EDGE, mapSize, radiusOf, SCENE_CELL } from '../kit/hexes.js';
import { allCells, type Cell, formatCell, formatCells, sameCell } from '../map/grid.js';
import { lengthFrom } from '../map/ways.js';
import { format } from '../notation/format.js';
import { dueSeat, keysOnMap, playerAt, type State } from '../state.js';
import { KEY_COLOUR } from './look.js';
import { closingMove } from './moves.js';

/** A little below a cell's centre, clear of its coordinate. */
const PIECE_DROP = 0.1 * SCENE_CELL;

const [SIDE, HALF] = [Math.round(radiusOf(SCENE_CELL) * 100) / 100, SCENE_CELL / 2];
export const CELL_OUTLINE = `m${SIDE} 0l${-SIDE / 2} ${HALF}h${-SIDE}l${-SIDE / 2} ${-HALF}l${SIDE / 2} ${-HALF}h${SIDE}z`;

export function placeOf(cell: Cell): Place {
  const { x, y } = cellCentre(cell, SCENE_CELL);
  return { x: Math.round((x + MAP_EDGE) * 100) / 100, y: y + MAP_EDGE };
}

function pieces(state: State): Piece[] {
  const on = (cell: Cell, size: number, dx = 0, dy = 0): Place & { size: number } => {
    const { x, y } = placeOf(cell);
    return { size: size * SCENE_CELL, x: x + dx * SCENE_CELL, y: y + PIECE_DROP + dy * SCENE_CELL };
  };
  const keyOf = (from: Cell) => ({ id: `key ${formatCell(from)}`, icon: 'key', colour: KEY_COLOUR });
  const homes = state.players.flatMap(({ id, start }, owner) =>
    start ? [{ id: `home ${id}`, icon: 'home', owner, ...on(start, 0.55) }] : [],
  );
  const pawns = state.players.flatMap((player, owner) => {
    const { id, cell, key } = player;
    if (cell === null) return [];
    const sharing = state.players.filter((other) => sameCell(other.cell, cell));
    const dx = sharing.length > 1 ? (sharing.indexOf(player) / (sharing.length - 1) - 0.5) * 0.55 : 0;
    return [
      { id: `pawn ${id}`, owner, where: formatCell(cell), ...on(cell, sharing.length > 1 ? 0.62 : 0.8, dx) },
      ...(key ? [{ ...keyOf(key), ...on(cell, 0.5, dx + 0.26, 0.26) }] : []),
    ];
  });
  return [...homes, ...keysOnMap(state).map((cell) => ({ ...keyOf(cell), ...on(cell, 0.7) })), ...pawns];
}

function choice(state: State): Scene['choice'] {
  const from = playerAt(state, dueSeat(state) ?? state.mover).cell;
  const spots = listedActions(choices(state)).flatMap((action): Spot[] => {
    if ((action.type !== 'move' && action.type !== 'place') || sameCell(action.cell, from)) return [];
    const detail = from ? counted(lengthFrom(state.rules, from, action.cell), 'step') : undefined;
    const closing = action.type === 'move' ? closingMove(state, action.cell) : undefined;
    return [{ ...placeOf(action.cell), label: formatCell(action.cell), line: format(action, state), detail, closing }];
  });
  const verb = state.phase === 'place' ? 'Start on' : 'Move to';
  return spots.length > 0 ? { verb, outline: CELL_OUTLINE, spots } : undefined;
}

export function lineAt(state: State, { x, y }: Place): string | undefined {
  const gap = (cell: Cell): number => Math.hypot(placeOf(cell).x - x, placeOf(cell).y - y);
  const cell = allCells(state.rules).reduce((best, other) => (gap(other) < gap(best) ? other : best));
  if (gap(cell) > SCENE_CELL) return undefined;
  return format({ type: state.phase === 'place' ? 'place' : 'move', cell }, state);
}

/** It looks at one seat's pawn. */
export function scene(state: State, seat: number, offersCells: boolean): Scene {
  const { rules, players } = state;
  const { width, height } = mapSize(rules, SCENE_CELL);
  const standing = players.flatMap(({ name, cell, start }) =>
    cell && start ? [`${name} is on ${formatCell(cell)}, and started on ${formatCell(start)}.`] : [],
  );
  return {
    width: width + 2 * MAP_EDGE,
    height: height + 2 * MAP_EDGE,
    description: [...standing, `Keys on the map: ${formatCells(keysOnMap(state))}.`].join(' '),
    pieces: pieces(state),
    zoom: {
      ...placeOf(playerAt(state, seat).cell ?? [rules.keyColumn, 1]),
      cell: SCENE_CELL,
      atFirst: true,
    },
    choice: offersCells ? choice(state) : undefined,
  };
}
