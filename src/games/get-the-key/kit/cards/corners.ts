import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { segment } from '../../../../print/art/paths.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { box, MM_PER_POINT } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { SMALLEST_TYPE } from '../../../../print/text/fit.js';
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

/** Whether a number reads as another when it is upside down, as 6 and 9 do. */
function turnsOver(text: string): boolean {
  return /^\D?[01689]*[69][01689]*$/.test(text);
}

/** A number or an id about `x, y`, underlined if it could be misread from across the table. */
function numeral(studio: Studio, sketch: Sketch, text: string, [x, y]: Spot, wanted: number, colour: string) {
  const size = Math.max(SMALLEST_TYPE, wanted);
  sketch.label(text, x, y, { size, face: 'numerals', align: 'middle', colour });
  if (!turnsOver(text)) return;
  const em = size * MM_PER_POINT;
  const [half, below] = [studio.measure(text, size, 'numerals') / 2, y + 0.46 * em];
  sketch.path(segment(x - half, below, x + half, below), { stroke: colour, width: 0.075 * em });
}

type Spot = readonly [x: number, y: number];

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

/** What the corners of one type share. A blank card's pennant and tab are white, to be written on. */
export function corners(studio: Studio, type: CardType, stock: Stock, blank = false): Art {
  const { width, height, unit, panel } = stock;
  return studio.always(`corners ${type} ${width} ${height} ${blank}`, () => {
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
          .stamp(icon, 0, 13.9, 6),
      )
      .group({ x: panel.x + panel.width, y: panel.y, scale: unit }, (corner) => drawCoin(studio, corner))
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
  numeral(studio, sketch, String(value), [pennantMiddle(stock), panel.y + 4.6 * unit], size, studio.ink.reversed);
}

/** The id in two corners, and the cost. Both ids stand upright, since upside down S6 reads as 9S, and A1 as IV. */
export function writeCorners(studio: Studio, sketch: Sketch, { id, cost }: Wording, hue: string, stock: Stock): void {
  const { unit, panel } = stock;
  const { reversed } = studio.ink;
  const [right, bottom] = [panel.x + panel.width, panel.y + panel.height];
  numeral(studio, sketch, id, [pennantMiddle(stock), panel.y + 19.2 * unit], 10.5 * unit, reversed);
  numeral(studio, sketch, id, [right - 4.7 * unit, bottom - 2.9 * unit], 11.5 * unit, studio.ink.heading(hue));
  writeCost(studio, sketch, cost, [right, panel.y], unit, 13.5);
}

function writeCost(studio: Studio, sketch: Sketch, cost: number, [right, top]: Spot, unit: number, size: number): void {
  const spot: Spot = [right - (COIN.inset + 4.1) * unit, top + (COIN.inset + COIN.height / 2 - 0.1) * unit];
  numeral(studio, sketch, String(cost), spot, size * unit, studio.ink.text);
}

/** The cost, drawn over the usual one and large enough to read on a card that is shown small. */
export function writeLargeCost(studio: Studio, sketch: Sketch, cost: number, { panel, unit }: Stock): void {
  const [scale, x, y] = [
    LARGE_COIN * unit,
    panel.x + panel.width + COIN.inset * (LARGE_COIN - 1) * unit,
    panel.y - COIN.inset * (LARGE_COIN - 1) * unit,
  ];
  sketch.group({ x, y, scale }, (corner) => drawCoin(studio, corner));
  writeCost(studio, sketch, cost, [x, y], scale, 16);
}
