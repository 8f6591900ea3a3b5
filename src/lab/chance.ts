import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { type Dice, FACES, type Face } from '../core/dice.js';
import { at } from '../core/lists.js';

/** The dice and the shuffles of one simulated game. */
export interface Chance {
  dice(count: number): Dice;
  pick<Item>(items: readonly Item[]): Item;
}

/** Spreads every bit of a number over all 32, since the generator's first results mirror a plain seed. */
function scrambled(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return twice ^ (twice >>> 15);
}

/** Each game has a stream of its own, so it plays the same on any thread and can be replayed by its number. */
export function chanceFor(seed: number, game: number): Chance {
  const base = scrambled(scrambled(Math.floor(seed / 2 ** 32) + 1) ^ seed);
  const generator = xoroshiro128plusFromState(
    [1, 2, 3, 4].map((word) => scrambled(scrambled(base + word) ^ scrambled(game))),
  );
  /** Evenly from 0 to `count - 1`. pure-rand's `uniformInt` gives the same, but divides in floating point. */
  const below = (count: number): number => {
    for (;;) {
      const drawn = (generator.next() ^ 0x80000000) >>> 0;
      const rest = (drawn % (count >>> 0)) | 0;
      if (drawn - rest <= 2 ** 32 - count) return rest;
    }
  };
  return {
    pick: (items) => at(items, below(items.length)),
    dice(count) {
      const dice = new Array<Face>(count);
      for (let die = 0; die < count; die++) dice[die] = (below(FACES.length) + 1) as Face;
      return dice;
    },
  };
}
