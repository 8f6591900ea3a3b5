import { at, range } from '../../../core/lists.js';
import { PAWNS } from '../../../core/pawns.js';
import { arrow } from '../../../print/art/arrow.js';
import type { Art } from '../../../print/art/art.js';
import { diceRow, die } from '../../../print/art/dice.js';
import { WHITE } from '../../../print/art/ink.js';
import { through } from '../../../print/art/paths.js';
import type { Sketch } from '../../../print/art/sketch.js';
import { box } from '../../../print/geometry.js';
import type { Figures } from '../../../print/prose/blocks.js';
import type { Studio } from '../../../print/studio.js';
import type { Rules } from '../rules.js';
import { pawnBalloon } from './balloon.js';
import { dart, numeral } from './band.js';
import { played, SWAP_ROUND } from './examples.js';
import { ICONS } from './icons.js';
import { badge, MARKERS } from './markers.js';
import { fleet } from './masthead.js';
import { miniature, setupFigure } from './miniature.js';
import { moveIcons } from './moves.js';
import { lined } from './paint.js';
import { NAVY, RED, SKY, SUN } from './palette.js';
import { cloudSpace } from './sky.js';

/** Of a picture in a row. */
const TILE = { width: 30, height: 15 };

function flyer(studio: Studio, seat: number): Art {
  return pawnBalloon(studio, at(PAWNS, seat));
}

/** A stretch of track before and after the round with a swap. */
function swapFigure(studio: Studio, rules: Rules): Art {
  const { ink } = studio;
  const reached = played(rules, SWAP_ROUND);
  const [first, last] = [Math.min(2, ...reached), Math.max(6, ...reached)];
  const [left, height] = [11, 12];
  const width = 66.6 / (last - first + 1);
  const sketch = studio.sketch(78, 31);
  const centre = (space: number): number => left + (space - first + 0.5) * width;
  const lanes = [
    { key: 'before', top: 0.2, spaces: SWAP_ROUND.from },
    { key: 'after', top: 18.8, spaces: reached },
  ];
  for (const { key, top, spaces } of lanes) {
    sketch.fit(studio.phrase(`example-${key}`), box(0, top, left - 0.6, height), { size: 8.5, face: 'bold' });
    for (const space of range(first, last)) {
      const [x, cloud] = [centre(space), Math.min(11.4, width * 0.9)];
      sketch.rect(box(x - width / 2, top, width, height), lined(ink, SKY, space % 2 === 0 ? 0.45 : 0.6, 0.25));
      const here = spaces.flatMap((place, seat) => (place === space ? [seat] : []));
      if (here.length === 0) sketch.stamp(cloudSpace(studio), x, top + 6, cloud);
      const place = here.length === 0 ? { x, y: top + 6.5 } : { x: x - width / 2 + 1.7, y: top + 9.9 };
      numeral(studio, sketch, space, place, here.length === 0 ? cloud * 1.1 : 7.5);
      for (const [index, seat] of here.entries())
        sketch.stamp(
          flyer(studio, seat),
          x + 0.6 + (index - (here.length - 1) / 2) * 4,
          top + 6,
          Math.min(7.8, width * 0.8),
        );
    }
  }
  for (const [seat, from] of SWAP_ROUND.from.entries())
    arrow(
      sketch,
      { x: centre(from), y: 13 },
      { x: centre(at(reached, seat)), y: 17.8 },
      { colour: ink.line(at(PAWNS, seat).colour) },
    );
  return sketch.done();
}

/** Rock, paper and scissors. */
function signs(studio: Studio): Art[] {
  const paint = studio.ink.solid(NAVY, 3);
  return [studio.drawing('rock', paint), studio.icon(ICONS.paper, NAVY), studio.drawing('scissors', paint)];
}

/** Each sign, with an arrow to the one that it beats. */
function signsFigure(studio: Studio): Art {
  const sketch = studio.sketch(27, 25);
  const places = [
    { x: 13.5, y: 5.4 },
    { x: 5.4, y: 19.6 },
    { x: 21.6, y: 19.6 },
  ];
  for (const [index, sign] of signs(studio).entries()) {
    const place = at(places, index);
    sketch
      .circle(place.x, place.y, 5.1, lined(studio.ink, SUN, 0.35, 0.3))
      .frame(sign, box(place.x - 3.2, place.y - 3.2, 6.4, 6.4));
    arrow(sketch, place, at(places, (index + 2) % 3), { colour: studio.ink.line(RED), clear: 5.9 });
  }
  return sketch.done();
}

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
      numeral(studio, sketch, 12, { x: 24, y: 7.5 }, 15);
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
