import { LineBreaker } from 'linebreak';
import { CLUSTERS } from './fonts.js';

export const SOFT_HYPHEN = '\u00ad';

/** A place where a line may end. */
export interface Break {
  readonly position: number;
  readonly required: boolean;
}

/** Unicode's places to break, ending with the text's end. A range, a fraction and `https://` stay whole, and a dash stays with the word before it. */
export function breaksOf(text: string): Break[] {
  const inside = [...new LineBreaker(text)].filter(
    ({ position }) =>
      position < text.length && !/^(\d[–/]\d|\/\/.|.\S—)$/.test(text.slice(Math.max(0, position - 2), position + 1)),
  );
  return [...inside, { position: text.length, required: true }];
}

/** Adds a place to break after each letter of every word that is too wide. */
export function cutAnywhere(
  text: string,
  breaks: readonly Break[],
  tooWide: (start: number, end: Break) => boolean,
): Break[] {
  return breaks.flatMap((end, index) => {
    const start = breaks[index - 1]?.position ?? 0;
    if (!tooWide(start, end)) return [end];
    const letters = [...text.slice(start, end.position).trimEnd().matchAll(CLUSTERS)].slice(1);
    return [...letters.map((letter) => ({ position: start + letter.index, required: false })), end];
  });
}
