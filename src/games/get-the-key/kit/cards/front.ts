import type { PictureRef } from '../../../../core/design/pictures.js';
import { sum } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { segment } from '../../../../print/art/paths.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { type Box, box, shrunk } from '../../../../print/geometry.js';
import type { CardFace } from '../../../../print/kit.js';
import type { Studio } from '../../../../print/studio.js';
import { SMALLEST_TYPE } from '../../../../print/text/fit.js';
import type { CardType } from '../../cards.js';
import type { Rules } from '../../rules/declarations.js';
import { CARD_HUES, PALETTE } from '../palette.js';
import { border, CORNER, withBleed } from './border.js';
import { corners, PENNANT, TAB, writeCorners, writeValue } from './corners.js';
import { BANNER, banner, passages } from './lettering.js';
import { WASH } from './scenery/layers.js';
import { BARE } from './scenery/scenes.js';
import { sceneArt } from './scenery/stage.js';
import type { Stock } from './stock.js';
import { type Row, sceneOf, type Wording, wordingOf } from './wording.js';

/** How far the ribbon lies over the picture, and the least that the words get, on a standard card. */
const [OVERLAP, LEAST_WORDS] = [2.4, 20];
const GAP = 1.1;

export interface Extras {
  readonly picture?: PictureRef;
  readonly version?: string;
}

/** The room between the ribbon and the foot when the picture is at its smallest. */
function mostWords({ panel, unit }: Stock): number {
  return panel.height - (PENNANT.height + 0.6 + BANNER + TAB.height - 0.4) * unit;
}

/** The picture takes all that words of this height leave. */
function layOut(stock: Stock, needed: number): { window: Box; words: Box } {
  const { panel, unit } = stock;
  const tall = Math.min(mostWords(stock), Math.max(needed, LEAST_WORDS * unit));
  const words = box(panel.x, panel.y + panel.height - (TAB.height + 0.2) * unit - tall, panel.width, tall);
  return { window: { ...panel, height: words.y - (BANNER - 0.6 - OVERLAP) * unit - panel.y }, words };
}

/** A cut-out stands clear of the pennant and the ribbon, in the type's landscape. A photograph fills the window. */
function designersPicture(studio: Studio, type: CardType, ref: PictureRef | undefined, window: Box, unit: number) {
  const { ink } = studio;
  const paint = { fill: ink.shade(PALETTE.sepia), under: ink.tint(WASH.cream, 1) ?? WHITE, halo: 1.5 };
  const left = (PENNANT.inset + PENNANT.width + 0.6) * unit;
  const clear = box(left, 8.4 * unit, window.width - left - 6 * unit, window.height - (9.6 + OVERLAP) * unit);
  const art = studio.picture(ref, window, { paint, clear });
  if (!art) return undefined;
  const ground = sceneArt(studio, type, BARE, window);
  return studio.sketch(window.width, window.height).put(ground, 0, 0).put(art, 0, 0).done();
}

/** Everything but the words under the ribbon and in the corners. */
function framed(studio: Studio, type: CardType, stock: Stock, picture: Art, title: Art, blank = false): Sketch {
  const { width, height, unit, panel } = stock;
  return studio
    .sketch(width, height)
    .put(border(studio, type, CARD_HUES[type], stock), 0, 0)
    .put(picture, panel.x, panel.y, { clip: { ...panel, radius: CORNER * unit } })
    .put(corners(studio, type, stock, blank), 0, 0)
    .put(title, (width - title.width) / 2, panel.y + picture.height - OVERLAP * unit);
}

function writeFoot(studio: Studio, sketch: Sketch, { standIn }: Wording, stock: Stock, version?: string): void {
  const { width, unit, panel } = stock;
  const style = { size: Math.max(SMALLEST_TYPE, 7.5 * unit), colour: studio.ink.soft };
  const bottom = panel.y + panel.height;
  const space = box(panel.x + 2 * unit, bottom - 5.4 * unit, panel.width - (TAB.width + 2.2) * unit, 5 * unit);
  if (standIn) sketch.fit(standIn, space, { ...style, what: 'the stand-in' });
  if (!version) return;
  const wide = Math.min(studio.measure(version, SMALLEST_TYPE) + 0.1, space.width - 1);
  const stamp = box(Math.min((width - wide) / 2, space.x + space.width - wide - 0.6), bottom - 0.9, wide, 2.2);
  sketch.rect({ ...shrunk(stamp, -0.8), y: stamp.y, height: stamp.height }, { fill: WHITE }, 1.1).fit(version, stamp, {
    ...style,
    size: SMALLEST_TYPE,
    align: 'middle',
    shortenAt: SMALLEST_TYPE,
    what: 'the version',
  });
}

export function front(studio: Studio, rules: Rules, row: Row, stock: Stock, extras: Extras = {}): CardFace {
  const { type, value, count } = row;
  const { unit } = stock;
  const hue = CARD_HUES[type];
  const compose = (showsScene: boolean) => {
    const wording = wordingOf(studio, rules, row, showsScene);
    const said = passages(studio, wording, hue, stock, mostWords(stock), GAP * unit);
    return { wording, said, ...layOut(stock, sum(said.map(({ height }) => height + GAP * unit))) };
  };
  const plain = extras.picture && compose(false);
  const own = plain && designersPicture(studio, type, extras.picture, plain.window, unit);
  const { wording, said, window, words } = plain && own ? plain : compose(true);
  const { id, title, kind, effect, text, cost } = wording;
  const picture = own ?? sceneArt(studio, type, sceneOf(row), window);
  const sketch = framed(studio, type, stock, picture, banner(studio, hue, stock, title, `the title of card ${id}`));
  const spare = words.height - sum(said.map(({ height }) => height));
  const gap = Math.min(spare / said.length, 2 * GAP * unit);
  let y = words.y + (spare - gap * (said.length - 1)) / 2;
  for (const art of said) {
    sketch.put(art, (stock.width - art.width) / 2, y);
    y += art.height + gap;
  }
  writeFoot(studio, sketch, wording, stock, extras.version);
  writeValue(studio, sketch, value, stock);
  writeCorners(studio, sketch, wording, hue, stock);
  const alt = [id, title, kind, studio.phrase('card-cost-alt', { cost }), effect, text].filter(Boolean);
  return {
    id,
    count,
    art: withBleed(studio, sketch.done(), stock),
    alt: alt.map((part) => part?.replace(/\.$/, '')).join('. '),
  };
}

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
  const sketch = framed(studio, type, stock, picture, banner(studio, CARD_HUES[type], stock), true);
  return withBleed(studio, ruled(studio, sketch, words, [0.86, 0.86, 0.86], 0.2).done(), stock);
}

/** A front to be shown at a quarter of its size or more, where only its value would be legible. */
export function miniature(studio: Studio, row: Row, stock: Stock): Art {
  const { window, words } = layOut(stock, 0);
  const picture = sceneArt(studio, row.type, sceneOf(row), window);
  const sketch = framed(studio, row.type, stock, picture, banner(studio, CARD_HUES[row.type], stock));
  writeValue(studio, sketch, row.value, stock);
  return ruled(studio, sketch, words, [0.4, 0.76, 0.6], 0.9)
    .rect(shrunk(stock, 0), { stroke: studio.ink.line(PALETTE.sepia), width: 0.5 })
    .done();
}
