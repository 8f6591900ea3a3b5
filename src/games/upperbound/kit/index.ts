import type { Kit } from '../../../print/kit.js';
import type { UpperBound } from '../game.js';
import { pawnBalloon } from './balloon.js';
import { board, boardSize } from './board.js';
import { FACES } from './faces.js';
import { poster } from './masthead.js';
import { PALETTE, SEA } from './palette.js';
import { pieces } from './pieces.js';
import { ruleSheet } from './rule-sheet.js';
import { emblem, scene } from './scene.js';
import { theme } from './theme.js';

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
