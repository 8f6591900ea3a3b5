import type { DeckRow } from '../../../core/deck.js';
import { range } from '../../../core/lists.js';
import type { Art, Picture } from '../../../print/art/art.js';
import { HUES, WHITE } from '../../../print/art/ink.js';
import { type Box, box, centreOf, type Point, type Size, shrunk } from '../../../print/geometry.js';
import type { CardArt, CardFace, CardPlan } from '../../../print/kit.js';
import { BACK_BORDER } from '../../../print/layout/cards.js';
import { CARD_SIZES } from '../../../print/options.js';
import type { Studio } from '../../../print/studio.js';
import { type CardType, cardOf, HIGHEST_STAND_IN, SUITS } from '../cards.js';
import { cardCost, type Rules } from '../rules.js';
import { cellCentre, hexPath, mapSize, radiusOf } from './hexes.js';
import { ICONS } from './icons.js';
import { CARD_HUES, emblem, energyIcon } from './look.js';

const SUIT_SIGNS = { hearts: '♥', spades: '♠', diamonds: '♦' } as const;
/** What the medallion gives up, and the title rises, on a card with a text of its own. */
const TEXT_LIFT = 10;

/** A card's cut size, and the length that a millimetre of the standard card's design has on it. */
interface Stock extends Size {
  readonly unit: number;
  readonly bleed: number;
}

/** The six hexes round one at `centre`. */
function ringOf(centre: Point, flats: number): Point[] {
  return range(0, 5).map((side) => ({
    x: centre.x + flats * Math.sin((side * Math.PI) / 3),
    y: centre.y - flats * Math.cos((side * Math.PI) / 3),
  }));
}

function medallion(studio: Studio, type: CardType): Art {
  const { ink } = studio;
  const hue = CARD_HUES[type];
  const centre = { x: 20, y: 17 };
  const petals = range(0, 5).map((corner) => ({
    x: centre.x + 14.6 * Math.cos((corner * Math.PI) / 3),
    y: centre.y + 14.6 * Math.sin((corner * Math.PI) / 3),
  }));
  return studio
    .sketch(40, 34)
    .path(petals.map((petal) => hexPath(petal, 8.4)).join(''), { fill: ink.tint(hue, 0.16) })
    .path(hexPath(centre, 27.6), { fill: WHITE, stroke: ink.line(hue, 0.55), width: 0.3 })
    .path(hexPath(centre, 24.6), ink.solid(hue, 0.6))
    .stamp(studio.icon(ICONS[type], ink.mode === 'low' ? hue : { fill: WHITE }), centre.x, centre.y, 15.5)
    .done();
}

/** The card's strength at a glance: its value in filled hexes, out of ten. */
function meter(studio: Studio, type: CardType, value: number): Art {
  const { ink } = studio;
  const hue = CARD_HUES[type];
  const flats = 3.2;
  const pip = (full: boolean): Art =>
    studio.once(`pip ${type} ${full}`, () => {
      const paint = full ? ink.solid(hue, 0.5) : { fill: ink.tint(hue, 0.12), stroke: ink.line(hue, 0.4), width: 0.12 };
      return studio
        .sketch(2 * radiusOf(flats), flats)
        .path(hexPath({ x: radiusOf(flats), y: flats / 2 }, flats * 0.86), paint)
        .done();
    });
  const size = mapSize({ columns: HIGHEST_STAND_IN, rows: 1 }, flats);
  const sketch = studio.sketch(size.width, size.height);
  for (const column of range(1, HIGHEST_STAND_IN)) {
    const { x, y } = cellCentre([column, 1], flats);
    sketch.place(pip(column <= value), x, y);
  }
  return sketch.done();
}

/** All that the cards of one type share, with the medallion `lift` shorter. The tinted border runs out into the bleed. */
function frame(studio: Studio, type: CardType, stock: Stock, lift: number): Art {
  return studio.once(`frame ${type} ${lift}`, () => {
    const { ink } = studio;
    const { width, height, unit, bleed } = stock;
    const hue = CARD_HUES[type];
    const icon = studio.icon(ICONS[type], hue);
    return studio
      .sketch(width, height)
      .rect(shrunk(stock, -bleed), { fill: ink.tint(hue, 0.2) })
      .rect(shrunk(stock, 3 * unit), { fill: WHITE, stroke: ink.line(hue), width: 0.4 * unit }, 2.6 * unit)
      .rect(
        box(width - 19.4 * unit, 5.4 * unit, 14 * unit, 7.6 * unit),
        { fill: ink.tint(HUES.gold, 0.2), stroke: ink.line(HUES.gold), width: 0.25 },
        3.8 * unit,
      )
      .stamp(energyIcon(studio), width - 15.7 * unit, 9.2 * unit, 5 * unit)
      .stamp(icon, 8.2 * unit, 15.6 * unit, 5.2 * unit)
      .stamp(icon, width - 8.2 * unit, height - 15.6 * unit, 5.2 * unit, 180)
      .stamp(medallion(studio, type), width / 2, height / 2 - (13 + lift / 2) * unit, 40 * (1 - lift / 34) * unit)
      .done();
  });
}

