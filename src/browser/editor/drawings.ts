import { fold } from '../../core/words/text.js';
import { type OfferedDrawings, SHELF } from '../../web/shelf-names.js';
import { jsonFromShelf } from '../shelf.js';

let held: OfferedDrawings | undefined;

/** Every drawing in this page. They are unpacked when they are first wanted. */
export function heldDrawings(): OfferedDrawings {
  if (held) return held;
  const { topics = [], paths } = jsonFromShelf<OfferedDrawings>(SHELF.offeredDrawings) ?? {};
  const others = [SHELF.drawings, SHELF.designDrawings].map((name) => jsonFromShelf<object>(name));
  held = { topics, paths: Object.assign({}, paths, ...others) };
  return held;
}

/** The names of the drawings that match any of some words, best first: by their own words, and then by their topics'. */
export function findDrawings(typed: string): string[] {
  const { topics, paths } = heldDrawings();
  const words = fold(typed).match(/[a-z\d]+/g) ?? [];
  const fit = (word: string, known: readonly string[]): number =>
    known.some((one) => [one, `${one}s`, `${one}es`].includes(word))
      ? 3
      : Number(known.some((one) => one.startsWith(word)));
  const scores = new Map([...topics.flatMap(([, names]) => names), ...Object.keys(paths)].map((name) => [name, 0]));
  const add = (name: string, score: number): unknown => scores.set(name, (scores.get(name) ?? 0) + score);
  for (const word of words) {
    for (const name of scores.keys()) add(name, 2 * fit(word, name.split('-')) + Number(name === word));
    for (const [known, names] of topics) for (const name of names) add(name, fit(word, known));
  }
  const found = [...scores].filter(([, score]) => score > 0 || words.length === 0);
  return found.sort(([, a], [, b]) => b - a).map(([name]) => name);
}
