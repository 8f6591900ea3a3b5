import type { Kit } from '../../../print/kit.js';
import type { GetTheKey } from '../game.js';
import { medallion } from './animals.js';
import { board, boardSize } from './board.js';
import { tuckBox } from './cards/box.js';
import { cards } from './cards/index.js';
import { FACES } from './faces.js';
import { emblem, PALETTE } from './look.js';
import { scene } from './map.js';
import { pieces } from './pieces.js';
import { ruleSheet } from './sheet/index.js';
import { poster } from './sheet/masthead.js';
import { theme } from './sheet/theme.js';

export const kit: Kit<GetTheKey> = {
  hue: PALETTE.moss,
  palette: PALETTE,
  faces: FACES,
  theme,
  board: { cells: { floor: 8, legible: 10, largest: 30, isLeast: false }, size: boardSize, draw: board },
  cards,
  box: tuckBox,
  pieces,
  rules: ruleSheet,
  scene,
  pawn: medallion,
  emblem,
  poster,
};
