import type { Kit } from '../../../print/kit.js';
import type { UpperBound } from '../game.js';
import { board, boardSize } from './board/index.js';
import { scene } from './board/scene.js';
import { emblem } from './emblem.js';
import { FACES } from './faces.js';
import { PALETTE, SEA } from './palette.js';
import { pieces } from './pieces/index.js';
import { pawnBalloon } from './scenery/balloon.js';
import { poster } from './scenery/race.js';
import { ruleSheet } from './sheet/index.js';
import { theme } from './sheet/theme.js';

export const kit: Kit<UpperBound> = {
  hue: SEA,
  palette: PALETTE,
  faces: FACES,
  theme,
  board: { cells: { floor: 5.5, legible: 5.5, largest: 400, isLeast: true }, size: boardSize, draw: board },
  pieces,
  rules: ruleSheet,
  scene,
  poster,
  emblem,
  pawn: pawnBalloon,
};
