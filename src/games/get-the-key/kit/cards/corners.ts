import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { drawNumber } from '../../../../print/art/numerals.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { box, type Point } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import type { CardType } from '../../cards.js';
import { energyIcon } from '../emblems.js';
import { ICONS } from '../icons.js';
import { CARD_HUES, PALETTE } from '../palette.js';
import { groundOf, ruleOff } from './border.js';
import type { Stock } from './stock.js';
import type { Wording } from './wording.js';

/** On a standard card. The pennant hangs from the panel's top left, where a fanned hand shows it. */
export const PENNANT = { inset: 0.9, width: 10.8, height: 25 };
const COIN = { inset: 1.3, width: 12.6, height: 6.6 };
/** How much larger a figure shows it. */
const LARGE_COIN = 1.6;
export const TAB = { width: 14.6, height: 5.4 };

function pennantMiddle({ panel, unit }: Stock): number {
  return panel.x + (PENNANT.inset + PENNANT.width / 2) * unit;
}

/** The place for the cost, with the panel's top right at the origin. */
function drawCoin(studio: Studio, sketch: Sketch): void {
  const { ink } = studio;
  const coin = box(-COIN.inset - COIN.width, COIN.inset, COIN.width, COIN.height);
  sketch
    .rect(coin, { fill: ink.tint(PALETTE.parchment, 1) ?? WHITE, stroke: ink.line(PALETTE.sepia), width: 0.3 }, 3.3)
    .stamp(energyIcon(studio), coin.x + 3.4, coin.y + coin.height / 2, 4.8);
}

/** Which numbers the corners leave room for. A blank card's pennant and tab are white, to be written on. */
export type Spaces = 'blank' | Pick<Wording, 'value' | 'cost'>;

/** What the corners of one type share. */
export function corners(studio: Studio, type: CardType, stock: Stock, spaces: Spaces): Art {
  const blank = spaces === 'blank';
  const [hasValue, hasCost] = [blank || spaces.value !== undefined, blank || spaces.cost !== undefined];
  const { width, height, unit, panel } = stock;
  return studio.always(`corners ${type} ${width} ${height} ${blank} ${hasValue} ${hasCost}`, () => {
    const { ink } = studio;
    const hue = CARD_HUES[type];
    const pale = blank || ink.mode === 'low';
    const solid = pale ? { fill: WHITE, stroke: ink.line(hue), width: 0.35 } : { fill: ink.line(hue) };
    const icon = studio.icon(ICONS[type], { fill: pale ? ink.line(hue) : WHITE });
    const [half, tall] = [PENNANT.width / 2, PENNANT.height];
    const flag = (inset: number): string =>
      `M${inset - half} ${inset - 1}V${tall - 1.5 * inset}L0 ${tall - 2.8 - inset}L${half - inset} ${tall - 1.5 * inset}V${inset - 1}Z`;
    return ruleOff(studio, studio.sketch(width, height), hue, stock)
      .group({ x: pennantMiddle(stock), y: panel.y, scale: unit }, (pennant) =>
        pennant
          .path(flag(0), solid)
          .path(flag(0.65), pale ? {} : { stroke: ink.line(PALETTE.brass, 0.6), width: 0.18 })
          .stamp(icon, 0, hasValue ? 13.9 : 8.4, hasValue ? 6 : 8.4),
      )
      .group({ x: panel.x + panel.width, y: panel.y, scale: unit }, (corner) => hasCost && drawCoin(studio, corner))
      .group({ x: panel.x + panel.width, y: panel.y + panel.height, scale: unit }, (tab) =>
        tab
          .path(`M0 ${-TAB.height}V-1.6Q0 0-1.6 0H${-TAB.width}l1.6 ${-TAB.height}Z`, {
            fill: blank ? WHITE : groundOf(ink, hue),
            stroke: ink.line(hue),
            width: 0.4,
          })
          .stamp(studio.icon(ICONS[type], { fill: ink.line(hue) }), -10.7, -TAB.height / 2, 3.7),
      )
      .done();
  });
}

export function writeValue(studio: Studio, sketch: Sketch, value: number, stock: Stock): void {
  const { unit, panel } = stock;
  const size = (value > 9 ? 24 : 31) * unit;
  drawNumber(studio, sketch, value, { x: pennantMiddle(stock), y: panel.y + 4.6 * unit }, size, studio.ink.reversed);
}

/** The id in two corners, and the cost. Both ids stand upright, since upside down S6 reads as 9S, and A1 as IV. */
export function writeCorners(studio: Studio, sketch: Sketch, { id, cost }: Wording, hue: string, stock: Stock): void {
  const { unit, panel } = stock;
  const { reversed } = studio.ink;
  const [right, bottom] = [panel.x + panel.width, panel.y + panel.height];
  drawNumber(studio, sketch, id, { x: pennantMiddle(stock), y: panel.y + 19.2 * unit }, 10.5 * unit, reversed);
  drawNumber(
    studio,
    sketch,
    id,
    { x: right - 4.7 * unit, y: bottom - 2.9 * unit },
    11.5 * unit,
    studio.ink.heading(hue),
  );
  if (cost !== undefined) writeCost(studio, sketch, cost, { x: right, y: panel.y }, unit, 13.5);
}

function writeCost(studio: Studio, sketch: Sketch, cost: number, corner: Point, unit: number, size: number): void {
  const x = corner.x - (COIN.inset + 4.1) * unit;
  const y = corner.y + (COIN.inset + COIN.height / 2 - 0.1) * unit;
  drawNumber(studio, sketch, cost, { x, y }, size * unit);
}

/** The cost, drawn over the usual one and large enough to read on a card that is shown small. */
export function writeLargeCost(studio: Studio, sketch: Sketch, cost: number, { panel, unit }: Stock): void {
  // It grows inwards from where the usual one is.
  const outwards = COIN.inset * (LARGE_COIN - 1) * unit;
  const corner = { x: panel.x + panel.width + outwards, y: panel.y - outwards };
  sketch.group({ ...corner, scale: LARGE_COIN * unit }, (group) => drawCoin(studio, group));
  writeCost(studio, sketch, cost, corner, LARGE_COIN * unit, 16);
}
