import { at, range, sum } from '../../../../core/lists.js';
import type { Pawn } from '../../../../core/players/pawns.js';
import type { Art } from '../../../../print/art/art.js';
import { rays, segment } from '../../../../print/art/paths.js';
import { blank, pawnName } from '../../../../print/art/pieces.js';
import { box, type Size } from '../../../../print/geometry.js';
import type { Piece } from '../../../../print/kit.js';
import { forAid } from '../../../../print/prose/lessons.js';
import type { Studio } from '../../../../print/studio.js';
import { boxText } from '../../../../print/text/labels.js';
import type { Rules } from '../../declarations.js';
import { lessonsOf, roundel } from '../house-rules.js';
import { movesOf, ruleFacts } from '../moves.js';
import { outline } from '../paint.js';
import { RED } from '../palette.js';
import { pawnBalloon } from '../scenery/balloon.js';

const PAD = 2;
const STUB = 16;
/** The characters of house rules that a card holds. */
const MOST_HOUSE = 700;
const WHAT = "a pilot's card";

/** What every pilot's card says: the round, and the steps. */
function reminders(studio: Studio, rules: Rules, { width, height }: Size): Art {
  const { ink } = studio;
  const sketch = studio.sketch(width, height);
  const facts = ruleFacts(rules);
  const split = width * 0.56;
  for (const step of range(1, 4)) {
    const [top, tall] = [((step - 1) * height) / 4, height / 4];
    sketch
      .circle(3.2, top + 2, 1.7, ink.solid(RED, 0.2))
      .label(String(step), 3.2, top + 2, { size: 7.5, face: 'numerals', align: 'middle', colour: ink.reversed })
      .fit(studio.phrase(`step-${step}`, facts), box(5.8, top + 0.4, split - 6.5, 3.2), {
        size: 8,
        face: 'bold',
        what: WHAT,
      })
      .fit(studio.phrase(`step-${step}-text`, facts), box(5.8, top + 3.6, split - 6.5, tall - 3.6), {
        size: 7,
        leading: 1.1,
        atTop: true,
        shortenAt: 6,
        what: WHAT,
      });
  }
  const moves = movesOf(studio, rules);
  const row = (height - 5.5) / moves.length;
  const [left, right] = [split + 1.2, width - 1.2];
  const lines = range(0, moves.length - 1).map((index) => segment(left, 5 + index * row, right, 5 + index * row));
  sketch
    .path(segment(split, 0, split, height), outline(ink, 0.2))
    .path(lines.join(''), { stroke: ink.faint, width: 0.12 })
    .fit(studio.phrase('board-special'), box(left, 0.4, right - left, 4.4), {
      size: 8,
      face: 'bold',
      colour: ink.heading(RED),
      what: WHAT,
    });
  for (const [index, { name, short }] of moves.entries()) {
    const style = { size: 7, leading: 1, shortenAt: 6, what: WHAT };
    sketch
      .fit(name, box(left, 5 + index * row, right - left - 7, row), style)
      .fit(short, box(right - 7, 5 + index * row, 7, row), { ...style, size: 7.5, face: 'bold', align: 'end' });
  }
  return sketch.done();
}

/** The house rules, as a strip for the foot of a card that is `cardWidth` wide. It has no height if there are none. */
function houseStrip(studio: Studio, rules: Rules, cardWidth: number): Art {
  const width = cardWidth - 2 * PAD - STUB;
  const { kept, more } = forAid(studio, lessonsOf(studio, rules), MOST_HOUSE);
  const style = { size: 7, leading: 1.1, colour: studio.ink.text, atTop: true, what: WHAT };
  const set = [...kept, ...more].map(({ name, text }) =>
    boxText(
      studio.typeface,
      [
        { text: `${name}: `, face: 'bold' },
        { text, face: 'regular' },
      ],
      box(5.8, 0, width - 7, 60),
      style,
    ),
  );
  const heights = set.map(({ height }) => Math.max(3.9, height + 1.1));
  const sketch = studio.sketch(width, set.length === 0 ? 0 : sum(heights) + 1.4);
  let top = 1.2;
  for (const [index, { labels, height }] of set.entries()) {
    const [tall, lesson] = [at(heights, index), kept[index]];
    if (lesson) sketch.stamp(roundel(studio, lesson.rule), 3.2, top + tall / 2, 3.6);
    sketch.text(...labels.map((label) => ({ ...label, y: label.y + top + (tall - height) / 2 })));
    top += tall;
  }
  return sketch.path(segment(0, 0.4, width, 0.4), outline(studio.ink, 0.2)).done();
}

/** A card for each player, which shows the table whose balloon is whose. It is drawn at `size`, with any house rules below that, and enlarged. */
export function aids(studio: Studio, rules: Rules, pawns: readonly Pawn[], size: Size, scale: number): Piece[] {
  const { ink } = studio;
  const house = houseStrip(studio, rules, size.width);
  const { width, height } = { ...size, height: size.height + house.height };
  const stub = box(PAD, PAD, STUB, height - 2 * PAD);
  const words = reminders(studio, rules, { width: width - 2 * PAD - STUB, height: size.height - 2 * PAD - 1.6 });
  const beams = rays({ x: PAD + STUB / 2, y: height * 0.34 }, height, 14);
  return pawns.map((pawn) => {
    const name = pawnName(studio, pawn);
    const card = blank(studio, width, height)
      .rect(stub, { fill: ink.tint(pawn.colour, 0.24) })
      .group({ clip: stub }, (group) => group.path(beams, { fill: ink.tint(pawn.colour, 0.1) }))
      .stamp(pawnBalloon(studio, pawn), PAD + STUB / 2, height * 0.4, STUB - 2)
      .fit(name, box(PAD + 0.7, height * 0.69, STUB - 1.4, 8), {
        size: 10.5,
        face: 'logo',
        align: 'middle',
        shortenAt: 6,
        what: WHAT,
      })
      .put(words, PAD + STUB, PAD + 1)
      .path(segment(PAD + STUB, PAD, PAD + STUB, height - PAD), outline(ink, 0.2))
      .rect({ ...stub, width: width - 2 * PAD }, { ...outline(ink, 0.45), join: 'miter' });
    if (house.height > 0) card.put(house, PAD + STUB, size.height - PAD - 0.6);
    const art = studio.sketch(width * scale, height * scale).put(card.done(), 0, 0, { scale });
    return { art: art.done(), alt: studio.phrase('aid-alt', { name }), id: pawn.name.toLowerCase() };
  });
}
