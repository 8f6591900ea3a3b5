import { at } from '../../core/lists.js';

/** Spaces on the bottom, right, top and left, each side counting the corner it starts from. */
export function trackSides(spaces: number): number[] {
  // Spare spaces go to opposite sides first, which keeps the loop balanced.
  return [0, 2, 1, 3].map((turn) => Math.floor(spaces / 4) + (turn < spaces % 4 ? 1 : 0));
}

/** Which side a space is on, and how far along it; 0 is the side's first corner. */
export function sideOf(spaces: number, space: number): { readonly side: number; readonly index: number } {
  let index = space % spaces;
  let side = 0;
  for (const length of trackSides(spaces)) {
    if (index < length) break;
    index -= length;
    side++;
  }
  return { side, index };
}

/** A space's column and row on a square grid, counter-clockwise from the bottom left. */
export function gridPlace(spaces: number, space: number): readonly [column: number, row: number] {
  const last = at(trackSides(spaces), 0);
  const { side, index } = sideOf(spaces, space);
  const places = [
    [index, last],
    [last, last - index],
    [last - index, 0],
    [0, index],
  ] as const;
  return at(places, side);
}
