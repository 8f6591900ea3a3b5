/** Enough of a name to tell it by. */
const MARK = 4;

function sharedLength(name: readonly string[], other: readonly string[]): number {
  const index = name.findIndex((letter, place) => letter !== other[place]);
  return index < 0 ? name.length : index;
}

/**
 * A name in two parts for a narrow tile: a head that may be cut short, and a tail that is always shown because it
 * holds the place where the name first differs from the one most like it.
 */
export function splitName(name: string, names: readonly string[]): readonly [head: string, tail: string] {
  const letters = [...name];
  const shared = Math.max(
    0,
    ...names.filter((other) => other !== name).map((other) => sharedLength(letters, [...other])),
  );
  if (shared < MARK - 1) return [name, ''];
  const from = Math.max(1, Math.min(shared, letters.length - 1));
  const tail = letters.slice(from, from + MARK).join('');
  return [letters.slice(0, from).join(''), from + MARK < letters.length ? `${tail.slice(0, -1)}…` : tail];
}