function face(studio: Studio, rules: Rules, row: DeckRow<CardType>, stock: Stock): CardFace {
  const { type, value, count, title, text } = row;
  const { width, height, unit, bleed } = stock;
  const { ink } = studio;
  const id = cardOf(type, value);
  const cost = cardCost(rules, id);
  const facts = { value, cost, hexes: rules.push === 'hexes' };
  const name = studio.phrase(`card-${type}`, facts);
  const effect = studio.phrase(`card-${type}-effect`, facts);
  const colour = ink.heading(CARD_HUES[type]);
  const index = { size: 19 * unit, face: 'bold', colour } as const;
  const middle = height / 2;
  const lift = text === undefined ? 0 : TEXT_LIFT;
  const line = (top: number, tall: number, inset: number): Box =>
    box(inset * unit, middle + (top - lift) * unit, width - 2 * inset * unit, tall * unit);
  const sketch = studio
    .sketch(width, height)
    .put(frame(studio, type, stock, lift), 0, 0)
    .label(id, 5.4 * unit, 8.8 * unit, index)
    .label(String(cost), width - 10.1 * unit, 9.2 * unit, { size: 13 * unit, face: 'bold', align: 'middle' })
    .fit(title ?? name, line(4.6, 8.4, 5.5), {
      size: 18 * unit,
      face: 'bold',
      align: 'middle',
      colour,
      what: `the title of card ${id}`,
    });
  const body = { size: 10 * Math.max(unit, 0.8), align: 'middle', what: `the text of card ${id}` } as const;
  const ruling = title ? `${name}: ${effect}` : effect;
  if (text === undefined) {
    sketch.fit(ruling, line(13, 10.6, 6), body);
    if (value <= HIGHEST_STAND_IN && type !== 'special')
      sketch.place(meter(studio, type, value), width / 2, middle + 27.2 * unit, { scale: unit });
  } else {
    // Inside the lower icon, and above the lower index.
    const narrow = line(22.4, middle / unit + lift - 34.2, 11.2);
    sketch.fit(ruling, line(12.8, 9, 5.5), body).fit(text, narrow, { ...body, size: body.size * 0.9, face: 'italic' });
  }
  if (value <= HIGHEST_STAND_IN && type !== 'special') {
    const standIn = studio.phrase('card-stand-in', { card: `${value === 1 ? 'A' : value}${SUIT_SIGNS[SUITS[type]]}` });
    sketch.fit(standIn, box(5.6 * unit, height - 9.4 * unit, width - 24 * unit, 5 * unit), {
      size: 9 * unit,
      colour: ink.soft,
      what: 'the stand-in',
    });
  }
  sketch.label(id, width - 5.4 * unit, height - 8.8 * unit, { ...index, turn: 180 });
  const art = studio
    .sketch(width + 2 * bleed, height + 2 * bleed)
    .put(sketch.done(), bleed, bleed)
    .done();
  return { id, count, art, alt: [id, title, name, effect, text].filter(Boolean).join('. ') };
}

function back(studio: Studio, rules: Rules, stock: Stock): Picture {
  const { ink } = studio;
  const { width, height, unit } = stock;
  const panel = shrunk(stock, BACK_BORDER + 0.25);
  const centre = { x: width / 2, y: centreOf(stock).y - 8 * unit };
  const flats = 12 * unit;
  const [across, down] = [Math.ceil(width / flats), Math.ceil(height / flats)];
  const honeycomb = range(-across, across).flatMap((column) =>
    range(-down, down).map((row) => ({
      x: centre.x + 1.5 * radiusOf(flats) * column,
      y: centre.y + flats * (row + (column % 2) / 2),
    })),
  );
  const near = ({ x, y }: Point): boolean => x > -flats && x < width + flats && y > -flats && y < height + flats;
  const pattern = studio
    .sketch(width, height)
    .path(
      ringOf(centre, flats)
        .map((point) => hexPath(point, flats))
        .join(''),
      { fill: ink.tint(HUES.gold, 0.34) },
    )
    .path(
      ink.mode === 'low'
        ? ''
        : honeycomb
            .filter(near)
            .map((point) => hexPath(point, flats))
            .join(''),
      { stroke: ink.line(HUES.gold, 0.5), width: 0.2 },
    )
    .done();
  const plate = box(panel.x + 3.5 * unit, centre.y + 21 * unit, panel.width - 7 * unit, 12 * unit);
  const top = studio
    .sketch(width, height)
    .rect(panel, { stroke: ink.line(HUES.night), width: 0.5 }, 2.6 * unit)
    .rect(plate, { fill: WHITE, stroke: ink.line(HUES.night), width: 0.3 }, 2 * unit)
    .stamp(emblem(studio), centre.x, centre.y, 28 * unit)
    .fit(rules.title, shrunk(plate, 1.2 * unit), {
      size: 18 * unit,
      face: 'logo',
      align: 'middle',
      shortenAt: 7,
      what: 'the title',
    })
    .done();
  const art = studio
    .sketch(width, height)
    .rect(panel, { fill: ink.tint(HUES.gold, 0.13) }, 2.6 * unit)
    .put(pattern, 0, 0, { clip: shrunk(panel, 0.7 * unit) })
    .put(top, 0, 0)
    .done();
  return { art, alt: studio.phrase('card-back-alt') };
}

export function cards(studio: Studio, rules: Rules, { size, bleed }: CardPlan): CardArt {
  const unit = Math.min(size.width / CARD_SIZES.standard.width, size.height / CARD_SIZES.standard.height);
  const stock = { ...size, unit, bleed };
  return { faces: rules.deck.map((row) => face(studio, rules, row, stock)), back: back(studio, rules, stock) };
}
