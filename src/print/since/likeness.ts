import type { Art, Mark } from '../art/art.js';
import type { Image } from '../pictures/image.js';

/** Gives the same number to any two pieces of art that are drawn alike, whichever studio drew them. */
export type Likeness = (art: Art) => number;

export function openLikeness(): Likeness {
  const numbers = new Map<string, number>();
  const seen = new WeakMap<Art, number>();
  const files: Uint8Array[] = [];

  /** By its bytes, since a picture may be renamed, or redrawn under the same name. */
  function fileNumber({ bytes }: Image): number {
    const same = files.findIndex(
      (file) => file.length === bytes.length && file.every((byte, at) => byte === bytes[at]),
    );
    return same >= 0 ? same : files.push(bytes) - 1;
  }

  function describe(mark: Mark): unknown {
    switch (mark.kind) {
      case 'shapes':
        return mark.group.svg();
      case 'label':
        return [mark.words, mark.x, mark.y, mark.size, mark.colour, mark.turn, mark.shift];
      case 'inset':
        return [likeness(mark.art), mark.matrix.toArray(), mark.clip?.svg()];
      case 'image':
        return [fileNumber(mark.image), mark.width, mark.height];
    }
  }

  function likeness(art: Art): number {
    const known = seen.get(art);
    if (known !== undefined) return known;
    const description = JSON.stringify([art.width, art.height, art.marks.map(describe)]);
    const number = numbers.get(description) ?? numbers.size;
    numbers.set(description, number);
    seen.set(art, number);
    return number;
  }

  return likeness;
}
