import type { Kit } from '../../../print/kit.js';
import type { GetTheKey } from '../game.js';
import { board, boardSize } from './board/index.js';
import { scene } from './board/map.js';
import { tuckBox } from './cards/box.js';
import { card, cards } from './cards/index.js';
import { emblem } from './emblems.js';
import { FACES } from './faces.js';
import { PALETTE } from './palette.js';
import { pieces } from './pieces/index.js';
import { poster } from './sheet/gathering.js';
import { ruleSheet } from './sheet/index.js';
import { theme } from './sheet/theme.js';
import { medallion } from './woodland/animals.js';

export const kit: Kit<GetTheKey> = {
  hue: PALETTE.moss,
  palette: PALETTE,
  faces: FACES,
  theme,
  board: { cells: { floor: 8, legible: 10, largest: 30, isLeast: false }, size: boardSize, draw: board },
  card,
  cards,
  box: tuckBox,
  pieces,
  rules: ruleSheet,
  scene,
  pawn: medallion,
  emblem,
  poster,
};
