import type { Kit } from '../../../print/kit.js';
import { type Prose, readProse } from '../../../print/prose/blocks.js';
import type { Studio } from '../../../print/studio.js';
import type { GetTheKey } from '../game.js';
import { formatCell } from '../map.js';
import type { Rules } from '../rules.js';
import { medallion } from './animals.js';
import { board, boardSize } from './board.js';
import { cards } from './cards.js';
import { FACES } from './faces.js';
import { sheetFacts } from './facts.js';
import { cardsFigure, overviewFigure, pushExample, pushFigure } from './figures.js';
import { emblem, PALETTE } from './look.js';
import { scene } from './map.js';
import { pieces } from './pieces.js';

function ruleSheet(studio: Studio, rules: Rules): Prose {
  const { push, shield, start, from, pushed, shielded } = pushExample(rules);
  const cells = Object.entries({ start, from, pushed, shielded }).map(([name, cell]) => [name, formatCell(cell)]);
  const example = { push, shield, left: Math.max(0, push - shield), ...Object.fromEntries(cells) };
  return readProse(studio, studio.markdown('get-the-key/rules', { ...sheetFacts(rules), example }), {
    push: () => pushFigure(studio, rules),
    cards: () => cardsFigure(studio, rules),
    overview: () => overviewFigure(studio, rules),
  });
}

export const kit: Kit<GetTheKey> = {
  hue: PALETTE.moss,
  palette: PALETTE,
  faces: FACES,
  board: { cells: { floor: 8, legible: 10, largest: 30, isLeast: false }, size: boardSize, draw: board },
  cards,
  pieces,
  rules: ruleSheet,
  scene,
  pawn: medallion,
  emblem,
};
