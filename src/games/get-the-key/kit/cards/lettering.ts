import { sum } from '../../../../core/lists.js';
import type { Art } from '../../../../print/art/art.js';
import { WHITE } from '../../../../print/art/ink.js';
import { box, MM_PER_POINT, shrunk } from '../../../../print/geometry.js';
import type { Studio } from '../../../../print/studio.js';
import { LINE_SPACING, SMALLEST_BODY, SMALLEST_TYPE, type Text } from '../../../../print/text/fit.js';
import { type BoxStyle, boxText } from '../../../../print/text/labels.js';
import { ribbon, ribbonFace, scalloped } from '../ornaments.js';
import { PALETTE } from '../palette.js';
import { markedText } from './marked-text.js';
import type { Stock } from './stock.js';
import type { Wording } from './wording.js';

export const BANNER = 9.6;
/** A title that would be smaller than this on the ribbon gets a wider plaque. */
const LEAST_ON_RIBBON = 10;
/** Smaller cards keep their type, and go without our own flavour. */
const LEAST_UNIT_FOR_FLAVOUR = 0.85;
const LEADING = 1.12;
/** In millimetres, so that room kept for a passage is never a hair too little. */
const ROUNDING = 0.001;

/** Words as art, with the size in points that they came out at. */
type Passage = Art & { readonly size: number };

/** The ribbon that parts the picture from the words. */
export function banner(studio: Studio, hue: string, { panel, unit }: Stock, title = '', what = ''): Art {
  const size = { width: panel.width + 2 * unit, height: BANNER * unit };
  const sketch = studio.sketch(size.width, size.height);
  const face = ribbonFace({ x: 0, y: 0, ...size });
  const style = { size: 14.5 * unit, face: 'heading', align: 'middle', what } as const;
  if (studio.measure(title, LEAST_ON_RIBBON * unit, 'heading') <= face.width)
    return sketch
      .put(ribbon(studio, size, hue), 0, 0)
      .fit(title, face, { ...style, lines: 1 })
      .done();
  const { ink } = studio;
  const paint = { fill: ink.tint(PALETTE.parchment, 1) ?? WHITE, stroke: ink.line(PALETTE.sepia), width: 0.3 };
  const inside = shrunk(size, 0.5 * unit);
  return sketch
    .path(scalloped({ x: 0, y: 0, ...size }, 1.2 * unit), paint)
    .fit(title, { ...inside, x: 2 * unit, width: size.width - 4 * unit }, { ...style, leading: 1.05 })
    .done();
}

/** Centred text as art that is as tall as it turns out, and at least `lines` lines. */
function passage(studio: Studio, text: Text, width: number, most: number, style: BoxStyle, lines = 1): Passage {
  const full = { colour: studio.ink.text, leading: LEADING, align: 'middle', atTop: true, ...style } as const;
  const { labels, pictures, size, height: used } = boxText(studio.typeface, text, box(0, 0, width, most), full);
  const height = Math.max(used, Math.min(most, style.size * MM_PER_POINT * (1 + (lines - 1) * LEADING)));
  const drop = (height - used) / 2;
  const sketch = studio.sketch(width, height).text(...labels.map((label) => ({ ...label, y: label.y + drop })));
  for (const { art, x, y, width: wide } of pictures) sketch.stamp(art, x, y + drop, wide);
  return { ...sketch.done(), size };
}

/** What stands under the ribbon, from the top down, in no more than `room` with a `gap` after each. */
export function passages(studio: Studio, words: Wording, hue: string, stock: Stock, room: number, gap: number): Art[] {
  const { id, kind, effect, text, flavour, ourFlavour, reminder, markup } = words;
  const { unit, body } = stock;
  const { ink } = studio;
  const width = stock.panel.width - 4 * unit;
  const [what, whatFlavour] = [`the text of card ${id}`, `the flavour of card ${id}`];
  const all: Passage[] = [];
  const left = (): number => room - sum(all.map(({ height }) => height + gap)) - gap;
  const add = (said: Text | undefined, most: number, style: BoxStyle, lines?: number, wide = width): void => {
    if (said) all.push(passage(studio, said, wide, Math.min(most, left()), { what, ...style }, lines));
  };
  const line = body * MM_PER_POINT * LINE_SPACING;
  add(kind, Math.max(line, 4.7), { size: body * 0.95, face: 'logo', colour: ink.heading(hue) });
  // An effect that would only just fit one line takes two, so that all the cards of a type break alike.
  const snug = !text && effect !== undefined && studio.measure(effect, body) < 1.2 * width;
  add(effect, (text ? 2.5 : 4) * line, { size: body }, text ? 1 : 2, snug ? 0.8 * width : width);

  const aside = { size: Math.max(SMALLEST_BODY, 0.9 * body), face: 'italic', colour: ink.soft } as const;
  const mood = flavour && markup ? markedText(studio, flavour, true, whatFlavour) : flavour;
  const moodStyle = { ...aside, what: whatFlavour };
  // The text is needed for play, so it leaves the flavour only the least room that will hold it.
  const kept = mood ? passage(studio, mood, width, left(), { ...moodStyle, size: SMALLEST_TYPE }).height + gap : 0;
  add(text && markup ? markedText(studio, text, false, what) : text, left() - kept - ROUNDING, {
    size: Math.min(body, Math.max(SMALLEST_BODY, 0.92 * body)),
    // Italics part the text from the effect, unless they are needed for the flavour.
    face: effect && !flavour ? 'italic' : 'regular',
  });
  add(mood, room, { ...moodStyle, size: Math.min(aside.size, all.at(-1)?.size ?? aside.size) });
  if (unit >= LEAST_UNIT_FOR_FLAVOUR) add(reminder ?? ourFlavour, 2 * line, aside);
  return all;
}
