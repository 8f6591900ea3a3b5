import type { RuleValues } from '../../../core/design/declarations.js';
import type { Painting, Place } from '../../../core/design/painting.js';
import { hexPath, MAP_EDGE, mapSize, SCENE_CELL } from '../kit/hexes.js';
import { allCells, type Cell } from '../map/grid.js';
import { cornerCells, keyholes } from '../map/places.js';
import { PLAYERS, type Rules } from '../rules/declarations.js';
import { placeOf } from './scene.js';

const cellsOf = (places: readonly Place[]): Cell[] => places.filter((place) => typeof place === 'object');

/** There is at most one for each player, so one too many takes the place of the last. */
function oneEach(places: readonly Place[]): Cell[] {
  return cellsOf(places).toSpliced(PLAYERS.max - 1, places.length - PLAYERS.max);
}

export const painting: Painting<Rules> = {
  board: 'map',
  noun: 'cell',
  rules: ['columns', 'rows', 'key-column', 'key-rows', 'start-cells', 'rocks'],
  brushes: [
    {
      name: 'Rock',
      hint: 'Nobody enters a rock.',
      places: ({ rocks }) => rocks,
      values: (places) => ({ rocks: cellsOf(places) }),
    },
    {
      name: 'Key',
      hint: 'Keys are used in this order. They share a column, so a cell in another moves them all.',
      isOrdered: true,
      places: keyholes,
      values(places, { keyColumn }): RuleValues {
        const [column] = cellsOf(places).find(([other]) => other !== keyColumn) ?? [];
        return column ? { 'key-column': column } : { 'key-rows': oneEach(places).map(([, row]) => row) };
      },
    },
    {
      name: 'Start',
      hint: 'Painting one makes players start on these cells, in turn order.',
      isOrdered: true,
      places: cornerCells,
      values: (places) => ({ start: 'corners', 'start-cells': oneEach(places) }),
    },
  ],
  ground(rules) {
    const { width, height } = mapSize(rules, SCENE_CELL);
    return {
      width: width + 2 * MAP_EDGE,
      height: height + 2 * MAP_EDGE,
      size: SCENE_CELL,
      patches: allCells(rules).map((place) => ({
        place,
        ...placeOf(place),
        outline: hexPath(placeOf(place), SCENE_CELL),
      })),
    };
  },
  beside: (place, right, down) => (typeof place === 'object' ? [place[0] + right, place[1] + down] : place),
};
