import { PLAIN_PALETTE } from '../../../print/art/ink.js';
import type { Kit } from '../../../print/kit.js';
import { readProse } from '../../../print/prose/blocks.js';
import type { Pig } from '../game.js';

const HUE = '#b0456b';

const RULES = `# {{title}}

A traditional dice game. Be the first to {{goal}} points.

## Your turn

Roll one die as often as you dare, and add each roll to the pot.

- **Hold** to add the pot to your score. Your turn ends.
- **Roll a 1** and the pot is lost. Your turn ends.
`;

export const kit: Kit<Pig> = {
  palette: PLAIN_PALETTE,
  hue: HUE,
  templates: { 'rules.hbs': RULES },
  emblem: (studio) =>
    studio.sketch(10, 10).rect({ x: 1, y: 1, width: 8, height: 8 }, studio.ink.solid(HUE), 1.5).done(),
  rules: (studio, rules) => readProse(studio, studio.markdown('pig/rules', rules)),
};
