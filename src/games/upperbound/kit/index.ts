import { PLAIN_PALETTE } from '../../../print/art/ink.js';
import type { Kit } from '../../../print/kit.js';
import { type Prose, readProse } from '../../../print/prose/blocks.js';
import type { Studio } from '../../../print/studio.js';
import { type UpperBound, upperBound } from '../game.js';
import { PLAYERS, type Rules } from '../rules.js';
import { board, boardSize, drawLoop } from './board.js';
import { exampleFacts, setupFigure, swapFigure } from './examples.js';
import { FACES } from './faces.js';
import { emblem, HUE } from './look.js';
import { SCENE_SIDE } from './loop.js';
import { pieces } from './pieces.js';

function ruleSheet(studio: Studio, rules: Rules): Prose {
  const facts = {
    ...rules,
    ...exampleFacts(studio, rules),
    swaps: rules.swap !== 'off',
    nearest: rules.swap === 'nearest',
    losersBack: rules.losers === 'back',
    credit: upperBound.credit,
    players: { least: PLAYERS.min, most: PLAYERS.max },
  };
  return readProse(studio, studio.markdown('upperbound/rules', facts), {
    swap: () => swapFigure(studio, rules),
    setup: () => setupFigure(studio, rules),
  });
}

export const kit: Kit<UpperBound> = {
  hue: HUE,
  palette: PLAIN_PALETTE,
  faces: FACES,
  board: { cells: { floor: 5.5, legible: 5.5, largest: 400, isLeast: true }, size: boardSize, draw: board },
  pieces,
  rules: ruleSheet,
  scene: (studio, rules) => drawLoop(studio, rules, SCENE_SIDE, true),
  emblem,
};
