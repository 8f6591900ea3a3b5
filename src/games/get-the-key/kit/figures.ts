import { at, range } from '../../../core/lists.js';
import { PAWNS } from '../../../core/pawns.js';
import { arrow } from '../../../print/art/arrow.js';
import type { Art } from '../../../print/art/art.js';
import { HUES, WHITE } from '../../../print/art/ink.js';
import { PAWN_SHAPES } from '../../../print/art/pawn-shapes.js';
import { pawnMark } from '../../../print/art/pieces.js';
import { box, type Point } from '../../../print/geometry.js';
import type { Studio } from '../../../print/studio.js';
import { cardOf, hasType, STANDARD_TYPES } from '../cards.js';
import { allCells, type Cell, cornerStart, formatCell, isStartCell, keyCells, sameCell } from '../map.js';
import { pushLanding } from '../push.js';
import { PLAYERS, type Rules } from '../rules.js';
import { cellCentre, hexPath, mapSize, radiusOf } from './hexes.js';
import { ICONS } from './icons.js';
import { CARD_HUES, keyIcon } from './look.js';
import { tile } from './terrain.js';

const FIGURE_WIDTH = 84;

export interface PushExample {
  readonly map: Rules;
  readonly start: Cell;
  readonly from: Cell;
  readonly push: number;
  readonly shield: number;
  /** Where the push alone ends, and where it ends against the shield. */
  readonly pushed: Cell;
  readonly shielded: Cell;
}

/** The deck's value of a type that is nearest the one wanted, so that examples use real cards. 0 if none. */
function nearestValue(rules: Rules, type: 'push' | 'shield', wanted: number): number {
  const values = rules.deck.filter((row) => row.type === type).map((row) => row.value);
  return values.sort((a, b) => Math.abs(a - wanted) - Math.abs(b - wanted))[0] ?? 0;
}

/** A push and a shield in the top left corner of the map, worked out by the engine. */
export function pushExample(rules: Rules): PushExample {
  const map = { ...rules, columns: Math.min(9, rules.columns), rows: 3 };
  const start: Cell = [1, 1];
  const from: Cell = [Math.min(8, map.columns), 2];
  const [push, shield] = [nearestValue(rules, 'push', 5), nearestValue(rules, 'shield', 3)];
  const land = (amount: number): Cell =>
    pushLanding(rules, { cell: from, start, key: null }, amount, keyCells(rules)).to;
  return { map, start, from, push, shield, pushed: land(push), shielded: land(Math.max(0, push - shield)) };
}

export function pushFigure(studio: Studio, rules: Rules): Art {
  const { ink } = studio;
  const { map, start, from, push, shield, pushed, shielded } = pushExample(rules);
  const flats = 10.2;
  const size = mapSize(map, flats);
  const sketch = studio.sketch(FIGURE_WIDTH, size.height + 0.4);
  const centre = (cell: Cell): Point => ({
    x: cellCentre(cell, flats).x + (FIGURE_WIDTH - size.width) / 2,
    y: cellCentre(cell, flats).y + 0.2,
  });
  for (const cell of allCells(map)) {
    const { x, y } = centre(cell);
    sketch.stamp(tile(studio, 'grass'), x, y, 2 * radiusOf(flats));
    sketch.label(formatCell(cell), x, y - flats * 0.3, { size: 6.5, colour: ink.soft, align: 'middle' });
  }
  const below = (cell: Cell): Point => ({ x: centre(cell).x, y: centre(cell).y + 1.5 });
  const pawn = PAWNS[1];
  const top = studio.sketch(sketch.width, sketch.height);
  const tag = (cell: Cell, text: string, hue: string, bend: number): void => {
    if (!sameCell(cell, from)) arrow(top, below(from), below(cell), { colour: ink.line(hue), bend, clear: 3.4 });
    const { x, y } = below(cell);
    const half = studio.measure(text, 7.5, 'bold') / 2 + 1;
    top.stamp(studio.icon(PAWN_SHAPES[pawn.shape], { fill: WHITE, stroke: ink.line(hue), width: 2.4 }), x, y, 5);
    const plate = studio
      .sketch(2 * half, 4)
      .rect(box(0, 0, 2 * half, 4), { fill: WHITE, stroke: ink.line(hue), width: 0.25 }, 1.2);
    top.place(plate.label(text, half, 2, { size: 7.5, face: 'bold', align: 'middle' }).done(), x, y + 5);
  };
  tag(pushed, cardOf('push', push), HUES.vermilion, 0.22);
  if (!sameCell(shielded, pushed))
    tag(shielded, `${cardOf('push', push)} − ${cardOf('shield', shield)}`, HUES.blue, 0.42);
  top
    .stamp(studio.icon(ICONS.home, HUES.blue), below(start).x, below(start).y, 5)
    .stamp(pawnMark(studio, pawn), below(from).x, below(from).y, 5.6);
  return sketch.put(top.done(), 0, 0).done();
}

