import { range } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import { diceRow, die } from '../../../../print/art/dice.js';
import { WHITE } from '../../../../print/art/ink.js';
import { drawNumber } from '../../../../print/art/numerals.js';
import { through } from '../../../../print/art/paths.js';
import type { Sketch } from '../../../../print/art/sketch.js';
import { box } from '../../../../print/geometry.js';
import type { Figures } from '../../../../print/prose/blocks.js';
import type { Studio } from '../../../../print/studio.js';
import type { Rules } from '../../declarations.js';
import { dart } from '../board/band.js';
import { miniature, setupFigure } from '../board/miniature.js';
import { ICONS } from '../icons.js';
import { moveIcons } from '../moves.js';
import { lined } from '../paint.js';
import { NAVY, RED, SKY, SUN } from '../palette.js';
import { badge, MARKERS } from '../pieces/markers.js';
import { fleet } from '../scenery/race.js';
import { cloudSpace } from '../scenery/sky.js';
import { flyer, signs, signsFigure, swapFigure } from './diagrams.js';

/** Of a picture in a row. */
const TILE = { width: 30, height: 15 };

/** What a rule sheet can ask for by name. */
export function figures(studio: Studio, rules: Rules): Figures {
  const { ink } = studio;
  const tile = (draw: (sketch: Sketch) => void) => (): Art => {
    const sketch = studio.sketch(TILE.width, TILE.height);
    draw(sketch);
    return sketch.done();
  };
  const sign = { size: 13, face: 'bold', align: 'middle' } as const;
  const icons = Object.entries(moveIcons(studio)).map(([name, art]) => [
    name,
    () =>
      studio
        .sketch(8, 7)
        .frame(art, box(0, 0, 8, 7))
        .done(),
  ]);
  return {
    ...Object.fromEntries(icons),
    swap: () => swapFigure(studio, rules),
    setup: () => setupFigure(studio, rules),
    fleet: (width) => fleet(studio, width),
    signs: () => signsFigure(studio),
    players: () => flyer(studio, 0),
    time: () => studio.drawing('stopwatch', ink.solid(NAVY, 4)),
    die: () => die(studio, 5),
    board: tile((sketch) => sketch.frame(miniature(studio, rules), box(0, 0, TILE.width, TILE.height))),
    pawns: tile((sketch) => {
      for (const [seat, x] of [
        [1, 6],
        [3, 24],
        [0, 15],
      ] as const)
        sketch.stamp(flyer(studio, seat), x, 7.5, seat === 0 ? 10.5 : 8.5);
    }),
    markers: tile((sketch) => {
      for (const [index, name] of MARKERS.entries())
        sketch.stamp(badge(studio, name), 4.5 + index * 10.5, 7.5, name === 'target' ? 8 : 11.5);
    }),
    papers: tile((sketch) => {
      const rows = range(0, 4).map((row) =>
        through([
          { x: 13, y: 4.6 + row * 2 },
          { x: 24, y: 4.6 + row * 2 },
        ]),
      );
      sketch
        .rect(box(13, 0.4, 11, 14.2), lined(ink, WHITE, 1, 0.3))
        .rect(box(13, 0.4, 11, 2.4), lined(ink, SKY, 0.5, 0.3))
        .path(`${rows.join('')}M15.5 3V14.5M18.4 3V14.5M21.2 3V14.5`, { stroke: ink.faint, width: 0.15 })
        .rect(box(4, 6, 15, 7.4), lined(ink, WHITE, 1, 0.3))
        .path('M10 8h7.5M10 9.7h7.5M10 11.4h5', { stroke: ink.soft, width: 0.35 })
        .stamp(flyer(studio, 0), 6.9, 9.7, 4.2);
    }),
    dice: tile((sketch) => {
      for (const [index, face] of ([3, 5, 6] as const).entries())
        sketch.stamp(die(studio, face), 6.5 + index * 8.5, 8.5 - (index % 2) * 2.5, 7.6, index * 17 - 14);
    }),
    aim: tile((sketch) => {
      sketch
        .stamp(die(studio, 3), 3.4, 7.5, 6.6)
        .label('×', 8.2, 7.5, { ...sign, size: 10 })
        .stamp(die(studio, 4), 13, 7.5, 6.6)
        .circle(24, 7.5, 5.2, lined(ink, SUN, 0.5, 0.35));
      drawNumber(studio, sketch, 12, { x: 24, y: 7.5 }, 15);
    }),
    roll: tile((sketch) => {
      sketch.stamp(diceRow(studio, [5, 4, 2]), 15, 4.6, 22).label('5 + 4 + 2 = 11', 15, 11.6, { ...sign, size: 9.5 });
    }),
    tie: tile((sketch) => {
      for (const [index, art] of signs(studio).entries()) sketch.frame(art, box(2 + index * 9.2, 3.7, 7.6, 7.6));
    }),
    trade: tile((sketch) => {
      sketch
        .stamp(flyer(studio, 0), 5.5, 7.5, 9)
        .stamp(studio.icon(ICONS.swap, RED), 15, 7.5, 7)
        .stamp(flyer(studio, 1), 24.5, 7.5, 9);
    }),
    step: tile((sketch) => {
      sketch
        .stamp(cloudSpace(studio), 6, 10.6, 11)
        .stamp(cloudSpace(studio), 24, 10.6, 11)
        .stamp(dart(studio), 15, 11, 5)
        .stamp(flyer(studio, 1), 24, 6.4, 9);
    }),
  };
}
