import { plainWords } from '../../../../core/design/markup.js';
import type { PictureRef } from '../../../../core/design/pictures.js';
import { sum } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { type Box, box, shrunk } from '../../../../print/geometry.js';
import type { CardFace } from '../../../../print/kit.js';
import type { Studio } from '../../../../print/studio.js';
import { SMALLEST_TYPE } from '../../../../print/text/fit.js';
import { type CardType, SIGNS } from '../../cards.js';
import type { Rules } from '../../rules/declarations.js';
import { CARD_HUES, PALETTE } from '../palette.js';
import { withBleed } from './border.js';
import { PENNANT, TAB, writeCorners, writeValue } from './corners.js';
import { framed, layOut, mostWords, OVERLAP } from './frame.js';
import { banner, passages } from './lettering.js';
import { WASH } from './scenery/layers.js';
import { BARE } from './scenery/scenes.js';
import { sceneArt } from './scenery/stage.js';
import type { Stock } from './stock.js';
import { type CardEntry, sceneOf, type Wording, wordingOf } from './wording.js';

const GAP = 1.1;

export interface Extras {
  readonly picture?: PictureRef;
  readonly version?: string;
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

/** Between the border and the tab. */
function footOf({ panel, unit }: Stock): Box {
  return box(panel.x + 2 * unit, panel.y + panel.height - 5.4 * unit, panel.width - (TAB.width + 2.2) * unit, 5 * unit);
}

function stamped(studio: Studio, card: Art, stock: Stock, version: string): Art {
  const { width, height, panel } = stock;
  const foot = footOf(stock);
  const wide = Math.min(studio.measure(version, SMALLEST_TYPE) + 0.1, foot.width - 1);
  const left = Math.min((width - wide) / 2, foot.x + foot.width - wide - 0.6);
  const stamp = box(left, panel.y + panel.height - 0.9, wide, 2.2);
  return studio
    .sketch(width, height)
    .put(card, 0, 0)
    .rect({ ...shrunk(stamp, -0.8), y: stamp.y, height: stamp.height }, { fill: WHITE }, 1.1)
    .fit(version, stamp, {
      size: SMALLEST_TYPE,
      colour: studio.ink.soft,
      align: 'middle',
      shortenAt: SMALLEST_TYPE,
      what: 'the version',
    })
    .done();
}

/** A card's words, set, and the window that they leave for its picture. */
interface Lettered extends ReturnType<typeof layOut> {
  readonly wording: Wording;
  readonly said: readonly Art[];
}

function lettered(studio: Studio, { type }: CardEntry, wording: Wording, stock: Stock): Lettered {
  const gap = GAP * stock.unit;
  const said = passages(studio, wording, CARD_HUES[type], stock, mostWords(stock), gap);
  return { wording, said, ...layOut(stock, sum(said.map(({ height }) => height + gap))) };
}

function composed(
  studio: Studio,
  { type }: CardEntry,
  { wording, said, words }: Lettered,
  stock: Stock,
  shown: Art,
): Art {
  const { unit } = stock;
  const { id, value, title, standIn } = wording;
  const hue = CARD_HUES[type];
  const sketch = framed(
    studio,
    type,
    stock,
    shown,
    banner(studio, hue, stock, title, `the title of card ${id}`),
    wording,
  );
  const spare = words.height - sum(said.map(({ height }) => height));
  const gap = Math.min(spare / said.length, 2 * GAP * unit);
  let y = words.y + (spare - gap * (said.length - 1)) / 2;
  for (const art of said) {
    sketch.put(art, (stock.width - art.width) / 2, y);
    y += art.height + gap;
  }
  const size = Math.max(SMALLEST_TYPE, 7.5 * unit);
  if (standIn) sketch.fit(standIn, footOf(stock), { size, colour: studio.ink.soft, what: 'the stand-in' });
  if (value !== undefined) writeValue(studio, sketch, value, stock);
  writeCorners(studio, sketch, wording, hue, stock);
  return sketch.done();
}

/** A card with one of our scenes is drawn again only when its words change. */
function ours(studio: Studio, row: CardEntry, wording: Wording, stock: Stock): Art {
  return studio.always(`front ${JSON.stringify([row.type, row.value, row.does, wording, stock])}`, () => {
    const set = lettered(studio, row, wording, stock);
    return composed(studio, row, set, stock, sceneArt(studio, row.type, sceneOf(row), set.window));
  });
}

export function front(
  studio: Studio,
  rules: Rules,
  row: CardEntry,
  stock: Stock,
  { picture, version }: Extras = {},
): CardFace {
  const plain = picture && lettered(studio, row, wordingOf(studio, rules, row, false), stock);
  const own = plain && designersPicture(studio, row.type, picture, plain.window, stock.unit);
  const wording = plain && own ? plain.wording : wordingOf(studio, rules, row, true);
  const card = plain && own ? composed(studio, row, plain, stock, own) : ours(studio, row, wording, stock);
  const { id, title, kind, effect, text, cost, reminder } = wording;
  const price = cost === undefined ? undefined : studio.phrase('card-cost-alt', { cost });
  const spoken = text && rules.markup ? plainWords(text, SIGNS) : text;
  const alt = [id, title, kind, price, effect, spoken, reminder].filter(Boolean);
  return {
    id,
    count: row.count,
    art: withBleed(studio, version ? stamped(studio, card, stock, version) : card, stock),
    alt: alt.map((part) => part?.replace(/\.$/, '')).join('. '),
  };
}