/** The deck's types of card, by icon and name. */
export function cardsFigure(studio: Studio, rules: Rules): Art {
  const types = STANDARD_TYPES.filter((type) => hasType(rules.deck, type));
  const pitch = FIGURE_WIDTH / STANDARD_TYPES.length;
  const sketch = studio.sketch(types.length * pitch, 11);
  for (const [index, type] of types.entries()) {
    const hue = CARD_HUES[type];
    const plate = box(index * pitch + 0.8, 0.2, pitch - 1.6, 10.6);
    sketch
      .rect(plate, { fill: studio.ink.tint(hue, 0.14), stroke: studio.ink.line(hue), width: 0.3 }, 1.8)
      .stamp(studio.icon(ICONS[type], hue), plate.x + 4.6, 5.5, 6)
      .fit(studio.phrase(`type-${type}`), box(plate.x + 8.8, 1, plate.width - 9.4, 9), { size: 9.5, face: 'bold' });
  }
  return sketch.done();
}

/** Which way a push goes, without a key and with one. */
export function pushCompass(studio: Studio, rules: Rules): Art {
  const width = 52;
  const sketch = studio.sketch(width, 17.4);
  for (const row of range(0, 1)) {
    const y = 4 + row * 9.4;
    const colour = studio.ink.line(HUES.vermilion);
    sketch.stamp(row === 0 ? studio.icon(ICONS.home, HUES.blue) : keyIcon(studio), 3.2, y, row === 0 ? 5.2 : 6.2);
    arrow(sketch, { x: 14.5, y }, { x: 7.2, y }, { colour });
    sketch.fit(
      studio.phrase(row === 0 ? 'compass-home' : 'compass-key', {
        hexes: rules.push === 'hexes',
        column: rules.keyColumn,
      }),
      box(16, y - 3.7, width - 16, 7.4),
      { size: 9 },
    );
  }
  return sketch.done();
}

/** The whole map in small, with one player's way out to a key and back. */
export function overviewFigure(studio: Studio, rules: Rules): Art {
  const { ink } = studio;
  const unit = mapSize(rules, 1);
  const flats = Math.min((FIGURE_WIDTH - 4) / unit.width, 44 / unit.height);
  const sketch = studio.sketch(unit.width * flats + 4, unit.height * flats + 3);
  const centre = (cell: Cell): Point => ({ x: cellCentre(cell, flats).x + 2, y: cellCentre(cell, flats).y + 1.5 });
  const plainHex = (hue: string, strength: number): Art =>
    studio.once(`overview ${hue}`, () =>
      studio
        .sketch(2 * radiusOf(flats), flats)
        .path(hexPath({ x: radiusOf(flats), y: flats / 2 }, flats), {
          fill: ink.tint(hue, strength),
          stroke: ink.line(HUES.night, 0.3),
          width: flats / 30,
        })
        .done(),
    );
  for (const cell of allCells(rules)) {
    const art = isStartCell(rules, cell)
      ? plainHex(HUES.sky, 0.35)
      : cell[0] === rules.keyColumn
        ? plainHex(HUES.gold, 0.35)
        : plainHex(HUES.green, 0.07);
    sketch.place(art, centre(cell).x, centre(cell).y);
  }
  const top = studio.sketch(sketch.width, sketch.height);
  const keys = keyCells(rules, PLAYERS.min).map(centre);
  for (const [seat, key] of keys.entries()) {
    const pawn = at(PAWNS, seat);
    const start = centre(cornerStart(rules, seat));
    const way = { colour: ink.line(pawn.colour), bend: 0.1, clear: 3.6 };
    arrow(top, start, key, way);
    arrow(top, key, start, way);
    top.stamp(keyIcon(studio), key.x, key.y, 6).stamp(pawnMark(studio, pawn), start.x, start.y, 4.6);
  }
  return sketch.put(top.done(), 0, 0).done();
}
