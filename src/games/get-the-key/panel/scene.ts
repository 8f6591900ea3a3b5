import { counted } from '../../../core/words.js';
import type { Button, Piece, Place, Scene } from '../../../referee/panel.js';
import { cellCentre, hexPath, MAP_EDGE, mapSize, SCENE_CELL } from '../kit/hexes.js';
import { allCells, type Cell, distance, formatCell, formatCells, sameCell } from '../map.js';
import { checkStart } from '../setup.js';
import { dueSeat, keysOnMap, playerAt, type State } from '../state.js';

/** A little below a cell's centre, clear of its coordinate. */
const PIECE_DROP = 0.13 * SCENE_CELL;

function placeOf(cell: Cell): Place {
  const { x, y } = cellCentre(cell, SCENE_CELL);
  return { x: Math.round((x + MAP_EDGE) * 100) / 100, y: y + MAP_EDGE };
}

function pieces(state: State): Piece[] {
  const on = (cell: Cell, kind: Piece['kind'], size: number, owner?: string, dx = 0, dy = 0): Piece => {
    const { x, y } = placeOf(cell);
    return { kind, owner, size: size * SCENE_CELL, x: x + dx * SCENE_CELL, y: y + PIECE_DROP + dy * SCENE_CELL };
  };
  const pawns = state.players.flatMap((player) => {
    const { name, cell, key } = player;
    if (cell === null) return [];
    const sharing = state.players.filter((other) => sameCell(other.cell, cell));
    const dx = sharing.length > 1 ? (sharing.indexOf(player) / (sharing.length - 1) - 0.5) * 0.5 : 0;
    return [
      on(cell, 'pawn', sharing.length > 1 ? 0.46 : 0.54, name, dx),
      ...(key ? [on(cell, 'key', 0.46, name, dx + 0.2, 0.24)] : []),
    ];
  });
  return [
    ...state.players.flatMap(({ name, start }) => (start ? [on(start, 'home', 0.62, name)] : [])),
    ...keysOnMap(state).map((cell) => on(cell, 'key', 0.66)),
    ...pawns,
  ];
}

function choice(state: State): Scene['choice'] {
  const seat = dueSeat(state) ?? state.mover;
  const from = playerAt(state, seat).cell;
  const spot = (cell: Cell, command: string, detail?: string): Place & Button => ({
    ...placeOf(cell),
    label: formatCell(cell),
    line: `${command} ${formatCell(cell)}`,
    detail,
  });
  const outline = hexPath({ x: 0, y: 0 }, SCENE_CELL * 0.9);
  if (state.phase === 'place') {
    const free = allCells(state.rules).filter((cell) => !checkStart(state, seat, cell));
    return { verb: 'Start on', outline, spots: free.map((cell) => spot(cell, 'place')) };
  }
  if (state.phase !== 'act' || from === null || state.steps === 0) return undefined;
  const reachable = allCells(state.rules).filter(
    (cell) => !sameCell(cell, from) && distance(from, cell) <= state.steps,
  );
  return {
    verb: 'Move to',
    outline,
    spots: reachable.map((cell) => spot(cell, 'move', counted(distance(from, cell), 'step'))),
  };
}

export function scene(state: State): Scene {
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
    zoom: { ...placeOf(playerAt(state, dueSeat(state) ?? state.mover).cell ?? [rules.keyColumn, 1]), cell: SCENE_CELL },
    choice: choice(state),
  };
}
