/** Names that begin alike for this many letters would look the same on a narrow tile. */
const ALIKE = 3;
/** A word that starts this near before the difference is kept whole. */
const LEAD_IN = 2;

function sharedLength(name: readonly string[], other: readonly string[]): number {
  const index = name.findIndex((letter, place) => letter !== other[place]);
  return index < 0 ? name.length : index;
}

/**
 * A name in two parts for a narrow tile: a head that is cut short first, and a tail that starts where the name first
 * differs from the one most like it.
 */
export function splitName(name: string, names: readonly string[]): readonly [head: string, tail: string] {
  const letters = [...name];
  const shared = Math.max(
    0,
    ...names.filter((other) => other !== name).map((other) => sharedLength(letters, [...other])),
  );
  const differs = Math.min(shared, letters.length - 1);
  if (differs <= ALIKE) return ['', name];
  const word = letters.lastIndexOf(' ', differs) + 1;
  const from = word > ALIKE && differs - word <= LEAD_IN ? word : differs;
  return [letters.slice(0, from).join(''), letters.slice(from).join('')];
}
