import type { Painting } from '../../../core/design/painting.js';
import { range } from '../../../core/lists.js';
import { through } from '../../../print/art/paths.js';
import type { Rules } from '../declarations.js';
import { sceneLoop, spaceShape } from '../kit/loop.js';

export const painting: Painting<Rules> = {
  board: 'track',
  noun: 'space',
  rules: ['spaces'],
  brushes: [],
  ground({ spaces }) {
    const loop = sceneLoop(spaces);
    // The origin can't be marked.
    const shapes = range(1, spaces - 1).map((place) => ({ place, ...spaceShape(loop, place) }));
    return {
      width: loop.side,
      height: loop.side,
      size: Math.min(...shapes.map(({ length }) => length)),
      patches: shapes.map(({ place, centre, outline }) => ({ place, ...centre, outline: through(outline, true) })),
    };
  },
  beside: (place, right, down) => Number(place) + right - down,
};
