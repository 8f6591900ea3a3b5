import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { type Dice, FACES, type Face } from './dice.js';
import { at } from './lists.js';

/** A stream of dice and shuffles. The engines never see one: what it gives reaches them as actions. */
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
  return streamOf([1, 2, 3, 4].map((word) => scrambled(scrambled(base + word) ^ scrambled(game))));
}

/** From the system's random source, and as large as a number can safely be. */
export function randomSeed(): number {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high >>> 11) * 2 ** 32 + low;
}

/** The seed of the game after one whose seed was fixed. */
export function nextSeed(seed: number): number {
  const chance = chanceAt(seed, 'next game', 0);
  return Array.from({ length: 53 }, () => chance.pick([0, 1])).reduce((value, bit) => value * 2 + bit);
}

/**
 * At a table each throw has a stream of its own, named by what it is and how many like it came before. So taking one
 * back and making it again gives the same. Every bit of the seed counts, so the dice can't be searched for it.
 */
export function chanceAt(seed: number, what: string, count: number): Chance {
  const name = [...what].reduce((mixed, letter) => scrambled(mixed + letter.charCodeAt(0)), scrambled(count));
  const high = Math.floor(seed / 2 ** 32);
  return streamOf(
    [1, 2, 3, 4].map((word) => scrambled(scrambled(scrambled(name + word) ^ seed) + scrambled(high + word))),
  );
}

function streamOf(words: readonly number[]): Chance {
  const generator = xoroshiro128plusFromState(words);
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
