import { at } from '../../core/lists.js';
import type { Art } from '../art/art.js';
import { type Break, breaksOf, cutAnywhere, SOFT_HYPHEN } from './breaks.js';
import { directionsOf, leftToRight } from './direction.js';
import type { Face } from './faces.js';
import type { Typeface } from './fonts.js';
import type { Run } from './shaping.js';

/** Words in one face, or room for a picture among them, in ems. */
export type Stretch = { readonly text: string; readonly face: Face } | { readonly width: number; readonly art?: Art };

export interface ParagraphStyle {
  /** Letter-spacing, in ems. */
  readonly spacing?: number;
  /** Sets it right to left, whatever its first letter. */
  readonly rtl?: boolean;
  /** Names the text in a refusal: "the text of card A7". */
  readonly what?: string;
}

/** What a line holds of one stretch, in one direction. */
export interface Part {
  /** Its place among the paragraph's stretches. */
  readonly stretch: number;
  readonly level: number;
  readonly words: string;
  readonly runs: readonly Run[];
  /** From the line's left end, in ems. */
  x: number;
  readonly width: number;
}

export interface SetLine {
  /** In the order of reading. */
  readonly parts: readonly Part[];
  /** In ems. */
  readonly width: number;
  /** It ends where a space was. */
  readonly spaced: boolean;
}

/** Text that is measured once, and can then be broken to any width. All lengths are in ems. */
export interface Paragraph {
  readonly stretches: readonly Stretch[];
  readonly rtl: boolean;
  readonly capMiddle: number;
  /** At least one line. A word wider than a line sticks out, or with `cutWords` is cut, as a web address may need. */
  lines(width: number, cutWords?: boolean): SetLine[];
}

/** Stands in the text for a picture. It breaks like a letter, so that a bracket or a comma stays beside it. */
const PICTURE = 'x';
const [NARROWEST_SPACE, WIDEST_HYPHEN] = [0.15, 0.6];

export function openParagraph(typeface: Typeface, stretches: readonly Stretch[], style: ParagraphStyle): Paragraph {
  const { spacing = 0, what } = style;
  const texts = stretches.map((one) => ('text' in one ? typeface.printable(one.text, one.face, what) : PICTURE));
  const text = texts.join('');
  const voices = stretches.map((one) => typeface.voice(text, 'text' in one ? one.face : 'regular'));
  let length = 0;
  /** Where each stretch ends in the text. */
  const ends = texts.map((one) => {
    length += one.length;
    return length;
  });
  // A picture has no direction of its own.
  const neutral = texts.map((one, index) => ('text' in at(stretches, index) ? one : '\ufffc')).join('');
  const { rtl, levels } = directionsOf(neutral.replaceAll('\n', ' '), style.rtl ?? false);
  const known = new Map<number, SetLine>();

  function partsOf(start: number, end: number): Part[] {
    const parts: Part[] = [];
    for (let from = start, to = start, index = 0; from < end; from = to) {
      while (at(ends, index) <= from) index++;
      const level = levels?.[from] ?? 0;
      const limit = Math.min(end, at(ends, index));
      if (levels) while (to < limit && levels[to] === level) to++;
      else to = limit;
      const stretch = at(stretches, index);
      const hyphen =
        to === end && end < text.length && text[end - 1] === SOFT_HYPHEN && !' \n'.includes(text.charAt(end))
          ? '-'
          : '';
      const set = text.slice(from, to) + hyphen;
      const runs = 'text' in stretch ? at(voices, index).runs(set, level % 2 === 1, spacing) : [];
      const width = 'text' in stretch ? runs.reduce((total, run) => total + run.width, 0) : stretch.width;
      parts.push({ stretch: index, level, words: set.replace(/[\u00ad\u2068\u2069]/g, ''), runs, x: 0, width });
    }
    return parts;
  }

  function line(start: number, { position }: Break): SetLine {
    const key = start * (text.length + 1) + position;
    const found = known.get(key);
    if (found) return found;
    let end = position;
    while (end > start && ' \n'.includes(text.charAt(end - 1))) end--;
    const parts = partsOf(start, end);
    let x = 0;
    for (const part of levels ? leftToRight(parts) : parts) {
      part.x = x;
      x += part.width;
    }
    const fresh = { parts, width: x - (parts.at(-1)?.runs.at(-1)?.spacing ?? 0), spaced: end < position };
    known.set(key, fresh);
    return fresh;
  }

  const whole = { position: text.length, required: true };
  let breaks: readonly Break[] | undefined;
  /** Of its words. */
  let widest: number | undefined;

  function lines(width: number, cutWords = false): SetLine[] {
    // Most labels fit and need no search for places to break, and shaping is quickest on all the words at once.
    if (!text.includes('\n') && line(0, whole).width <= width) return [line(0, whole)];
    breaks ??= breaksOf(text);
    widest ??= breaks.reduce(
      (most, place, index) => Math.max(most, line(breaks?.[index - 1]?.position ?? 0, place).width),
      0,
    );
    const mustCut = cutWords && widest > width;
    const places = mustCut ? cutAnywhere(text, breaks, (start, place) => line(start, place).width > width) : breaks;
    const set: SetLine[] = [];
    for (let next = 0, start = 0; next < places.length; next++) {
      // Word by word is quick and comes out a little short, so the whole line is then measured, stepping back.
      let last = next;
      for (let from = start, least = 0; !at(places, last).required; from = at(places, last++).position) {
        const word = line(from, at(places, last));
        least +=
          word.width +
          (word.spaced ? NARROWEST_SPACE : text[at(places, last).position - 1] === SOFT_HYPHEN ? -WIDEST_HYPHEN : 0);
        if (least > width + NARROWEST_SPACE) break;
      }
      while (last > next && line(start, at(places, last)).width > width) last--;
      set.push(line(start, at(places, last)));
      next = last;
      start = at(places, last).position;
    }
    return set;
  }

  return { stretches, rtl, capMiddle: voices[0]?.capMiddle ?? 0, lines };
}
