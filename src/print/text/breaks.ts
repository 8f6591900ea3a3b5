import { LineBreaker } from 'linebreak';
import { CLUSTERS } from './characters.js';

export const SOFT_HYPHEN = '\u00ad';

/** A place where a line may end. */
export interface Break {
  readonly position: number;
  readonly required: boolean;
}

const WORD = String.raw`\(?\u2068?[A-Za-z\d]+(?:’[a-z]+)?\u2069?\)?[.,:;?!]?`;
/** Everyday words and single spaces. They break at the spaces alone, which saves unpacking Unicode's tables. */
const SIMPLE = new RegExp(`^${WORD}(?: ${WORD})*$`);

function placesIn(text: string): Break[] {
  if (!SIMPLE.test(text)) return [...new LineBreaker(text)];
  return [...text.matchAll(/ /g)].map(({ index }) => ({ position: index + 1, required: false }));
}

/** Unicode's places to break, ending with the text's end. A range, a fraction and `https://` stay whole, and a dash stays with the word before it. */
export function breaksOf(text: string): Break[] {
  const inside = placesIn(text).filter(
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
