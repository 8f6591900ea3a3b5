import type { Art, Mark } from '../../../../print/art/art.js';
import { SMALLEST_TYPE } from '../../../../print/text/fit.js';

/** Art to be shown at a scale, without the words that would come out too small to print. */
export function legibleAt(art: Art, scale: number): Art {
  const marks = art.marks.flatMap((mark): Mark[] => {
    if (mark.kind === 'label') return mark.size * scale >= SMALLEST_TYPE ? [mark] : [];
    if (mark.kind !== 'inset') return [mark];
    const inner = legibleAt(mark.art, scale * Math.hypot(mark.matrix.a, mark.matrix.b));
    return [inner === mark.art ? mark : { ...mark, art: inner }];
  });
  // Art that is unchanged stays itself, so that it is still embedded only once.
  return art.marks.every((mark, index) => mark === marks[index]) ? art : { ...art, marks };
}
