import { at } from './lists.js';
import { fold } from './text.js';

/** Each player has a shape as well as a colour (Okabe–Ito), so colour never carries meaning alone. */
export const PAWNS = [
  { name: 'Red', shape: 'circle', colour: '#d55e00' },
  { name: 'Blue', shape: 'square', colour: '#0072b2' },
  { name: 'Green', shape: 'triangle', colour: '#009e73' },
  { name: 'Yellow', shape: 'star', colour: '#f0e442' },
  { name: 'Purple', shape: 'diamond', colour: '#b0609c' },
  { name: 'Orange', shape: 'cross', colour: '#e69f00' },
  { name: 'Teal', shape: 'heart', colour: '#56b4e9' },
  { name: 'Grey', shape: 'moon', colour: '#777777' },
] as const;

export type Pawn = (typeof PAWNS)[number];
export type PawnShape = Pawn['shape'];

/** A player named after a colour gets that pawn; the others take the free ones in order. */
export function assignPawns(names: readonly string[]): Pawn[] {
  const named = names.map((name) => PAWNS.find((pawn) => fold(pawn.name) === fold(name)));
  const free = PAWNS.filter((pawn) => !named.includes(pawn));
  let next = 0;
  return named.map((pawn) => pawn ?? at(free, next++));
}
