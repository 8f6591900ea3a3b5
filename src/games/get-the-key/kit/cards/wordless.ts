import type { Art } from '../../../../print/art/art.js';
import { segment } from '../../../../print/art/paths.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { type Box, shrunk } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import type { CardType } from '../../cards.js';
import type { Rules } from '../../rules/declarations.js';
import { CARD_HUES, PALETTE } from '../palette.js';
import { withBleed } from './border.js';
import { writeLargeCost, writeValue } from './corners.js';
import { framed, layOut } from './frame.js';
import { banner } from './lettering.js';
import { BARE } from './scenery/scenes.js';
import { sceneArt } from './scenery/stage.js';
import type { Stock } from './stock.js';
import { type CardEntry, numbersOf, sceneOf } from './wording.js';

/** Lines where words would be. */
function ruled(studio: Studio, sketch: Sketch, words: Box, lengths: readonly number[], width: number): Sketch {
  const middle = words.x + words.width / 2;
  const lines = lengths.map((share, index) => {
    const y = words.y + (words.height * (index + 1)) / (lengths.length + 0.6);
    return segment(middle - (words.width * share) / 2, y, middle + (words.width * share) / 2, y);
  });
  return sketch.path(lines.join(''), { stroke: studio.ink.faint, width, cap: 'round' });
}

/** A card of one type with an empty landscape, to be drawn and written on. */
export function blankFront(studio: Studio, type: CardType, stock: Stock): Art {
  const { window, words } = layOut(stock, 0);
  const picture = sceneArt(studio, type, BARE, window);
  const sketch = framed(studio, type, stock, picture, banner(studio, CARD_HUES[type], stock), 'blank');
  return withBleed(studio, ruled(studio, sketch, words, [0.86, 0.86, 0.86], 0.2).done(), stock);
}

/** A front to be shown at a quarter of its size or more, where only its value would be legible, or a `largeCost`. */
export function miniature(studio: Studio, rules: Rules, row: CardEntry, stock: Stock, largeCost = false): Art {
  const { value, cost } = numbersOf(rules, row);
  const { window, words } = layOut(stock, 0);
  const picture = sceneArt(studio, row.type, sceneOf(row), window);
  const sketch = framed(studio, row.type, stock, picture, banner(studio, CARD_HUES[row.type], stock), { value, cost });
  if (value !== undefined) writeValue(studio, sketch, value, stock);
  if (largeCost && cost !== undefined) writeLargeCost(studio, sketch, cost, stock);
  return ruled(studio, sketch, words, [0.4, 0.76, 0.6], 0.9)
    .rect(shrunk(stock, 0), { stroke: studio.ink.line(PALETTE.sepia), width: 0.5 })
    .done();
}
