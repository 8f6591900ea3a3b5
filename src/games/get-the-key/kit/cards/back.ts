import type { PictureRef } from '../../../../core/design/pictures.js';
import { range } from '../../../../core/lists.js';
import type { Art, Picture } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { polar } from '../../../../print/art/paths.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { type Box, box, centreOf, shrunk } from '../../../../print/geometry.js';
import { BACK_BORDER } from '../../../../print/layout/cards.js';
import type { Studio } from '../../../../print/studio.js';
import { ornateKey } from '../emblems.js';
import { ribbon, ribbonFace, scalloped, sprig } from '../ornaments.js';
import { PALETTE } from '../palette.js';
import { castArt } from './scenery/stage.js';
import type { Stock } from './stock.js';

const [EDGE, ROUND] = [0.5, 2.6];
/** From one diamond of the trellis to the next. */
const TRELLIS = { across: 7, down: 9 };
const CENTRE = { x: 0, y: 0 };

function panelOf(stock: Stock): Box {
  return shrunk(stock, BACK_BORDER + EDGE / 2);
}

/** Diagonals with a bud in each diamond, about the origin. */
function trellis(studio: Studio, hue: string, width: number, height: number): Art {
  const { across, down } = TRELLIS;
  const [columns, rows] = [Math.ceil(width / 2 / across), Math.ceil(height / 2 / down)];
  const lines = range(-columns - rows, columns + rows).map(
    (step) =>
      `M${(step - rows) * across} ${-rows * down}l${2 * rows * across} ${2 * rows * down}M${(step + rows) * across} ${-rows * down}l${-2 * rows * across} ${2 * rows * down}`,
  );
  const buds = range(-2 * rows, 2 * rows).map(
    (row) => `M${(-columns - (row % 2 === 0 ? 0.5 : 0)) * across} ${(row * down) / 2}h${(2 * columns + 1) * across}`,
  );
  const { ink } = studio;
  return studio
    .sketch(0, 0)
    .path(lines.join(''), { stroke: ink.line(hue, 0.42), width: 0.2 })
    .path(ink.mode === 'low' ? '' : buds.join(''), {
      stroke: ink.line(PALETTE.brass, 0.8),
      width: 0.9,
      dash: `0 ${across}`,
      cap: 'round',
    })
    .done();
}

/** A disc in a ring of oak leaves, 18 in radius about the origin. */
function wreath(studio: Studio): Art {
  return studio.always('wreath', () => {
    const { ink } = studio;
    const line = { stroke: ink.line(PALETTE.sepia), width: 0.35 };
    const sketch = studio.sketch(0, 0);
    for (const step of range(0, 19)) {
      const { x, y } = polar(CENTRE, 13.2, step * 18);
      sketch.place(castArt(studio, step % 2 === 0 ? 'greenLeaf' : 'goldLeaf'), x, y, {
        turn: step * 18 + 38,
        scale: step % 2 === 0 ? 1.15 : 0.9,
      });
    }
    return sketch
      .circle(0, 0, 14, { ...line, fill: ink.tint(PALETTE.brass, 0.75) ?? WHITE })
      .circle(0, 0, 12.8, { ...line, fill: ink.tint(PALETTE.parchment, 1) ?? WHITE, width: 0.2 })
      .done();
  });
}

/** The ground, the frame and the wreath. `half` is drawn about the card's middle, and again upside down. */
function patterned(
  studio: Studio,
  hue: string,
  tint: string | undefined,
  stock: Stock,
  half?: (sketch: Sketch, foot: number) => void,
): Sketch {
  const { ink } = studio;
  const { width, height, unit } = stock;
  const panel = panelOf(stock);
  const inner = shrunk(panel, 1.5 * unit);
  const { x, y } = centreOf(stock);
  const [right, foot] = [inner.width / 2 / unit, inner.height / 2 / unit];
  const pattern = studio.always(`trellis ${hue} ${width} ${height}`, () => trellis(studio, hue, 2 * right, 2 * foot));
  const top = studio.sketch(0, 0);
  for (const mirror of [false, true])
    top.place(sprig(studio), (mirror ? -1 : 1) * (10.4 - right), 5.2 - foot, {
      mirror,
      scale: 0.66,
      turn: mirror ? -4 : 4,
    });
  half?.(top, foot);
  const both = top.done();
  const edge = scalloped(inner, 2 * unit);
  return studio
    .sketch(width, height)
    .rect(panel, { fill: ink.tint(hue, 0.85), stroke: ink.line(hue), width: EDGE }, ROUND * unit)
    .path(edge, { fill: tint })
    .place(pattern, x, y, { scale: unit, clip: edge })
    .path(edge, { stroke: ink.line(PALETTE.brass), width: 0.35 * unit })
    .place(wreath(studio), x, y, { scale: unit * Math.min(1, right / 22) })
    .place(both, x, y, { scale: unit })
    .place(both, x, y, { scale: unit, turn: 180 });
}

/** Nothing if there is no picture, or it can't be used. */
export function designersBack(studio: Studio, ref: PictureRef | undefined, stock: Stock): Picture | undefined {
  const panel = panelOf(stock);
  const radius = ROUND * stock.unit;
  const art = studio.picture(ref, panel, { padding: 3 * stock.unit });
  if (!ref || !art) return undefined;
  const framed = studio.once(`back ${ref.source} ${stock.width} ${stock.height}`, () =>
    studio
      .sketch(stock.width, stock.height)
      .put(art, panel.x, panel.y, { clip: { ...panel, radius } })
      .rect(panel, { stroke: studio.ink.line(PALETTE.sepia), width: EDGE }, radius)
      .done(),
  );
  return { art: framed, alt: studio.phrase('card-back-alt') };
}

/** The same upside down, so that no card in a hand can be told by its way up. */
export function back(studio: Studio, title: string | undefined, stock: Stock, picture?: PictureRef): Picture {
  const alt = studio.phrase('card-back-alt');
  const own = designersBack(studio, picture, stock);
  if (own) return own;
  const { unit } = stock;
  const { x, y } = centreOf(stock);
  const size = { width: Math.min(50, panelOf(stock).width / unit - 4), height: 9 };
  const place = box(-size.width / 2, -28.6, size.width, size.height);
  const sketch = patterned(studio, PALETTE.moss, studio.ink.tint(PALETTE.leaf, 0.22), stock, (half) => {
    half.stamp(ornateKey(studio), -2.9, -3.3, 20.5, -40).put(ribbon(studio, size), place.x, place.y);
  });
  if (title === undefined) return { art: sketch.done(), alt };
  const face = ribbonFace(place);
  const space = box(face.x * unit, face.y * unit, face.width * unit, face.height * unit);
  const style = { size: 14 * unit, face: 'logo', align: 'middle', shortenAt: 6, what: 'the title' } as const;
  const name = studio.sketch(0, 0).fit(title, space, style).done();
  return { art: sketch.place(name, x, y).place(name, x, y, { turn: 180 }).done(), alt };
}

/** In a player's colour, so that an aid is never shuffled into the deck. */
export function aidBack(studio: Studio, hue: string, animal: Art, stock: Stock): Art {
  const { x, y } = centreOf(stock);
  const half = 8.6 * stock.unit;
  return patterned(studio, hue, studio.ink.tint(hue, 0.08), stock)
    .frame(animal, box(x - half, y - half, 2 * half, 2 * half))
    .done();
}
