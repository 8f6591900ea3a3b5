import { at } from '../lists.js';
import { fold } from '../words/text.js';

/** Each player has a shape as well as a colour that matches its name, so colour never carries meaning alone. */
export const PAWNS = [
  { name: 'Red', shape: 'circle', colour: '#c62828' },
  { name: 'Blue', shape: 'square', colour: '#1f5fbf' },
  { name: 'Green', shape: 'triangle', colour: '#2e7d32' },
  { name: 'Yellow', shape: 'star', colour: '#f2c500' },
  { name: 'Purple', shape: 'diamond', colour: '#7b3fa0' },
  { name: 'Orange', shape: 'cross', colour: '#ef7d00' },
  { name: 'Teal', shape: 'heart', colour: '#00929b' },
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
